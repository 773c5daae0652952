// What an event's throws and results come to, under any of the fire models.
import type { BattleEvent, Line } from "../../../../battle/state/event.ts";
import type { Throw } from "../../../../rules/dice/dice.ts";
import { sum } from "../../../../rules/numbers.ts";
import { STOCK_WEAPONS } from "../../../../rules/weapons/stock.ts";
import { BEAMS, isStockKey, LOOKS } from "../../../../rules/weapons/weapon.ts";
import { word, type Value } from "../../../../rules/words.ts";
import type { Appearance } from "../weapons.ts";
import type { Caption, ShotEnd } from "./cues.ts";

export type ShotCounts = Readonly<Record<ShotEnd, number>>;

const SHOT_ENDS: readonly ShotEnd[] = ["stopped", "hit", "miss"];

/** `beamLaser`, from the word `weapon.beamLaser`. */
function kindIn(value: Value | undefined): string {
  return typeof value === "object" ? value.word.slice(value.word.indexOf(".") + 1) : "";
}

/** Of the weapon that an event names. One of ours is known by its word, and a house weapon's look is in the event. */
export function appearanceIn({ values }: BattleEvent): Appearance {
  const key = kindIn(values.weapon ?? values.missile);
  const { look, color } = STOCK_WEAPONS[isStockKey(key) ? key : BEAMS[0]];
  return {
    look: LOOKS.find((each) => each === values.look) ?? look,
    color: typeof values.color === "string" ? values.color : color,
  };
}

function countsOf({ label, outcome, values = {} }: Throw): Partial<ShotCounts> {
  if (label === "attack") return outcome === "miss" ? { miss: 1 } : { hit: 1 };
  if (label === "salvo")
    return { hit: Number(values.hits), miss: Math.max(0, Number(values.weapons) - Number(values.hits)) };
  if (label === "defense" && outcome === "stopped") return { hit: -1, stopped: 1 };
  if (label === "antiMissile" && outcome === "hit") return { stopped: 1 };
  if (label === "pointDefense") return { stopped: Number(values.downed) };
  return label === "warhead" ? { hit: 1 } : {};
}

export function countShots(events: readonly BattleEvent[]): ShotCounts {
  const parts = events.flatMap(({ throws = [] }) => throws.map(countsOf));
  const total = (fate: ShotEnd): number => Math.max(0, sum(parts.map((part) => part[fate] ?? 0)));
  return { hit: total("hit"), miss: total("miss"), stopped: total("stopped") };
}

/** About `most` fates in these proportions, mixed, and with at least one of each kind that it has. */
export function sampled(counts: ShotCounts, most: number): ShotEnd[] {
  const share = Math.min(1, most / sum(Object.values(counts)));
  return SHOT_ENDS.flatMap((fate) => {
    const length = counts[fate] && Math.max(1, Math.round(counts[fate] * share));
    return Array.from({ length }, (_, index) => ({ fate, place: (index + 0.5) / length }));
  })
    .sort((a, b) => a.place - b.place)
    .map(({ fate }) => fate);
}

export function isOpposed({ throws = [] }: BattleEvent): boolean {
  return throws.some(({ label }) => label === "antiMissile" || label === "pointDefense" || label === "defense");
}

export function harmsIn(results: readonly Line[]): Line[] {
  return results.filter(({ code }) => code.startsWith("harm."));
}

export function wreckIn(results: readonly Line[]): Line["code"] | undefined {
  return results.findLast(({ code }) => code.startsWith("wrecked."))?.code;
}

/** A collision's results are the rammed ship's and then, after a second heading, the rammer's. */
export function splitCollision(results: readonly Line[]): [dealt: Line[], taken: Line[]] {
  const second = results.findIndex(({ code }, index) => index > 0 && (code === "collisionFor" || code === "unharmed"));
  return second < 0 ? [[...results], []] : [results.slice(0, second), results.slice(second)];
}

const WRECK_WORDS = new Map<string, Value>([
  ["wrecked.destroyed", word("fate.destroyed")],
  ["wrecked.derelict", word("fate.derelict")],
  ["wrecked.crippled", word("fate.crippled")],
  ["wrecked.crewLost", word("fate.crewLost")],
]);

/** The harms that a captain would shout first. A mount comes after these, and before the rest. */
const GRAVEST = ["power", "maneuver", "crew", "computer"];

function gravity({ code, values }: Line): number {
  const place = GRAVEST.indexOf(kindIn(values.part));
  return place >= 0 ? place : GRAVEST.length + Number(code !== "harm.mount");
}

/** The word or two for what an attack did, or `null` while its damage waits. */
export function captionFor(counts: ShotCounts, results: readonly Line[]): Pick<Caption, "text" | "tone"> | null {
  const wreck = WRECK_WORDS.get(wreckIn(results) ?? "");
  if (wreck) return { text: wreck, tone: "bad" };
  const part = harmsIn(results).sort((a, b) => gravity(a) - gravity(b))[0]?.values.part;
  if (part !== undefined) return { text: part, tone: "warn" };
  if (results.some(({ code }) => code !== "unharmed" && code !== "soaked")) return null;
  if (counts.hit > 0) return { text: word("spectacle.noDamage"), tone: "dim" };
  if (counts.stopped > 0) return { text: word("outcome.stopped"), tone: "dim" };
  return counts.miss > 0 ? { text: word("outcome.miss"), tone: "dim" } : null;
}
