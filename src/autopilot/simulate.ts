import type { Command } from "../battle/commands.ts";
import { fateOf, type Fate } from "../battle/reports/recap.ts";
import { renamedShips, startBattle, type BattleSetup } from "../battle/setup.ts";
import type { Decision } from "../battle/state/decision.ts";
import { orRefuse, refuse } from "../battle/state/refused.ts";
import type { Battle, ShipId, SideId } from "../battle/state/state.ts";
import { seededDice } from "../rules/dice/sources.ts";
import { recordOf } from "../rules/numbers.ts";
import { playOn, type Delegation } from "./play.ts";
import { askedEverything, randomPlayer } from "./random.ts";
import { stallValues } from "./stall.ts";
import { stillPlayer } from "./still.ts";

/** A battle that is still going after this many turns is counted as a draw. */
export const MAX_TURNS = 100;

export interface BattleResult {
  /** The winning team. */
  readonly winner: string | null;
  readonly turns: number;
  readonly fates: Readonly<Record<ShipId, Fate>>;
  /** The ships that boarders hold. */
  readonly taken: readonly ShipId[];
}

/** With no GM, every decision takes its default. */
export function absentReferee(_: Battle, { id }: Decision): Command {
  return { type: "decide", decision: id };
}

/** The sides that the autopilot does not play as usual. */
export interface Handicaps {
  readonly random?: SideId | undefined;
  readonly still?: SideId | undefined;
}

/** One battle under the autopilot, which yields between two commands whenever `pauses` says so. */
export function* simulation(
  setup: BattleSetup,
  seed: number,
  pauses: () => boolean,
  { random: randomSide, still }: Handicaps = {},
): Generator<void, BattleResult> {
  const dice = seededDice(seed);
  const ships = setup.ships.map((ship) => (ship.side === randomSide ? askedEverything(ship) : ship));
  const started = orRefuse(startBattle({ ...setup, ships }, dice));
  const random = randomPlayer(dice);
  const delegation: Delegation = {
    plays: () => true,
    playerOf: (side) => (side === randomSide ? random : side === still ? stillPlayer : undefined),
    referee: absentReferee,
  };
  let { state } = started;
  for (let isPaused = true; isPaused;) {
    const played = playOn(
      state,
      dice,
      delegation,
      ({ turn }) => (isPaused = turn <= MAX_TURNS && pauses()) || turn > MAX_TURNS,
    );
    state = played.state;
    if (played.stall) refuse("autopilotStalled", stallValues(state, played.stall));
    if (isPaused) yield;
  }
  return {
    winner: state.ended?.winner ?? null,
    turns: Math.min(state.turn, MAX_TURNS),
    fates: recordOf(state.order, (id) => fateOf(state, id)),
    taken: state.order.filter((id) => state.vessels[id]?.takenBy),
  };
}

/** One whole battle. The same seed gives the same battle. */
export function simulateBattle(setup: BattleSetup, seed: number, handicaps?: Handicaps): BattleResult {
  const run = simulation(setup, seed, () => false, handicaps);
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
  }
}

/** The seed of one battle of a run, so that a run can be made in parts and runs with nearby seeds share no battle. */
export function battleSeed(seed: number, battle: number): number {
  return (Math.imul(seed, 0x9e3779b1) + battle) | 0;
}

/** Each ship becomes a squadron of its like, which starts in its cell and on its vector. */
export function withCopies(setup: BattleSetup, count: number): BattleSetup {
  const copies = Array.from({ length: count }, (_, index) => {
    if (index === 0) return setup.ships;
    const { ships } = renamedShips(setup, (id) => `${id}-${index + 1}`);
    return ships.map((ship) => ({ ...ship, sheet: { ...ship.sheet, name: `${ship.sheet.name} ${index + 1}` } }));
  });
  return { ...setup, ships: setup.ships.flatMap((_, place) => copies.flatMap((ships) => ships[place] ?? [])) };
}
