// Events and decisions in plain words, for the chat card and for any log. Everything here is plain text.
import type { Decision } from "../../../battle/state/decision.ts";
import { isWait, type BattleEvent, type Line } from "../../../battle/state/event.ts";
import type { Throw } from "../../../rules/dice/dice.ts";
import type { Applies, Modifier } from "../../../rules/modifier.ts";
import { sum } from "../../../rules/numbers.ts";
import { modifierName, numberText, percent, signedText, t, uncheckedText, valueText } from "./words.ts";

export type Tone = "accent" | "good" | "warn" | "bad" | "dim";

export interface ThrowView {
  readonly label: string;
  readonly faces: readonly number[];
  readonly dm: string;
  readonly total: string;
  readonly outcome: string;
}

export interface ModifierView {
  readonly name: string;
  /** Empty for an aspect that is no DM. */
  readonly value: string;
  readonly off: boolean;
}

export interface EventView {
  readonly heading: string;
  /** The outcome in a few words, if the event has one. */
  readonly verdict: { readonly text: string; readonly tone: Tone } | null;
  readonly results: readonly string[];
  readonly throws: readonly ThrowView[];
  readonly modifiers: readonly { readonly applies: string; readonly list: readonly ModifierView[] }[];
}

const NO_DM: ReadonlySet<Applies> = new Set(["doubled", "oneRoll", "cushion", "driveSave", "select"]);
const TO_HIT: ReadonlySet<string> = new Set(["attack", "salvo"]);
const DEFENSES: ReadonlySet<string> = new Set(["antiMissile", "pointDefense"]);

export function eventText({ code, values }: Line): string {
  return t(`event.${code}`, values);
}

export function decisionText({ kind, values }: Pick<Decision, "kind" | "values">): string {
  if (kind === "ending" && values.goal) return t("decision.goalMet", values);
  return t(kind === "ending" && values.cause ? "decision.draw" : `decision.${kind}`, values);
}

/** A decision stores its options as plain strings. */
export function optionText({ kind }: Pick<Decision, "kind">, option: string): string {
  return uncheckedText(`${kind === "location" ? "location" : "option"}.${option}`);
}

export function chanceText({ chances }: Pick<Decision, "chances">, option: string): string | undefined {
  const chance = chances?.[option];
  return chance === undefined ? undefined : percent(chance);
}

export function presentModifier(modifier: Modifier): ModifierView {
  const value = NO_DM.has(modifier.applies) ? "" : signedText(modifier.value);
  return { name: modifierName(modifier), value, off: modifier.off ?? false };
}

/** In the order in which each aspect first comes up. */
export function byAspect<View>(
  modifiers: readonly Modifier[],
  present: (modifier: Modifier) => View,
  titleOf = (aspect: Applies): string => t(`applies.${aspect}`),
): { applies: string; list: View[] }[] {
  return [...new Set(modifiers.map(({ applies }) => applies))].map((aspect) => ({
    applies: titleOf(aspect),
    list: modifiers.filter(({ applies }) => applies === aspect).map(present),
  }));
}

function presentThrow({ label, faces, dm, total, outcome, values }: Throw): ThrowView {
  return {
    label: t(`throw.${label}`, values),
    faces,
    dm: dm === 0 ? "" : signedText(dm),
    total: numberText(total),
    outcome: t(`outcome.${outcome}`, values),
  };
}

export function isWreck({ code }: Line): boolean {
  return code.startsWith("wrecked.");
}

/** Hits on one part are added up, and of a figure that changed twice only the last is told. */
function merged(results: readonly Line[]): Line[] {
  const lines = new Map<string, Line>();
  for (const line of results) {
    const { code, values } = line;
    const subject = code.startsWith("now.")
      ? ""
      : code.startsWith("harm.")
        ? valueText(values.part ?? "")
        : JSON.stringify(values);
    const key = `${code} ${subject}`;
    const earlier = lines.get(key)?.values.hits;
    const hits = Number(earlier) + Number(values.hits);
    lines.set(key, earlier === undefined ? line : { code, values: { ...values, hits } });
  }
  const isHarm = ({ code }: Line): number => Number(code.startsWith("harm."));
  return [...lines.values()].sort((a, b) => isHarm(b) - isHarm(a));
}

function verdictOf({ throws = [], results = [] }: BattleEvent): EventView["verdict"] {
  const wreck = results.findLast((line) => isWreck(line) || line.code === "foot.down");
  if (wreck) return { text: eventText(wreck), tone: "bad" };
  const shots = throws.filter(({ label }) => TO_HIT.has(label));
  const hits = sum(shots.map(({ outcome }) => Number(outcome !== "miss")));
  const isHarmed = results.some(({ code }) => code.startsWith("harm."));
  if (shots.length === 0) {
    if (isHarmed) return { text: t("card.verdict.damaged"), tone: "warn" };
    if (results.some(({ code }) => code === "unharmed")) {
      const isDowned = throws.length > 0 && throws.every(({ label }) => DEFENSES.has(label));
      return { text: t(isDowned ? "card.verdict.shotDown" : "card.verdict.unharmed"), tone: "dim" };
    }
    const [only, second] = throws;
    if (!only || second) return null;
    const tone = only.outcome.startsWith("misjump") ? "warn" : only.outcome === "failure" ? "dim" : "accent";
    return { text: presentThrow(only).outcome, tone };
  }
  if (hits === 0) return { text: t(shots.length > 1 ? "card.verdict.allMiss" : "outcome.miss"), tone: "dim" };
  const score = shots.length > 1 ? t("card.verdict.hits", { hits, shots: shots.length }) : t("outcome.hit");
  if (results.some(({ code }) => code === "unharmed" || code === "foot.stopped"))
    return { text: t("card.verdict.harmless", { score }), tone: "dim" };
  return isHarmed ? { text: t("card.verdict.harmful", { score }), tone: "warn" } : { text: score, tone: "accent" };
}

export function presentEvent(event: BattleEvent): EventView {
  const verdict = verdictOf(event);
  const told = merged(event.results ?? []).filter(({ code }) => !verdict || code !== "unharmed");
  const results = told.map(eventText).filter((text) => text !== verdict?.text);
  // Such missiles make no roll to hit: their DMs are taken from the lasers' rolls instead.
  const isUnderFire = event.throws?.some(({ label }) => label === "antiMissile");
  const titleOf = (aspect: Applies): string =>
    t(isUnderFire && aspect === "attack" ? "card.againstLasers" : `applies.${aspect}`);
  return {
    heading: eventText(event),
    verdict,
    // They are shown as one paragraph, so several need their stops.
    results: results.length > 1 ? results.map(sentence) : results,
    throws: (event.throws ?? []).map(presentThrow),
    modifiers: byAspect(event.modifiers ?? [], presentModifier, titleOf),
  };
}

/** An event's results for a recap, without those that say a decision is awaited, since it no longer is. */
export function pastResults(event: BattleEvent): readonly string[] {
  return presentEvent({ ...event, results: event.results?.filter((result) => !isWait(result)) ?? [] }).results;
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function toldInFull(event: BattleEvent): string {
  const { heading, verdict, results } = presentEvent(event);
  const sentences = [heading, ...(verdict ? [verdict.text] : []), ...results];
  return sentences.map(sentence).join(" ");
}
