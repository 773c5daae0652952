import type { Odds } from "../../rules/fire/model.ts";
import { sum } from "../../rules/numbers.ts";
import { combatRating } from "../../rules/orders/combat-rating.ts";
import type { GivenOrder } from "../../rules/orders/given.ts";
import { isRefusal } from "../../rules/words.ts";
import { oddsOf, planFire } from "../fire/plan.ts";
import { moveLimits } from "../flight/limits.ts";
import { NEW_TURN, NO_ORDERS } from "../state/initial.ts";
import { isActive, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId, SideId, Vessel } from "../state/state.ts";

/** An exchange of fire with one enemy from where both stand now. `null` is no shot. */
export interface OrdersPreview {
  readonly dealt: Odds | null;
  readonly taken: Odds | null;
  readonly thrust: number;
}

/** What a turn under these orders would look like, as if no mount had fired yet. */
export function previewOrders(
  battle: Battle,
  id: ShipId,
  enemy: ShipId | null,
  orders: readonly GivenOrder[],
): OrdersPreview {
  const fresh = (vessel: Vessel): Vessel => {
    const { thrusted, sand, steps } = vessel.thisTurn;
    return { ...vessel, thisTurn: { ...NEW_TURN, thrusted, sand, steps } };
  };
  const vessels = {
    ...battle.vessels,
    [id]: { ...fresh(vesselOf(battle, id)), orders: { ...NO_ORDERS, now: orders } },
  };
  if (enemy !== null) vessels[enemy] = fresh(vesselOf(battle, enemy));
  const supposed = { ...battle, vessels };
  const shot = (ship: ShipId | null, target: ShipId | null): Odds | null => {
    const plan = ship !== null && target !== null ? planFire(supposed, { ship, target }) : null;
    return plan && !isRefusal(plan) ? oddsOf(supposed, plan) : null;
  };
  return { dealt: shot(id, enemy), taken: shot(enemy, id), thrust: moveLimits(supposed, id).thrust };
}

/** The combat rating of a side's ships that are in the fight, as far as the view shows them. */
export function sideRating(battle: Battle, side: SideId): number {
  const ships = battle.order.filter((id) => vesselOf(battle, id).side === side && isActive(battle, id));
  return sum(ships.map((id) => combatRating(sheetOf(battle, id))));
}
