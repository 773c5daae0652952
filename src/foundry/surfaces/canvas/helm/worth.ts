// What a move is worth in a dogfight, as the marks on its lit cell and the lines of its readout.
import { moveWorth } from "../../../../battle/flight/evasion.ts";
import type { Move } from "../../../../battle/flight/moves.ts";
import { isDogfight } from "../../../../battle/space/dogfight.ts";
import { chosenEnemy } from "../../../../battle/space/foes.ts";
import { expectedMotion, skyOf } from "../../../../battle/space/sky.ts";
import { nameOf, sheetOf, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { blockedSight, mountBears } from "../../../../rules/flight/sight.ts";
import type { Modifier } from "../../../../rules/modifier.ts";
import { sum } from "../../../../rules/numbers.ts";
import { workingBeamMounts } from "../../../../rules/ship/arms.ts";
import { signedText, t } from "../../../platform/words/words.ts";
import { isStern, type WorthMarks } from "../drawing/worth-marks.ts";

export interface WorthLine {
  readonly text: string;
  /** The marks that it explains. */
  readonly marks?: Partial<WorthMarks>;
}

export interface Appraisal {
  /** Whose stern and whose beams are meant. */
  readonly enemy: string | null;
  marksOf(move: Move): WorthMarks;
  linesOf(move: Move): WorthLine[];
}

function totalFrom(modifiers: readonly Modifier[], ...from: Modifier["source"][]): number {
  return sum(modifiers.map(({ source, value }) => (from.includes(source) ? value : 0)));
}

/** `null` with the switch off. A DM for a stern or a flank counts only where there is a beam to take it. */
export function appraisalOf(view: BattleView, id: ShipId): Appraisal | null {
  if (!isDogfight(view)) return null;
  const foe = chosenEnemy(view, id);
  const enemy = foe && nameOf(view, foe);
  const [sky, { rolled }] = [skyOf(view.map), vesselOf(view, id)];
  const there = foe && expectedMotion(view, foe).cell;
  const hasShot = ({ cell, facing, roll, g }: Move): boolean =>
    !!there &&
    !blockedSight(sky, { cell, facing, thrusting: g > 0 }, there) &&
    workingBeamMounts(sheetOf(view, id)).some(({ arc }) =>
      mountBears(sky.grid, { cell, facing, rolled: rolled !== roll }, arc, there),
    );
  // The enemy may yet turn, so its arcs and its exhaust are no safety.
  const isUnderFire = ({ cell }: Move): boolean =>
    !!foe &&
    !!there &&
    workingBeamMounts(sheetOf(view, foe)).length > 0 &&
    !blockedSight(sky, { cell: there, facing: 0, thrusting: false }, cell);

  const marksOf = (move: Move): WorthMarks => {
    const { own, incoming } = moveWorth(view, id, move, foe);
    const [gain, risk] = [totalFrom(own, "astern", "abeam"), totalFrom(incoming, "astern", "abeam")];
    return {
      jink: totalFrom(incoming, "jinking"),
      gain: gain && hasShot(move) ? gain : 0,
      risk: risk && isUnderFire(move) ? risk : 0,
    };
  };
  const linesOf = (move: Move): WorthLine[] => {
    const { jink, gain, risk } = marksOf(move);
    const { own, incoming } = moveWorth(view, id, move, foe);
    const shot = hasShot(move) ? own : [];
    const [theirJink, matching] = [totalFrom(shot, "jinking"), totalFrom(shot, "tracking")];
    const matched = isUnderFire(move) ? totalFrom(incoming, "tracking") : 0;
    const about = (dm: number): { enemy: string; dm: string } => ({ enemy: enemy ?? "", dm: signedText(dm) });
    const isGuess = !!foe && !vesselOf(view, foe).thisTurn.moved && (gain !== 0 || risk !== 0);
    return [
      jink ? { text: t("canvas.worth.jink", about(jink)), marks: { jink } } : { text: t("canvas.worth.noJink") },
      matched !== 0 && { text: t("canvas.worth.matched", about(matched)) },
      gain !== 0 && { text: t(`canvas.worth.${isStern(gain) ? "astern" : "abeam"}`, about(gain)), marks: { gain } },
      risk !== 0 && { text: t(`canvas.worth.${isStern(risk) ? "exposed" : "flank"}`, about(risk)), marks: { risk } },
      theirJink !== 0 && { text: t("canvas.worth.theirJink", about(theirJink)) },
      matching !== 0 && { text: t("canvas.worth.matching", about(matching)) },
      isGuess && { text: t("canvas.worth.ifItDrifts", about(0)) },
    ].filter((line) => line !== false);
  };
  return { enemy, marksOf, linesOf };
}
