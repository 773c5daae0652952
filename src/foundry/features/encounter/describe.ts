// An encounter's view in words, for the window and the journal alike.
import type { Handful } from "../../../encounter/dice.ts";
import type { Topic } from "../../../encounter/state.ts";
import type { ContactReport, EncounterView, Entry } from "../../../encounter/view.ts";
import { LEVELS } from "../../../rules/pools/ladder.ts";
import { poolText, type PoolResult } from "../../../rules/pools/pool.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import type { Values } from "../../../rules/words.ts";
import { listText, modifierName, plural, signedText, t } from "../../platform/words/words.ts";
import type { EncounterRow } from "./page.ts";

const TONES = { autoFailure: "bad", failure: "warn", success: "good", autoSuccess: "good" };

export function encounterText(key: KeyUnder<"encounter">, values?: Values): string {
  return t(`encounter.${key}`, values);
}

export function levelName(level: number): string {
  return encounterText(`level.${LEVELS[Math.max(0, level)] ?? "impossible"}`);
}

export function checkName({ kind, subject = "" }: Topic): string {
  return encounterText(`check.${kind}`, { subject });
}

export function termsText({ pool, modifiers = [] }: Handful, level: number, target: number): string {
  const parts = listText(
    modifiers.map((each) => `${modifierName(each)} ${signedText(each.value)}`),
    "unit",
  );
  const thrown = parts ? encounterText("madeOf", { pool: poolText(pool), parts }) : poolText(pool);
  return encounterText("terms", { pool: thrown, level: levelName(level), target });
}

/** A plain roll has no Wild Die, and its great results come of the margin. */
export function resultName(result: PoolResult, isPlain: boolean): string {
  if (isPlain && result === "autoSuccess") return t("task.outcome.exceptionalSuccess");
  return isPlain && result === "autoFailure" ? t("task.outcome.exceptionalFailure") : encounterText(`result.${result}`);
}

export function entryText(entry: Entry): { title: string; verdict: string; tone: string; lines: string[] } {
  const { name, contact, outcome } = entry;
  const title = encounterText(contact ? "entryOn" : "entry", { name, check: checkName(entry), number: contact ?? 0 });
  if (!outcome) return { title, verdict: encounterText("secret"), tone: "dim", lines: [] };
  const { level, target, total, faces, before, after, ruled, secret, result, notes } = outcome;
  const thrown = faces.others.length === 0 ? "facesAlone" : faces.wild[0] === 1 ? "facesCancelled" : "faces";
  const isPlain = faces.wild.length === 0;
  const dice = encounterText(isPlain ? "facesPlain" : thrown, {
    total,
    wild: faces.wild.join("+"),
    others: faces.others.join(" "),
  });
  const remarks = [
    ...notes.map(({ code, values }) => encounterText(`note.${code}`, values)),
    before + after > 0 && encounterText("note.points", { points: before + after }),
    ruled && encounterText("note.overruled"),
    secret && encounterText("note.secret"),
  ];
  const lines = [`${termsText(outcome, level, target)}. ${dice}`, remarks.filter(Boolean).join(" ")].filter(Boolean);
  return { title, verdict: resultName(result, isPlain), tone: TONES[result], lines };
}

export function sightingText({
  number,
  name,
  hostile,
  dossier,
  tons,
  thrust = 0,
  origin,
  coasting,
}: ContactReport): EncounterRow {
  const standing = name === undefined ? "unknown" : hostile ? "hostile" : "harmless";
  const facts = [
    tons !== undefined && plural("encounter.figures", tons, { thrust }),
    coasting && encounterText("coasting"),
    origin && encounterText("origin", { origin }),
    dossier,
  ];
  return {
    title: encounterText(name === undefined ? "contact" : "named", { number, name: name ?? "" }),
    verdict: encounterText(`standing.${standing}`),
    tone: { unknown: "dim", hostile: "bad", harmless: "good" }[standing],
    lines: [facts.filter(Boolean).join(" ")],
  };
}

export function alliesText({ allies }: EncounterView): EncounterRow[] {
  return allies.map(({ name, tons, thrust }) => ({
    title: name,
    verdict: encounterText("standing.ally"),
    tone: "good",
    lines: [plural("encounter.figures", tons, { thrust })],
  }));
}

export function adviceText({ advice }: EncounterView): string | undefined {
  if (advice === null) return undefined;
  return advice ? encounterText("advises", { advice }) : encounterText("adviceEarned");
}

export function chaseText({ pursuit: { won, failed, ending } }: EncounterView): string | undefined {
  if (!ending) return undefined;
  return encounterText(`ending.${ending === "escaped" && won + failed === 0 ? "unchased" : ending}`);
}

export function checkResultText({ verdict }: EncounterView): string | undefined {
  return verdict ? `${t(`event.${verdict.code}`, verdict.values)}.` : undefined;
}

export function arrivalText({ arrival, left, needed }: EncounterView): string | undefined {
  return arrival ? encounterText(`arrival.${arrival}`, { left, needed }) : undefined;
}

export function awardsText({ awards }: EncounterView): string[] {
  return [...new Map(awards.map(({ to, name }) => [to, name]))].map(([id, name]) =>
    encounterText("awarded", { name, points: awards.filter(({ to }) => to === id).length }),
  );
}
