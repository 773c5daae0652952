// Runs a battle on for as long as the next choice belongs to a station that is on autopilot.
import { apply, type Applied } from "../battle/apply.ts";
import type { Command } from "../battle/commands.ts";
import { trueState } from "../battle/optional-rules.ts";
import type { Decision } from "../battle/state/decision.ts";
import type { BattleEvent } from "../battle/state/event.ts";
import { attempt } from "../battle/state/refused.ts";
import { findVessel, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId, SideId } from "../battle/state/state.ts";
import { waitsOf } from "../battle/turn/waiting.ts";
import { view, type BattleView } from "../battle/view.ts";
import type { Dice } from "../rules/dice/dice.ts";
import type { Station } from "../rules/ship/crew.ts";
import { isRefusal } from "../rules/words.ts";
import type { Advice, Player } from "./advice.ts";
import { autopilot } from "./autopilot.ts";
import type { Stall } from "./stall.ts";
import { strandedShips, wantsPrize } from "./stance.ts";

export interface Delegation {
  /** Whether a station is the autopilot's. */
  plays(ship: ShipId, station: Station): boolean;
  /** Who plays a side, if not the autopilot. */
  playerOf?(side: SideId): Player | undefined;
  /** The answer to a decision that is the GM's. Without one, play stops there. */
  referee?(battle: Battle, decision: Decision): Command | null;
}

/** What the autopilot does next, chosen from its side's view, or `null` when it is somebody else's go. */
export function nextAdvice(state: Battle, delegation: Delegation): Advice | null {
  if (state.ended) return null;
  const battle = trueState(state);
  const views = new Map<SideId, BattleView>();
  const playerAndViewOf = (ship: ShipId): [Player, BattleView] => {
    const { side } = vesselOf(battle, ship);
    const seen = views.get(side) ?? view(battle, side);
    views.set(side, seen);
    return [delegation.playerOf?.(side) ?? autopilot, seen];
  };
  const captainsAdvice = (ship: ShipId): Advice | null => {
    if (!delegation.plays(ship, "captain")) return null;
    const [player, seen] = playerAndViewOf(ship);
    return player.unprompted(seen, ship);
  };

  for (const decision of battle.pending) {
    const { ship, stations } = decision;
    if (ship !== null && stations.length > 0) {
      if (!stations.every((station) => delegation.plays(ship, station))) continue;
      const [player, seen] = playerAndViewOf(ship);
      return player.decide(seen, decision);
    }
    for (const winner of decision.kind === "ending" ? battle.order : []) {
      const boarding = wantsPrize(battle, winner) && captainsAdvice(winner);
      if (boarding) return boarding;
    }
    const command = delegation.referee?.(battle, decision);
    if (command) return { command, reason: { code: "referee", values: {} } };
  }
  if (battle.pending.length > 0) return null;

  // No phase waits for a stranded ship, so its captain is given the chance to act while the others move.
  for (const ship of battle.phase === "move" ? strandedShips(battle) : []) {
    const unprompted = captainsAdvice(ship);
    if (unprompted) return unprompted;
  }
  for (const ship of battle.queue[0] ?? []) {
    // Most of a fleet that moves together has often moved already.
    if (battle.phase === "move" && findVessel(battle, ship)?.thisTurn.moved) continue;
    const waits = waitsOf(battle, ship);
    const unprompted = waits.length > 0 && captainsAdvice(ship);
    if (unprompted) return unprompted;
    const [first, ...rest] = waits.filter(({ station }) => delegation.plays(ship, station));
    if (!first) continue;
    const [player, seen] = playerAndViewOf(ship);
    return player.answer(seen, [first, ...rest.filter(({ action }) => action === first.action)]);
  }
  return null;
}

export interface Played extends Applied {
  /** Play stopped early, at a command that was refused. All that came before it stands. */
  readonly stall?: Stall;
}

/** Plays until somebody else has a choice, `stops` says so, or a command is refused. */
export function playOn(start: Battle, dice: Dice, delegation: Delegation, stops: (battle: Battle) => boolean): Played {
  let state = start;
  const events: BattleEvent[] = [];
  while (!stops(state)) {
    const next = attempt(() => nextAdvice(state, delegation));
    if (!next) break;
    if (isRefusal(next)) return { state, events, stall: { ship: null, refusal: next } };
    const outcome = apply(state, next.command, dice);
    if (isRefusal(outcome)) {
      const ship = "ship" in next.command ? next.command.ship : null;
      return { state, events, stall: { ship, refusal: outcome } };
    }
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events };
}
