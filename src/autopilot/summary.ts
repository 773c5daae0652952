// The card of all that the autopilot has just played. It stays small however many ships fought.
import type { Applied } from "../battle/apply.ts";
import { isHeadline, storiesOf, subjectOf, type ShipStory } from "../battle/reports/digest.ts";
import { isEnding, type BattleEvent } from "../battle/state/event.ts";
import type { ShipId } from "../battle/state/state.ts";
import { view } from "../battle/view.ts";

const SHIPS_KEPT = 12;
/** The characters of JSON that the events on a card may take. The others are read from the battle's log. */
const ROOM_FOR_EVENTS = 11_000;

export interface Digest {
  /** The first of the ships to which something happened. */
  readonly stories: readonly ShipStory[];
  readonly ships: number;
  readonly wrecks: number;
  /** The events of the step, and of those the ones that are told under no ship. */
  readonly events: number;
  readonly others: number;
  /** Of the events, by which they are found in the log. */
  readonly checksum: number;
}

/** The first event of such a card. */
export interface Summary extends BattleEvent {
  readonly digest: Digest;
}

export function isSummary(event: BattleEvent | undefined): event is Summary {
  return event !== undefined && "digest" in event;
}

/** Only what everyone heard, so that a hunt gives nothing away. */
function forTheCard(events: readonly BattleEvent[]): BattleEvent[] {
  return events.filter(({ audience, quiet }) => audience === "all" && !quiet);
}

function checksumOf({ turn, code, ship, target, throws = [] }: BattleEvent): number {
  let hash = 0;
  for (const letter of [turn, code, ship, target, throws.map(({ faces }) => faces)].join())
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash;
}

function combined(checksums: readonly number[]): number {
  return checksums.reduce((hash, next) => (Math.imul(hash, 31) + next) | 0, 0);
}

/** The events that are told under none of these ships. */
export function othersOf(events: readonly BattleEvent[], stories: readonly ShipStory[]): BattleEvent[] {
  const told = new Set<ShipId | undefined>(stories.map(({ id }) => id));
  return events.filter((event) => !told.has(subjectOf(event)));
}

/** As many as there is room for, in their order: the headlines, and then those of the weightiest ships. */
function keptEvents(events: readonly BattleEvent[], stories: readonly ShipStory[]): BattleEvent[] {
  const ranks = new Map<ShipId | undefined, number>(stories.map(({ id }, rank) => [id, rank]));
  const rankOf = (event: BattleEvent): number =>
    isEnding(event) ? -2 : isHeadline(event) ? -1 : (ranks.get(subjectOf(event)) ?? stories.length);
  const kept = new Set<BattleEvent>();
  let room = ROOM_FOR_EVENTS;
  for (const event of events.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    room -= JSON.stringify(event).length;
    if (room < 0) break;
    kept.add(event);
  }
  return events.filter((event) => kept.has(event));
}

/** A lone event needs no summary. */
export function summaryOf({ state, events }: Applied): BattleEvent[] {
  const told = forTheCard(events);
  const [first, second] = told;
  if (!first || !second) return told;
  // A player looks for their own ship first.
  const isPlayers = ({ id }: ShipStory): number => Number(state.vessels[id]?.protected ?? false);
  const { sheets: inTheOpen } = view(state, null);
  const stories = storiesOf(told, (id) => state.sheets[id]?.name, inTheOpen).sort(
    (a, b) => isPlayers(b) - isPlayers(a),
  );
  const digest: Digest = {
    stories: stories.slice(0, SHIPS_KEPT),
    ships: stories.length,
    wrecks: stories.filter(({ wreck }) => wreck).length,
    events: told.length,
    others: othersOf(told, stories).length,
    checksum: combined(told.map(checksumOf)),
  };
  const [turn, last] = [first.turn, told.at(-1)?.turn ?? first.turn];
  const code = last === turn ? "autopilot.turn" : "autopilot.turns";
  const summary: Summary = { code, values: { turn, last }, turn, audience: "all", digest };
  return [summary, ...keptEvents(told, stories)];
}

/** All the events that were summed up, or `null` when the log no longer has them. */
export function eventsBehind({ turn, digest }: Summary, log: readonly BattleEvent[]): BattleEvent[] | null {
  const told = forTheCard(log);
  const checksums = told.map(checksumOf);
  const start = told.findIndex(
    (event, at) => event.turn === turn && combined(checksums.slice(at, at + digest.events)) === digest.checksum,
  );
  return start < 0 ? null : told.slice(start, start + digest.events);
}
