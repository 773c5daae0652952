import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { orderName, ordersRefusal, type GivenOrder } from "../../rules/orders/given.ts";
import { ORDER_IDS } from "../../rules/orders/orders.ts";
import { isEfficient, trainedOrders } from "../../rules/orders/training.ts";
import { unmannedRefusal } from "../../rules/ship/manning.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { word, type Values } from "../../rules/words.ts";
import { atStation, commandRule, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { NO_ORDERS } from "../state/initial.ts";
import type { Phase } from "../state/phase.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { activeShips, isActive, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";

/** A ship's orders, at each stage from being written to being in force. */
export interface OrderBook {
  readonly now: readonly GivenOrder[];
  /** Passed to the crew, and in force next turn. */
  readonly next: readonly GivenOrder[];
  /** To be passed to the crew when an orders phase ends; `null` while the captain has yet to say. */
  readonly written: readonly GivenOrder[] | null;
  /** What is written stays so from turn to turn. */
  readonly standing: boolean;
  /** The turn in which the strained drive gives no thrust. */
  readonly stalledIn: number | null;
}

/** Others see the orders in force, and whether the captain is still being waited for. */
export function ordersFromOutside(book: OrderBook): OrderBook {
  return book === NO_ORDERS ? book : { ...book, next: [], written: book.written && [], standing: false };
}

export function changeOrders(draft: Draft, id: ShipId, change: Partial<OrderBook>): void {
  draft.vessel(id, { orders: { ...vesselOf(draft.battle, id).orders, ...change } });
}

/** The turn from which an order written now would hold. One written after the orders phase waits for the next. */
export function ordersTakeHold(battle: Battle, id: ShipId): number {
  return battle.turn + (battle.phase === "orders" ? 0 : 1) + (isEfficient(sheetOf(battle, id)) ? 0 : 1);
}

/** The values for an event that names up to two orders. */
function orderNames([first, second]: readonly GivenOrder[]): Values {
  return { first: first ? orderName(first.order) : word("none"), ...(second && { second: orderName(second.order) }) };
}

function oneOrTwo(orders: readonly GivenOrder[]): "one" | "two" {
  return orders.length > 1 ? "two" : "one";
}

const GIVEN = v.object({
  order: v.picklist(ORDER_IDS),
  banks: v.optional(v.pipe(v.array(ID), v.maxLength(LIMITS.mountsPerShip), v.readonly())),
  facing: v.optional(v.picklist(FACINGS)),
});

/** An empty list is "no order". It may be written again until the orders phase ends. */
export const giveOrders = commandRule({
  schema: v.object({
    ship: ID,
    orders: v.pipe(v.array(GIVEN), v.maxLength(ORDER_IDS.length)),
    standing: v.optional(v.boolean()),
  }),
  authority: (_, { ship }) => atStation(ship, "captain"),
  run(draft, { ship, orders, standing = false }) {
    const { battle } = draft;
    const sheet = sheetOf(battle, ship);
    if (!battle.switches.sailingOrders || isOutOfBattle(battle)) refuse("ordersOff");
    if (!isActive(battle, ship)) refuse("outOfFight", { ship: sheet.name });
    refuseIf((orders.length > 0 ? unmannedRefusal(sheet, "captain") : null) ?? ordersRefusal(sheet, orders));
    changeOrders(draft, ship, { written: orders, standing });
    const values = { ...orderNames(orders), ship: sheet.name, turn: ordersTakeHold(battle, ship) };
    draft.tell(ship, `ordersWritten.${orders.length > 0 ? oneOrTwo(orders) : "none"}`, values, { quiet: true });
  },
});

function passToCrew(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  const { now, written, standing } = vesselOf(battle, id).orders;
  // A standing order lapses while there is no captain to pass it on.
  const given = unmannedRefusal(sheetOf(battle, id), "captain") ? [] : (written ?? []);
  const passed = isEfficient(sheetOf(battle, id)) ? { now: given, next: [] } : { now, next: given };
  changeOrders(draft, id, { ...passed, written: standing ? written : null });
  if (passed.now.length === 0) return;
  const values = { ...orderNames(passed.now), ship: nameOf(battle, id) };
  draft.emit(`ordersInForce.${oneOrTwo(passed.now)}`, values, { ship: id, quiet: true });
}

export const ordersPhase: Phase = {
  id: "orders",

  begin(draft) {
    const { battle } = draft;
    if (!battle.switches.sailingOrders) return;
    for (const id of battle.order) {
      changeOrders(draft, id, { now: isActive(battle, id) ? vesselOf(battle, id).orders.next : [], next: [] });
    }
  },

  groups: (battle) => (battle.switches.sailingOrders ? [activeShips(battle)] : []),

  choices(battle, id) {
    const ship = sheetOf(battle, id);
    if (unmannedRefusal(ship, "captain")) return [];
    const writes = vesselOf(battle, id).orders.written === null && trainedOrders(ship).length > 0;
    return writes && isActive(battle, id) ? [{ station: "captain", action: "giveOrders" }] : [];
  },

  finish(draft, group) {
    for (const id of group) passToCrew(draft, id);
  },
};
