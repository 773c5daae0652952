// What the orders in force do to a ship. The rest of the battle asks here, and never names an order.
import type { MoveLimits } from "../../rules/flight/maneuver.ts";
import { modifier, type AttackAspect, type Modifier } from "../../rules/modifier.ts";
import { coversMount, orderName, type GivenOrder } from "../../rules/orders/given.ts";
import { reachOf, type Aspects, type SailingOrder } from "../../rules/orders/order.ts";
import { ORDERS } from "../../rules/orders/orders.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import { hasComponent, type ComponentKind } from "../../rules/ship/ship.ts";
import type { ModifierSource } from "../../rules/text-keys.ts";
import { isLaunched } from "../../rules/weapons/weapon.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import type { Engagement } from "../fire/modifiers.ts";
import { isActive, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

export type FireStep = "first" | "normal" | "last";

/** An order lapses while the ship lacks what it needs, such as thrust to evade with. */
export function ordersInForce(battle: Battle, id: ShipId, turn = battle.turn): readonly GivenOrder[] {
  const { now, next } = vesselOf(battle, id).orders;
  const given = turn === battle.turn ? now : turn === battle.turn + 1 ? next : [];
  return given.length === 0 ? given : given.filter(({ order }) => !ORDERS[order].needs?.(sheetOf(battle, id)));
}

/** What will hold next: the orders passed to the crew, or else those written. A ship that is out of the fight has none. */
export function comingOrders(battle: Battle, id: ShipId): readonly GivenOrder[] {
  if (battle.ended || !isActive(battle, id)) return [];
  const { next, written } = vesselOf(battle, id).orders;
  return battle.phase === "orders" || next.length === 0 ? (written ?? []) : next;
}

function orderWith(battle: Battle, id: ShipId, has: (order: SailingOrder) => unknown): GivenOrder | undefined {
  return ordersInForce(battle, id).find(({ order }) => has(ORDERS[order]));
}

export function holdFireRefusal(battle: Battle, id: ShipId): Refusal | null {
  const given = orderWith(battle, id, ({ holdsFire }) => holdsFire);
  return given ? refusal("orderHoldsFire", { order: orderName(given.order) }) : null;
}

/** Why a ship may not lock on or use its radar. */
export function activeSensorRefusal(battle: Battle, id: ShipId): Refusal | null {
  const given = orderWith(battle, id, ({ passive }) => passive);
  return given ? refusal("orderIsPassive", { order: orderName(given.order) }) : null;
}

export function fireStepOf(battle: Battle, id: ShipId): FireStep {
  const given = orderWith(battle, id, ({ fireStep }) => fireStep);
  return (given && ORDERS[given.order].fireStep) ?? "normal";
}

export function isRamming(battle: Battle, id: ShipId): boolean {
  return orderWith(battle, id, ({ rams }) => rams) !== undefined;
}

function canUse(battle: Battle, id: ShipId, gear: ComponentKind, turn = battle.turn): boolean {
  if (!hasComponent(sheetOf(battle, id), gear)) return false;
  return !ordersInForce(battle, id, turn).some(({ order }) => ORDERS[order].barsGear === gear);
}

/** A ship's limits under its orders and with its gear. */
export function orderedLimits(battle: Battle, id: ShipId, turn: number, limits: MoveLimits): MoveLimits {
  const stalled = vesselOf(battle, id).orders.stalledIn === turn;
  const own = {
    thrust: stalled ? 0 : limits.thrust,
    steps: limits.steps,
    deadAhead: limits.deadAhead,
    pivots: canUse(battle, id, "overthrusters", turn) ? 1 : 0,
  };
  return ordersInForce(battle, id, turn).reduce<MoveLimits>((now, { order }) => ORDERS[order].helm?.(now) ?? now, own);
}

function asModifiers(source: ModifierSource, { order }: GivenOrder, aspects: Aspects = {}): Modifier[] {
  return (Object.entries(aspects) as [AttackAspect, number][]).flatMap(([aspect, value]) =>
    modifier(source, aspect, value, { order: orderName(order) }),
  );
}

function outgoing(battle: Battle, { ship, mount, weapon, band }: Engagement): Modifier[] {
  const isMissile = isLaunched(weapon);
  return (
    ordersInForce(battle, ship)
      .filter((given) => (isMissile ? ORDERS[given.order].names !== "banks" : coversMount(given, mount)))
      .flatMap((given) => asModifiers("order", given, ORDERS[given.order].outgoing?.(reachOf(band))))
      // Missiles take only an order's penalties: they strike outside the fire phase, so firing last costs them nothing.
      .filter(({ value }) => !isMissile || value < 0)
  );
}

/** TDAR follows one ship a turn: the first that is fired on. */
function tdar(battle: Battle, { ship, target, weapon }: Engagement): Modifier[] {
  const [designated = target] = vesselOf(battle, ship).thisTurn.firedAt;
  return modifier(
    "tdar",
    "attack",
    !isLaunched(weapon) && designated === target && canUse(battle, ship, "tdar") ? 1 : 0,
  );
}

export function orderModifiers(battle: Battle, engagement: Engagement, struck: Facing): Modifier[] {
  const reach = reachOf(engagement.band);
  const incoming = ordersInForce(battle, engagement.target).flatMap((given) =>
    asModifiers("targetOrder", given, ORDERS[given.order].incoming?.(reach, struck, given.facing)),
  );
  return [...outgoing(battle, engagement), ...incoming, ...tdar(battle, engagement)];
}
