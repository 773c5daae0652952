// The autopilot at a table with people: each time, it plays on up to the next choice that is theirs.
import { isOnAutopilot } from "../battle/ship/autopilot.ts";
import { findVessel, isActive, sheetOf } from "../battle/state/roster.ts";
import type { Battle } from "../battle/state/state.ts";
import { awaited } from "../battle/turn/waiting.ts";
import type { Dice } from "../rules/dice/dice.ts";
import { stationsOf } from "../rules/ship/crew.ts";
import { playOn, type Delegation, type Played } from "./play.ts";

export type Plays = Delegation["plays"];

export function switchedOn(battle: Battle): Plays {
  return (ship, station) => {
    const vessel = findVessel(battle, ship);
    return !!vessel && isOnAutopilot(vessel, station);
  };
}

/** Whether the battle waits for one of these stations. It takes a view too, and is cheap, since it plans no move. */
export function hasGo(battle: Battle, plays: Plays): boolean {
  if (battle.ended) return false;
  if (battle.pending.length === 0) return awaited(battle).some(({ ship, station }) => plays(ship, station));
  return battle.pending.some(
    ({ ship, stations }) => ship !== null && stations.length > 0 && stations.every((station) => plays(ship, station)),
  );
}

/** How a caller lets other work run in the middle of a long turn. */
interface Slices {
  isOver(): boolean;
  next(): Promise<void>;
}

/**
 * Somebody at a station may be waited for next in the coming turn, so play goes on into it. With nobody, or when a
 * whole turn has just gone by `unattended`, it stops at the end of this one.
 */
export async function playUntilChoice(
  battle: Battle,
  dice: Dice,
  plays: Plays,
  unattended = false,
  slices?: Slices,
): Promise<Played> {
  const isManned = battle.order.some(
    (ship) => isActive(battle, ship) && stationsOf(sheetOf(battle, ship)).some((station) => !plays(ship, station)),
  );
  const lastTurn = battle.turn + (isManned && !unattended ? 1 : 0);
  let whole: Played = { state: battle, events: [] };
  for (;;) {
    let isPaused = false;
    const stops = ({ turn }: Battle): boolean => turn > lastTurn || (isPaused = slices?.isOver() ?? false);
    const part = playOn(whole.state, dice, { plays }, stops);
    whole = { ...part, events: [...whole.events, ...part.events] };
    if (!isPaused) return whole;
    await slices?.next();
  }
}
