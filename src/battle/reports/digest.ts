// Many events told by ship: who hit it, and what it can no longer do. It gives away no more than the events and
// the sheets that it is given.
import { recordOf } from "../../rules/numbers.ts";
import { ratingsOf, type Wreck } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { KeyUnder } from "../../rules/text-keys.ts";
import { word, type Value } from "../../rules/words.ts";
import { isWait, type BattleEvent, type Line } from "../state/event.ts";
import type { ShipId } from "../state/state.ts";
import { TURNING_POINTS } from "./recap.ts";

export type Loss = KeyUnder<"digest.lost">;

export const LISTS = ["hitBy", "knockedOut", "damaged", "patched", "missedBy", "launchedBy", "craftOut"] as const;
export type ListName = (typeof LISTS)[number];

/** The first of some ships or parts, and how many there are. */
export interface Few {
  readonly first: readonly Value[];
  readonly count: number;
}

/** What happened to one ship. Plain JSON, in which what is empty is left out. */
export interface ShipStory extends Partial<Readonly<Record<ListName, Few>>> {
  readonly id: ShipId;
  readonly name: Value;
  readonly wreck?: Wreck;
  readonly lost?: readonly Loss[];
  /** Figures that have changed, short of a loss. */
  readonly figures?: readonly Line[];
  /** Figures that a repair has brought back up. */
  readonly regained?: readonly Line[];
  /** Whatever else it did that is not routine. */
  readonly news?: readonly Line[];
}

const NAMED = 3;
const MOST_LINES = 4;
const WRECKS: readonly Wreck[] = ["destroyed", "derelict", "crewLost", "crippled"];

const STRIKES: ReadonlySet<string> = new Set(["attack", "returnFire", "missileStrike", "damage", "struckUnseen"]);
/** These are told only by what they change. Any event that is neither these nor a strike is news, in its own words. */
const ROUTINE = /^(launch|ecm|repair|doubleFire|strain|readiness|computerHeld|tries\..*)$/;

/** The figures that are a loss at 0. */
const LOSSES: Readonly<Partial<Record<string, Loss>>> = {
  "now.thrust": "thrust",
  "now.jump": "jump",
  "now.powerPlant": "power",
  "now.sensorClass": "sensors",
  "now.fuel": "fuel",
};
const MINOR_FIGURES: readonly string[] = ["now.fuel", "now.cargo", "now.breaches"];

/** A story while it is gathered. Each list is keyed so that nothing is in it twice. */
interface Notes {
  readonly lists: Readonly<Record<ListName, Map<string, Value>>>;
  readonly lost: Set<Loss>;
  readonly figures: Map<string, Line>;
  readonly regained: Map<string, Line>;
  readonly news: Line[];
  wreck?: Wreck;
}

function newNotes(): Notes {
  return {
    lists: recordOf(LISTS, () => new Map()),
    lost: new Set(),
    figures: new Map(),
    regained: new Map(),
    news: [],
  };
}

function noteFigure({ lost, figures, regained }: Notes, line: Line, isRepair: boolean): void {
  const { value } = line.values;
  const loss = LOSSES[line.code];
  // A plant with no letter is the word "none".
  const isGone = value === 0 || typeof value === "object";
  for (const lines of [figures, regained]) lines.delete(line.code);
  if (loss && isGone) return void lost.add(loss);
  if (loss) lost.delete(loss);
  if (!MINOR_FIGURES.includes(line.code)) (isRepair ? regained : figures).set(line.code, line);
}

/** Returns whether the line tells of the ship's condition. */
function noteWear(notes: Notes, line: Line, isRepair: boolean): boolean {
  const { code, values } = line;
  const { part = "", level } = values;
  const { lists, lost } = notes;
  const key = JSON.stringify(part);
  const wreck = WRECKS.find((each) => code === `wrecked.${each}`);
  // Damage control can bring a derelict back.
  if (code === "rearmed" || (code === "now.thrust" && values.value !== 0)) delete notes.wreck;
  if (wreck) notes.wreck = wreck;
  else if (code === "harm.mount") lists.knockedOut.set(key, part);
  else if (code.startsWith("harm."))
    lists.damaged.set(key, level ? { ...word("digest.atLevel"), values: { part, level } } : part);
  else if (code === "soaked") lists.damaged.set(code, word("system.plating"));
  else if (code === "patched") lists.patched.set(key, part);
  else if (code.startsWith("now.")) noteFigure(notes, line, isRepair);
  else if (code === "lotLost") return true;
  else if (code === "decompressed") lost.add("air");
  else if (code === "disarmed") lost.add("fire");
  else if (code === "rearmed") lost.delete("fire");
  else return false;
  return true;
}

/** No event says that a ship was a wreck already, that its computer is dead, or that it has its air back. */
function noteSheet(notes: Notes, sheet: Ship): void {
  const { wreck, pressurized, computer } = ratingsOf(sheet);
  if (wreck) notes.wreck = wreck;
  if (pressurized) notes.lost.delete("air");
  if (computer === 0 && sheet.computer.model > 0 && notes.lists.damaged.has(JSON.stringify(word("system.computer"))))
    notes.lost.add("computer");
}

