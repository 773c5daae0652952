import { beamsOf, type Mount } from "../ship/mount.ts";
import type { Facing } from "../ship/protection.ts";
import type { Ship } from "../ship/ship.ts";
import { refusal, word, type Refusal, type Word } from "../words.ts";
import { areBarredTogether, ORDERS, type OrderId } from "./orders.ts";
import { drillsOf, ordersAtOnce } from "./training.ts";

/** An order as a captain gave it. */
export interface GivenOrder {
  readonly order: OrderId;
  /** Mounts, for an order by bank. Left out: every mount with a beam. */
  readonly banks?: readonly string[];
  readonly facing?: Facing;
}

export function orderName(id: OrderId): Word {
  return word(`order.${id}.name`);
}

export function coversMount({ order, banks }: GivenOrder, mount: Mount): boolean {
  return ORDERS[order].names !== "banks" || (banks?.includes(mount.id) ?? true);
}

function bankRefusal(ship: Ship, { banks }: GivenOrder): Refusal | null {
  const beamMounts = ship.mounts.filter((mount) => beamsOf(mount).length > 0).map(({ id }) => id);
  const named = banks ?? beamMounts;
  return named.length > 0 && named.every((id) => beamMounts.includes(id)) ? null : refusal("orderNeedsBeams");
}

/** Why a ship cannot be given one order, whatever goes with it. */
export function orderRefusal(ship: Ship, given: GivenOrder): Refusal | null {
  const { names, needs } = ORDERS[given.order];
  if (!drillsOf(ship).includes(given.order)) return refusal("orderUntrained", { order: orderName(given.order) });
  if (names === "facing" && !given.facing) return refusal("orderNeedsFacing");
  return needs?.(ship) ?? (names === "banks" ? bankRefusal(ship, given) : null);
}

/** Why a ship cannot be given these orders together. */
export function ordersRefusal(ship: Ship, orders: readonly GivenOrder[]): Refusal | null {
  for (const given of orders) {
    const fault = orderRefusal(ship, given);
    if (fault) return fault;
  }
  if (orders.length > ordersAtOnce(ship)) return refusal(ordersAtOnce(ship) === 1 ? "oneOrderOnly" : "twoOrdersOnly");
  const [first, second] = orders;
  if (!first || !second || (first.order !== second.order && !areBarredTogether(first.order, second.order))) return null;
  return refusal("ordersBarred", { first: orderName(first.order), second: orderName(second.order) });
}
