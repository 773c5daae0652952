// The buttons that give an order from the tracker.
import { sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { orderRefusal } from "../../../rules/orders/given.ts";
import { ORDERS, type OrderId } from "../../../rules/orders/orders.ts";
import { trainedOrders } from "../../../rules/orders/training.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { refusalText, t } from "../../platform/words/words.ts";
import type { TrackerContext } from "../../surfaces/tracker/context.ts";
import { ordersHint, ordersText, previewLines } from "./describe.ts";
import { openOrders } from "./picker.ts";

export function pickerButton(ship: ShipId, where: string): Button {
  return {
    key: `orders:${where}:${ship}`,
    label: t("orders.choose"),
    icon: "fa-bullhorn",
    press: () => openOrders(ship),
  };
}

/** An order that needs nothing named is one click. */
export function quickOrders(view: Battle, ship: ShipId): OrderId[] {
  return trainedOrders(sheetOf(view, ship)).filter((order) => !ORDERS[order].names);
}

/**
 * `null` is no order. One that takes the place of a standing order stands too. One that the ship can no longer obey
 * keeps its button, so that the others do not move.
 */
export function orderButton({ view, send }: TrackerContext, ship: ShipId, order: OrderId | null): Button {
  const orders = order ? [{ order }] : [];
  const { standing } = vesselOf(view, ship).orders;
  const refused = order && orderRefusal(sheetOf(view, ship), { order });
  return {
    key: `order:${ship}:${order ?? "none"}`,
    label: ordersText(orders),
    ...(refused
      ? { whyDisabled: refusalText(refused) }
      : order && { hint: [ordersHint(orders), ...previewLines(view, ship, orders)].join(" ") }),
    press: () => send({ type: "giveOrders", ship, orders, standing }),
  };
}
