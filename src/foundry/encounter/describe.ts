// An encounter's view in words, for the window and the journal alike.
import type { Topic } from "../../encounter/state.ts";
import type { EncounterView, Entry, Sighting } from "../../encounter/view.ts";
import { LEVELS } from "../../rules/pools/ladder.ts";
import { poolText, type Pool } from "../../rules/pools/pool.ts";
import type { Values } from "../../rules/words.ts";
import { t } from "../words.ts";
import type { Row } from "./page.ts";

const TONES = { autoFailure: "bad", failure: "warn", success: "good", autoSuccess: "good" };

export function say(key: string, values?: Values): string {
  return t(`encounter.${key}`, values);
}

export function levelName(level: number): string {
  return say(`level.${LEVELS[level]}`);
}

export function checkName({ kind, subject = "" }: Topic): string {
  return say(`check.${kind}`, { subject });
}

export function termsText(pool: Pool, level: number, target: number): string {
  return say("terms", { pool: poolText(pool), level: levelName(level), target });
}

export function entryText(entry: Entry): { title: string; verdict: string; tone: string; lines: string[] } {
  const { name, contact, outcome } = entry;
  const title = say(contact ? "entryOn" : "entry", { name, check: checkName(entry), number: contact ?? 0 });
  if (!outcome) return { title, verdict: say("secret"), tone: "dim", lines: [] };
  const { pool, level, target, total, faces, before, after, ruled, secret, result, notes } = outcome;
  const thrown = faces.others.length === 0 ? "facesAlone" : faces.wild[0] === 1 ? "facesCancelled" : "faces";
  const dice = say(thrown, { total, wild: faces.wild.join("+"), others: faces.others.join(" ") });
  const remarks = [
    ...notes.map(({ code, values }) => say(`note.${code}`, values)),
    before + after > 0 && say("note.points", { points: before + after }),
    ruled && say("note.overruled"),
    secret && say("note.secret"),
  ];
  const lines = [`${termsText(pool, level, target)}. ${dice}`, remarks.filter(Boolean).join(" ")].filter(Boolean);
  return { title, verdict: say(`result.${result}`), tone: TONES[result], lines };
}

export function sightingText({ number, name, hostile, dossier, tons, thrust = 0, origin, coasting }: Sighting): object {
  const standing = name === undefined ? "unknown" : hostile ? "hostile" : "harmless";
  const facts = [
    tons !== undefined && say("figures", { tons, thrust }),
    coasting && say("coasting"),
    origin && say("origin", { origin }),
    dossier,
  ];
  return {
    title: say(name === undefined ? "contact" : "named", { number, name: name ?? "" }),
    verdict: say(`standing.${standing}`),
    tone: { unknown: "dim", hostile: "bad", harmless: "good" }[standing],
    lines: [facts.filter(Boolean).join(" ")],
  };
}

export function alliesText({ allies }: EncounterView): Row[] {
  return allies.map(({ name, tons, thrust }) => ({
    title: name,
    verdict: say("standing.ally"),
    tone: "good",
    lines: [say("figures", { tons, thrust })],
  }));
}

export function adviceText({ advice }: EncounterView): string | undefined {
  if (advice === null) return undefined;
  return advice ? say("advises", { advice }) : say("adviceEarned");
}

export function chaseText({ pursuit: { won, failed, ending } }: EncounterView): string | undefined {
  if (!ending) return undefined;
  return say(`ending.${ending === "escaped" && won + failed === 0 ? "unchased" : ending}`);
}

export function verdictText({ verdict }: EncounterView): string | undefined {
  return verdict ? `${t(`event.${verdict.code}`, verdict.values)}.` : undefined;
}

export function arrivalText({ arrival, left, needed }: EncounterView): string | undefined {
  return arrival ? say(`arrival.${arrival}`, { left, needed }) : undefined;
}

export function awardsText({ awards }: EncounterView): string[] {
  return [...new Map(awards.map(({ to, name }) => [to, name]))].map(([id, name]) =>
    say("awarded", { name, points: awards.filter(({ to }) => to === id).length }),
  );
}
