import type { Dice, Throw } from "../../rules/dice/dice.ts";
import { sum } from "../../rules/numbers.ts";

/** Foundry's own faces, so that its dice settings and modules apply. */
export function tableDice(): Dice {
  const die = new foundry.dice.terms.Die({ number: 1, faces: 6 });
  return () => die.randomFace();
}

/**
 * A throw that has been made, as an evaluated Roll with the same total, in the form in which a message stores it.
 * `Roll.fromTerms` would reject an operator beside evaluated dice in some builds (foundryvtt#12080).
 */
export function rollJson({ faces, dm, total }: Throw): string {
  // Some throws count only the lower or the higher of two faces.
  const kept = faces.length === 2 && sum(faces) + dm !== total ? faces.indexOf(total - dm) : -1;
  const modifiers = kept < 0 ? [] : [total - dm === Math.min(...faces) ? "kl" : "kh"];
  const results = faces.map((result, at) =>
    kept < 0 || at === kept ? { result, active: true } : { result, active: false, discarded: true },
  );
  const added = total - (faces[kept] ?? sum(faces));
  const [operator, number] = [added < 0 ? "-" : "+", Math.abs(added)];
  const dice = `${faces.length}d6${modifiers.join("")}`;
  const done = { options: {}, evaluated: true };
  const die = { class: "Die", ...done, number: faces.length, faces: 6, modifiers, results };
  const rest = [
    { class: "OperatorTerm", ...done, operator },
    { class: "NumericTerm", ...done, number },
  ];
  const sumOf =
    added === 0 ? { formula: dice, terms: [die] } : { formula: `${dice} ${operator} ${number}`, terms: [die, ...rest] };
  return JSON.stringify({ class: "Roll", ...done, dice: [], ...sumOf, total });
}
