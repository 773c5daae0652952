// The cues of what strikes a ship: beams, missiles at the end of their flight, collisions, and damage that has waited.
import type { BattleEvent, Line } from "../../../../battle/state/event.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { minus, type Cell } from "../../../../rules/flight/cell.ts";
import { sideToward } from "../../../../rules/flight/sight.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import { lookOf } from "../weapons.ts";
import type { Cue, SeenStep } from "./cues.ts";
import {
  appearanceIn,
  captionFor,
  countShots,
  harmsIn,
  sampled,
  splitCollision,
  wreckIn,
  type ShotCounts,
} from "./outcomes.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** One turn's part of a step. */
export interface TurnPart extends SeenStep {
  readonly turn: number;
  readonly where: Whereabouts;
}

export interface Struck {
  readonly ship: ShipId;
  readonly from: Cell | null;
  readonly counts: ShotCounts;
  readonly results: readonly Line[];
}

export const BREAK_UP_SECONDS = 1.5;
const HIT_SECONDS = 0.25;
const DISABLED_SECONDS = 0.6;
/** Between one kind of weapon and the next, when a ship fires several. */
const RIPPLE = 0.14;
const MOST_SHOTS = 5;

function isScreened({ before, after, where, turn }: TurnPart, ship: ShipId, from: Cell | null): boolean {
  const [sheet, attitude] = [before.sheets[ship] ?? after.sheets[ship], where.attitude(ship, turn)];
  if (!sheet || !attitude || !from) return false;
  return ratingsOf(sheet).screens[sideToward(after.map.grid, attitude, minus(from, attitude.cell))] > 0;
}

export function struckCues(part: TurnPart, { ship, from, counts, results }: Struck, at: number): Cue[] {
  const attitude = part.where.attitude(ship, part.turn);
  if (!attitude) return [];
  const { cell, facing } = attitude;
  const [harms, wreck, words] = [harmsIn(results).length, wreckIn(results), captionFor(counts, results)];
  const cues: Cue[] = [];
  if (counts.hit > 0 || harms > 0) {
    const vents = results.some(({ code }) => code === "decompressed");
    const screened = isScreened(part, ship, from);
    cues.push({ kind: "hit", at, lasts: HIT_SECONDS, ship, cell, from, screened, harms, vents });
  }
  if (wreck) {
    const [kind, lasts] =
      wreck === "wrecked.destroyed"
        ? (["breakUp", BREAK_UP_SECONDS] as const)
        : (["disabled", DISABLED_SECONDS] as const);
    cues.push({ kind, at: at + HIT_SECONDS, lasts, ship, cell, facing });
  }
  if (words) cues.push({ kind: "caption", at: at + (wreck ? 3 * HIT_SECONDS : 0), lasts: 0, ship, cell, ...words });
  return cues;
}

function lookKey(event: BattleEvent): string {
  const { look, color } = appearanceIn(event);
  return look + color;
}

function beamCues(part: TurnPart, events: readonly BattleEvent[], at: number): { cues: Cue[]; lands: number } {
  const { ship, target } = events[0] ?? {};
  const [cell, to] = [part.where.cell(ship, part.turn), part.where.cell(target, part.turn)];
  if (ship === undefined || target === undefined || !cell || !to) return { cues: [], lands: at };
  const fired = events.filter(({ values }) => "weapon" in values);
  const screened = isScreened(part, target, cell);
  const kinds = new Map(fired.map((event) => [lookKey(event), appearanceIn(event)]));
  const cues = [...kinds].map(([key, weapon], index): Cue => {
    const shots = sampled(countShots(fired.filter((event) => lookKey(event) === key)), MOST_SHOTS);
    const timing = { at: at + index * RIPPLE, lasts: lookOf(weapon).flight };
    return { kind: "beam", ...timing, weapon, ship, cell, target, to, shots, screened };
  });
  return { cues, lands: Math.max(at, ...cues.map((cue) => cue.at + cue.lasts)) };
}

function collisionCues(part: TurnPart, { ship, target, results = [] }: BattleEvent, at: number): Cue[] {
  const [dealt, taken] = splitCollision(results);
  const counts = { hit: 1, miss: 0, stopped: 0 };
  const suffered = (id: ShipId | undefined, lines: readonly Line[]): Cue[] =>
    id === undefined || lines.length === 0
      ? []
      : struckCues(part, { ship: id, from: null, counts, results: lines }, at);
  return [...suffered(target, dealt), ...suffered(ship, taken)];
}

/** For the events in which one ship does one thing to another, such as firing each of its batteries. */
export function exchangeCues(part: TurnPart, events: readonly BattleEvent[], at: number): Cue[] {
  const [first] = events;
  const struck = first?.target ?? first?.ship;
  if (!first || struck === undefined) return [];
  if (first.code === "rammed") return collisionCues(part, first, at);
  const { cues, lands } = beamCues(part, events, at);
  const from = first.ship === struck ? null : part.where.cell(first.ship, part.turn);
  const results = events.flatMap((event) => event.results ?? []);
  return [...cues, ...struckCues(part, { ship: struck, from, counts: countShots(events), results }, lands)];
}