/** In a collision, the rammer's own damage follows the second line that names a ship. */
function ownResultsFrom({ code, results = [] }: BattleEvent): number {
  const at = code === "rammed" ? results.findLastIndex((line) => ["collisionFor", "unharmed"].includes(line.code)) : 0;
  return at > 0 ? at : results.length;
}

function isNews({ code }: Line): boolean {
  return !STRIKES.has(code) && !ROUTINE.test(code);
}

/** News of no one ship, such as the end of the battle. */
export function isHeadline(event: BattleEvent): boolean {
  return subjectOf(event) === undefined;
}

/** A collision hurts both ships, so its throws are shown under each. */
export function isToldUnder(event: BattleEvent, id: ShipId | undefined): boolean {
  return subjectOf(event) === id || (event.code === "rammed" && event.target === id);
}

/** The ship under which an event is told: the one that is attacked, a launch's carrier, or else the one that acts. */
export function subjectOf({ code, ship, target }: BattleEvent): ShipId | undefined {
  return STRIKES.has(code) || code === "launch" || code === "craftLaunched" ? target : (ship ?? target);
}

function newsOf({ code, values, throws = [] }: BattleEvent, results: readonly Line[]): Line[] {
  const [only, second] = throws;
  const outcome = only && !second && { ...word(`outcome.${only.outcome}`), values: only.values ?? {} };
  const told = results.filter((line) => !isWait(line) && !["collisionFor", "unharmed"].includes(line.code));
  return [
    { code, values },
    ...(told.length === 0 && outcome ? [{ code: "outcome", values: { outcome } } as const] : told),
  ];
}

function storyOf(id: ShipId, name: Value, { lists, lost, figures, regained, news, wreck }: Notes): ShipStory {
  for (const attacker of lists.hitBy.keys()) lists.missedBy.delete(attacker);
  // Of a wreck it matters only who did it.
  const told = LISTS.filter((list) => lists[list].size > 0 && (!wreck || list === "hitBy" || list === "patched"));
  const few = (list: Map<string, Value>): Few => ({ first: [...list.values()].slice(0, NAMED), count: list.size });
  return {
    id,
    name,
    ...Object.fromEntries(told.map((list) => [list, few(lists[list])])),
    ...(wreck && { wreck }),
    ...(!wreck && lost.size > 0 && { lost: [...lost] }),
    ...(!wreck && figures.size > 0 && { figures: [...figures.values()].slice(0, MOST_LINES) }),
    ...(!wreck && regained.size > 0 && { regained: [...regained.values()].slice(0, MOST_LINES) }),
    ...(news.length > 0 && { news: news.slice(-MOST_LINES) }),
  };
}

function isEmpty({ id: _id, name: _name, ...told }: ShipStory): boolean {
  return Object.keys(told).length === 0;
}

const OLD_WRECK_RANK = 100;

/** Lower is weightier. */
function rankOf({ wreck, news = [], lost, knockedOut, damaged, hitBy, launchedBy, craftOut }: ShipStory): number {
  const isTurningPoint = news.some(({ code }) => TURNING_POINTS.has(code));
  return [wreck, isTurningPoint, lost, knockedOut, damaged, hitBy, news.length || craftOut, launchedBy, true].findIndex(
    Boolean,
  );
}

/** The ships to which something happened, the worst off first, and old wrecks last. `sheets` are as the events left them. */
export function storiesOf(
  events: readonly BattleEvent[],
  nameOf: (id: ShipId) => string | undefined,
  sheets: Readonly<Record<ShipId, Ship>> = {},
): ShipStory[] {
  const ships = new Map<ShipId, Notes>();
  const notesOf = (id: ShipId): Notes => {
    const notes = ships.get(id) ?? newNotes();
    ships.set(id, notes);
    return notes;
  };
  const named = (id: ShipId | undefined): Value => (id === undefined ? undefined : nameOf(id)) ?? word("digest.unseen");
  for (const event of events) {
    const { code, ship, target, results = [] } = event;
    const subject = subjectOf(event);
    if (subject === undefined) continue;
    const ownFrom = ownResultsFrom(event);
    const others = results.filter(
      (line, at) => !noteWear(notesOf((at < ownFrom ? target : ship) ?? subject), line, code === "repair"),
    );
    const { lists, news } = notesOf(subject);
    if (code === "craftLaunched") lists.craftOut.set(ship ?? "", named(ship));
    else if (isNews(event)) news.push(...newsOf(event, others));
    else if (code === "launch") lists.launchedBy.set(ship ?? "", named(ship));
    else if (STRIKES.has(code) && (ship !== undefined || code !== "damage")) {
      const isHit = results.some((line) => line.code !== "unharmed");
      lists[isHit ? "hitBy" : "missedBy"].set(ship ?? "", named(ship));
    }
  }
  const ranked = [...ships].flatMap(([id, notes]) => {
    const [sheet, newWreck] = [sheets[id], notes.wreck];
    if (isEmpty(storyOf(id, "", notes))) return [];
    if (sheet) noteSheet(notes, sheet);
    const story = storyOf(id, named(id), notes);
    return [{ story, rank: story.wreck && !newWreck ? OLD_WRECK_RANK : rankOf(story) }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ story }) => story);
}
