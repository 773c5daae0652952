// Sailing orders, weighed by the exchange of fire that each would give.
import { previewOrders, type OrdersPreview } from "../battle/reports/orders-preview.ts";
import { sideStruck } from "../battle/space/sky.ts";
import { sheetOf, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { distance } from "../rules/flight/cell.ts";
import { recordOf, sum } from "../rules/numbers.ts";
import { orderName, ordersRefusal, type GivenOrder } from "../rules/orders/given.ts";
import { ORDERS } from "../rules/orders/orders.ts";
import { trainedOrders } from "../rules/orders/training.ts";
import { advice, type Advice } from "./advice.ts";
import { isFalling } from "./flying.ts";
import { intentOf } from "./intent.ts";
import { stanceOf } from "./stance.ts";
import { bestTargets } from "./targets.ts";

/** What a burden that the odds do not show is reckoned at, as a share of the damage that a turn deals and takes. */
const UNSEEN_BURDEN = 0.05;
/** Weapons that burn out are missed in every later turn. */
const BURNOUT_BURDEN = 1;
/** Within this many cells of the range and speed that it wants, a ship can take an order that limits its moves. */
const ON_STATION = 3;

function burdenOf({ order }: GivenOrder): number {
  const { risk, helm, fireStep } = ORDERS[order];
  if (risk?.costs === "burnout") return BURNOUT_BURDEN;
  return [risk, helm, fireStep === "last"].filter(Boolean).length * UNSEEN_BURDEN;
}

function needsHelm(view: Battle, ship: ShipId, foe: ShipId): boolean {
  const { mark, range } = intentOf(view, ship, foe);
  const { cell, vector } = vesselOf(view, ship);
  const { grid } = view.map;
  const off = Math.abs(distance(grid, cell, mark.cell) - range) + distance(grid, vector, mark.vector);
  return off > ON_STATION || isFalling(view, ship);
}

export function adviseOrders(view: Battle, ship: ShipId): Advice {
  const [foe] = bestTargets(view, ship, 1);
  if (foe === undefined) return advice({ type: "giveOrders", ship, orders: [] }, "noOrder");
  const sheet = sheetOf(view, ship);
  const flees = stanceOf(view, ship) === "flee";
  // The rest of a fleet has no part in the exchange, and would be copied for each order.
  const duel = { ...view, vessels: recordOf([ship, foe], (id) => vesselOf(view, id)) };
  const plain = previewOrders(duel, ship, foe, []);
  const balance = ({ dealt, taken }: OrdersPreview): number => (flees ? 0 : (dealt?.mean ?? 0)) - (taken?.mean ?? 0);
  const stakes = (plain.dealt?.mean ?? 0) + (plain.taken?.mean ?? 0);
  const gainOf = (orders: readonly GivenOrder[]): number => {
    const preview = previewOrders(duel, ship, foe, orders);
    const speed = flees ? preview.thrust - plain.thrust : 0;
    return balance(preview) - balance(plain) - sum(orders.map(burdenOf)) * stakes + speed;
  };

  const keepsHelm = needsHelm(view, ship, foe);
  const choices = trainedOrders(sheet)
    .filter((order) => !(keepsHelm && ORDERS[order].helm) || (flees && order === "emergencyThrust"))
    .map((order): GivenOrder =>
      ORDERS[order].names === "facing" ? { order, facing: sideStruck(view, foe, ship) } : { order },
    );
  const bestAfter = (given: { orders: GivenOrder[]; gain: number }): typeof given =>
    choices
      .map((choice) => [...given.orders, choice])
      .filter((orders) => !ordersRefusal(sheet, orders))
      .map((orders) => ({ orders, gain: gainOf(orders) }))
      .reduce((best, other) => (other.gain > best.gain ? other : best), given);
  const one = bestAfter({ orders: [], gain: 0 });
  // Only a talented crew can take a second.
  const { orders } = one.orders.length > 0 ? bestAfter(one) : one;

  const command = { type: "giveOrders", ship, orders } as const;
  const [order, second] = orders.map((given) => orderName(given.order));
  if (!order) return advice(command, "noOrder");
  return second ? advice(command, "twoOrders", { order, second }) : advice(command, "order", { order });
}
