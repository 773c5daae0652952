// Turns a step into timed cues. Each turn plays in the order of its phases: moves, ordnance, missiles, fire, jumps.
import type { BattleEvent } from "../../../../battle/state/event.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { minus, sameCell } from "../../../../rules/flight/cell.ts";
import { exchangeCues, type TurnPart } from "./exchanges.ts";
import { endOf, type Cue, type Script, type SeenStep, type ShipCue } from "./cues.ts";
import { harmsIn, wreckIn } from "./outcomes.ts";
import { Salvos } from "./salvos.ts";
import { Whereabouts } from "./whereabouts.ts";

export const LONGEST_SECONDS = 5;
/** Of a longer step, only the last turns are shown. */
const MOST_TURNS = 3;
const GLIDE_SECONDS = 0.9;
/** Between one ship's fire and the next, unless a turn's fire would then take longer than `FIRE_SECONDS`. */
const EXCHANGE_GAP = 0.75;
const FIRE_SECONDS = 2.4;
/** In a turn. More than these could not be told apart. */
const MOST_EXCHANGES = 40;
const MOST_CAPTIONS = 12;

const COLLISIONS: ReadonlySet<string> = new Set(["rammed", "crashed"]);
const FIRE: ReadonlySet<string> = new Set(["attack", "returnFire"]);

type Solo = readonly [kind: ShipCue["kind"], seconds: number];
const ORDNANCE = new Map<string, Solo>([
  ["launch", ["launch", 0.15]],
  ["sand", ["sand", 0.3]],
]);
const JUMPS = new Map<string, Solo>([
  ["jumpCharging", ["charge", 0.9]],
  ["jumped", ["jump", 1.1]],
]);

function glides({ before, after, events, where, turn }: TurnPart, at: number, isFirst: boolean): Cue[] {
  const burns = new Map(events.flatMap(({ ship, values }) => ("g" in values ? [[ship, Number(values.g)]] : [])));
  return after.order.flatMap((ship): Cue[] => {
    if (!where.movesIn(ship, turn)) return [];
    const was = before.vessels[ship];
    const startsHere = was && was.status !== "reserve" && (isFirst || !where.movesIn(ship, turn - 1));
    const [from, to] = [startsHere ? was : where.attitude(ship, turn - 1), where.attitude(ship, turn)];
    if (!from || !to) return [];
    const g = burns.get(ship) ?? 0;
    if (sameCell(from.cell, to.cell) && from.facing === to.facing && g === 0) return [];
    const drift = startsHere ? was.vector : minus(from.cell, where.cell(ship, turn - 2) ?? from.cell);
    const move = { from: from.cell, to: to.cell, drift, facings: [from.facing, to.facing] as const, g };
    return [{ kind: "glide", at, lasts: GLIDE_SECONDS, ship, ...move }];
  });
}

/** One cue of a kind for each ship, however many mounts it used. */
function solos({ events, where, turn }: TurnPart, kinds: ReadonlyMap<string, Solo>, at: number): Cue[] {
  const cues = new Map<string, Cue>();
  for (const { code, ship } of events) {
    const solo = kinds.get(code);
    const attitude = solo && ship !== undefined && where.attitude(ship, turn);
    if (!attitude) continue;
    const [kind, lasts] = solo;
    cues.set(`${kind} ${ship}`, { kind, at, lasts, ship, cell: attitude.cell, facing: attitude.facing });
  }
  return [...cues.values()];
}

function isFireOrHarm({ code, results = [] }: BattleEvent): boolean {
  if (code === "missileStrike" || COLLISIONS.has(code)) return false;
  return FIRE.has(code) || harmsIn(results).length > 0 || wreckIn(results) !== undefined;
}

/** Whoever tracks both ships hears of an attack and then, like everyone who tracks its target, of the results alone. */
function isEcho({ code, target, results }: BattleEvent, last: BattleEvent | undefined): boolean {
  if (code !== "struckUnseen" || last?.ship === undefined) return false;
  return last.target === target && JSON.stringify(last.results) === JSON.stringify(results);
}

/** Neighboring events of one ship against one target are one exchange. */
function exchangesIn(events: readonly BattleEvent[]): BattleEvent[][] {
  const exchanges: BattleEvent[][] = [];
  for (const event of events) {
    const last = exchanges.at(-1);
    const isSame = last?.every(
      ({ code, ship, target }) => code === event.code && ship === event.ship && target === event.target,
    );
    if (last && isSame) last.push(event);
    else exchanges.push([event]);
  }
  return exchanges;
}

/** An even sample of a crowd of exchanges, and every one that wrecks a ship. */
function thinned(exchanges: readonly BattleEvent[][]): BattleEvent[][] {
  const stride = Math.ceil(exchanges.length / MOST_EXCHANGES);
  return exchanges.filter(
    (events, index) => index % stride === 0 || events.some(({ results = [] }) => wreckIn(results)),
  );
}

function inSequence(part: TurnPart, events: readonly BattleEvent[], at: number): Cue[] {
  const exchanges = thinned(exchangesIn(events));
  const gap = Math.min(EXCHANGE_GAP, FIRE_SECONDS / exchanges.length);
  return exchanges.flatMap((exchange, index) => exchangeCues(part, exchange, at + index * gap));
}

/** In a crowd, the worst news is kept, and the last word on each ship. */
function withFewCaptions(cues: readonly Cue[]): Cue[] {
  const captions = cues.filter((cue) => cue.kind === "caption");
  if (captions.length <= MOST_CAPTIONS) return [...cues];
  const byTone = (["dim", "warn", "bad"] as const).flatMap((tone) => captions.filter((cue) => cue.tone === tone));
  const worst = new Map<ShipId, Cue>();
  for (const cue of byTone.reverse()) if (worst.size < MOST_CAPTIONS && !worst.has(cue.ship)) worst.set(cue.ship, cue);
  return cues.filter((cue) => cue.kind !== "caption" || worst.get(cue.ship) === cue);
}

export function scriptOf(step: SeenStep): Script {
  const { before, after } = step;
  const events = step.events.filter((event, index) => !isEcho(event, step.events[index - 1]));
  const [where, salvos] = [new Whereabouts(step), new Salvos(step)];
  const cues: Cue[] = [];
  let clock = 0;
  const play = (next: readonly Cue[]): void => {
    cues.push(...next);
    clock = Math.max(clock, ...next.map(endOf));
  };
  const first = Math.max(before.turn, after.turn - MOST_TURNS + 1);
  for (let turn = first; turn <= after.turn; turn++) {
    const part = { before, after, where, turn, events: events.filter((event) => event.turn === turn) };
    play(glides(part, clock, turn === first));
    play(
      inSequence(
        part,
        part.events.filter(({ code }) => COLLISIONS.has(code)),
        clock,
      ),
    );
    play(solos(part, ORDNANCE, clock));
    play(salvos.cues(part, clock));
    play(inSequence(part, part.events.filter(isFireOrHarm), clock));
    play(solos(part, JUMPS, clock));
  }
  const scale = Math.min(1, LONGEST_SECONDS / clock);
  const condensed = withFewCaptions(cues).map((cue) => ({ ...cue, at: cue.at * scale, lasts: cue.lasts * scale }));
  return { ...step, cues: condensed.sort((a, b) => a.at - b.at), length: clock * scale };
}
