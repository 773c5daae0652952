// Runs a battle on for as long as the autopilot has the next word.
import { apply, attempt, type Applied } from "../battle/apply.ts";
import type { Command } from "../battle/commands.ts";
import type { Decision } from "../battle/decision.ts";
import type { BattleEvent } from "../battle/event.ts";
import { unveiled } from "../battle/hunt/veil.ts";
import { findVessel, vesselOf } from "../battle/roster.ts";
import type { Battle, ShipId, SideId } from "../battle/state.ts";
import { waitsOf } from "../battle/turn/waiting.ts";
import { view, type BattleView } from "../battle/view.ts";
import type { Dice } from "../rules/dice/dice.ts";
import type { Station } from "../rules/ship/crew.ts";
import type { Advice, Player } from "./advice.ts";
import { autopilot } from "./autopilot.ts";
import type { Stall } from "./stall.ts";
import { strandedShips } from "./stance.ts";

export interface Crewing {
  /** Whether a station is the autopilot's. */
  plays(ship: ShipId, station: Station): boolean;
  /** Who plays a side, if not the autopilot. */
  playerOf?(side: SideId): Player | undefined;
  /** The answer to a decision that is the GM's. Without one, play stops there. */
  referee?(battle: Battle, decision: Decision): Command | null;
}

/** What the autopilot does next, chosen from its side's view, or `null` when it is somebody else's go. */
export function nextAdvice(state: Battle, crewing: Crewing): Advice | null {
  if (state.ended) return null;
  const battle = unveiled(state);
  const views = new Map<SideId, BattleView>();
  const seatOf = (ship: ShipId): [Player, BattleView] => {
    const { side } = vesselOf(battle, ship);
    const seen = views.get(side) ?? view(battle, side);
    views.set(side, seen);
    return [crewing.playerOf?.(side) ?? autopilot, seen];
  };
  const errandOf = (ship: ShipId): Advice | null => {
    if (!crewing.plays(ship, "captain")) return null;
    const [player, seen] = seatOf(ship);
    return player.errand(seen, ship);
  };

  for (const decision of battle.pending) {
    const { ship, stations } = decision;
    if (ship !== null && stations.length > 0) {
      if (!stations.every((station) => crewing.plays(ship, station))) continue;
      const [player, seen] = seatOf(ship);
      return player.decide(seen, decision);
    }
    const command = crewing.referee?.(battle, decision);
    if (command) return { command, reason: { code: "referee", values: {} } };
  }
  if (battle.pending.length > 0) return null;

  // No phase waits for a stranded ship, so its captain speaks up while the others move.
  for (const ship of battle.phase === "move" ? strandedShips(battle) : []) {
    const errand = errandOf(ship);
    if (errand) return errand;
  }
  for (const ship of battle.queue[0] ?? []) {
    // Most of a fleet that moves together has often moved already.
    if (battle.phase === "move" && findVessel(battle, ship)?.thisTurn.moved) continue;
    const waits = waitsOf(battle, ship);
    const errand = waits.length > 0 && errandOf(ship);
    if (errand) return errand;
    const [first, ...rest] = waits.filter(({ station }) => crewing.plays(ship, station));
    if (!first) continue;
    const [player, seen] = seatOf(ship);
    return player.answer(seen, [first, ...rest.filter(({ action }) => action === first.action)]);
  }
  return null;
}

export interface Played extends Applied {
  /** Play stopped early, at a command that was refused. All that came before it stands. */
  readonly stall?: Stall;
}

/** Plays until somebody else has a choice, `stops` says so, or a command is refused. */
export function playOn(start: Battle, dice: Dice, crewing: Crewing, stops: (battle: Battle) => boolean): Played {
  let state = start;
  const events: BattleEvent[] = [];
  while (!stops(state)) {
    const next = attempt(() => nextAdvice(state, crewing));
    if (!next) break;
    const outcome = "refusal" in next ? next : apply(state, next.command, dice);
    if ("refusal" in outcome) {
      const ship = "command" in next && "ship" in next.command ? next.command.ship : null;
      return { state, events, stall: { ship, refusal: outcome.refusal } };
    }
    state = outcome.state;
    events.push(...outcome.events);
  }
  return { state, events };
}
