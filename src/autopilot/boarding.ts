// When the autopilot boards, and how it fights a boarding.
import { beatenBy, boardBeatenRefusal, dockingWith, dockRefusal } from "../battle/boarding/dock.ts";
import { WAYS_OUT } from "../battle/boarding/quick.ts";
import { chanceOfTaking, losesNerve, roleOf } from "../battle/boarding/standing.ts";
import type { DecisionOf } from "../battle/state/decision.ts";
import { hasSpent, nameOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { advice, type Advice } from "./advice.ts";
import { isAdrift } from "./stance.ts";
import { bestTargets } from "./targets.ts";

const GOOD_ODDS = 0.4;

export function isWorthBoarding(view: Battle, ship: ShipId, target: ShipId): boolean {
  return chanceOfTaking(view, ship, target) >= GOOD_ODDS;
}

function boarding(view: Battle, type: "dock" | "boardBeaten", ship: ShipId, target: ShipId): Advice | null {
  // Boarders whom the GM has called back do not try again at once.
  if (hasSpent(view, ship, dockingWith(target)) || !isWorthBoarding(view, ship, target)) return null;
  const chance = Math.round(chanceOfTaking(view, ship, target) * 100);
  return advice({ type, ship, target }, "board", { target: nameOf(view, target), chance });
}

export function adviseDocking(view: Battle, ship: ShipId): Advice | null {
  const [target] = bestTargets(view, ship, 1);
  if (target === undefined || !isAdrift(view, target) || dockRefusal(view, ship, target)) return null;
  return boarding(view, "dock", ship, target);
}

/** Once the fight is won, a boarder takes what it can before the battle ends. */
export function advisePrize(view: Battle, ship: ShipId): Advice | null {
  for (const target of beatenBy(view, ship)) {
    const advised = boarding(view, "boardBeaten", ship, target);
    if (advised && !boardBeatenRefusal(view, ship, target)) return advised;
  }
  return null;
}

export function adviseRound(view: Battle, decision: DecisionOf<"boardingRound">): Advice {
  const role = roleOf(decision, decision.ship);
  const option = losesNerve(view, decision, role) ? WAYS_OUT[role] : "fightOn";
  return advice({ type: "decide", decision: decision.id, option }, `decide.${option}`);
}
