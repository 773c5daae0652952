// The buttons that give an order from the tracker.
import { sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { orderRefusal } from "../../../rules/orders/given.ts";
import { ORDERS, type OrderId } from "../../../rules/orders/orders.ts";
import { trainedOrders } from "../../../rules/orders/training.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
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
  const sheet = sheetOf(view, ship);
  return trainedOrders(sheet).filter((order) => !ORDERS[order].names && !orderRefusal(sheet, { order }));
}

/** `null` is no order. One that takes the place of a standing order stands too. */
export function orderButton({ view, send }: TrackerContext, ship: ShipId, order: OrderId | null): Button {
  const orders = order ? [{ order }] : [];
  const { standing } = vesselOf(view, ship).orders;
  return {
    key: `order:${ship}:${order ?? "none"}`,
    label: ordersText(orders),
    hint: order ? [ordersHint(orders), ...previewLines(view, ship, orders)].join(" ") : undefined,
    press: () => send({ type: "giveOrders", ship, orders, standing }),
  };
}
