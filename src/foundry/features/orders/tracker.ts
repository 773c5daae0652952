// Sailing orders in the tracker.
import { comingOrders, ordersInForce } from "../../../battle/orders/in-force.ts";
import { ordersTakeHold } from "../../../battle/orders/writing.ts";
import { sideRating } from "../../../battle/reports/orders-preview.ts";
import { isActive, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { knowsSide } from "../../../battle/view.ts";
import { combatRating } from "../../../rules/orders/combat-rating.ts";
import { orderRefusal } from "../../../rules/orders/given.ts";
import { ORDERS } from "../../../rules/orders/orders.ts";
import { trainedOrders } from "../../../rules/orders/training.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { mayAct } from "../../session/battle/authority.ts";
import type { Badge, Row, ShipContext, TrackerContext, TrackerTab } from "../../surfaces/tracker/context.ts";
import { drillWords, ordersHint, ordersText, previewLines } from "./describe.ts";
import { openOrders } from "./picker.ts";

function pickerButton(ship: ShipId, where: string): Button {
  return {
    key: `orders:${where}:${ship}`,
    label: t("orders.choose"),
    icon: "fa-bullhorn",
    press: () => openOrders(ship),
  };
}

/** An order that needs nothing named is one click. */
export function orderActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  if (shipContext.awaited("giveOrders").length === 0) return [];
  const sheet = sheetOf(view, ship);
  const quick = trainedOrders(sheet)
    .filter((order) => !ORDERS[order].names && !orderRefusal(sheet, { order }))
    .map((order): Button => ({
      key: `order:${ship}:${order}`,
      label: drillWords(order).name,
      hint: [ordersHint([{ order }]), ...previewLines(view, ship, [{ order }])].join(" "),
      press: () => tracker.send({ type: "giveOrders", ship, orders: [{ order }] }),
    }));
  const none: Button = {
    key: `order:${ship}:none`,
    label: t("orders.none"),
    variant: "primary",
    press: () => tracker.send({ type: "giveOrders", ship, orders: [] }),
  };
  return [
    {
      label: t("orders.forTurn", { turn: ordersTakeHold(view, ship) }),
      controls: [none, ...quick, pickerButton(ship, "go")],
    },
  ];
}

export function orderBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  if (view.ended) return [];
  const now = ordersInForce(view, ship);
  const coming = comingOrders(view, ship);
  const badges: Badge[] = [];
  if (now.length > 0)
    badges.push({ text: ordersText(now), icon: "fa-bullhorn", tone: "accent", hint: ordersHint(now) });
  if (coming.length > 0 && ordersText(coming) !== ordersText(now)) {
    badges.push({
      text: t("orders.coming", { orders: ordersText(coming) }),
      icon: "fa-lock",
      tone: "dim",
      hint: t("orders.comingHint"),
    });
  }
  return badges;
}

export const ordersTab: TrackerTab = {
  id: "orders",
  icon: "fa-bullhorn",
  shows: ({ view }) => view.switches.sailingOrders && !view.ended,
  rows: ({ view, battle }) =>
    view.sides.flatMap(({ id: side, name }): Row[] => [
      { label: t("orders.sideRating", { side: name, rating: sideRating(view, side) }) },
      ...view.order
        .filter((ship) => vesselOf(view, ship).side === side && isActive(view, ship))
        .map((ship): Row => {
          const sheet = sheetOf(view, ship);
          const { standing, written } = vesselOf(view, ship).orders;
          const isOurs = knowsSide(view, view.viewer, side);
          return {
            text: t("orders.shipLine", {
              ship: sheet.name,
              quality: t(`crewQuality.${sheet.crewQuality}`),
              rating: combatRating(sheet),
            }),
            notes: standing && written ? [t("orders.standingIs", { orders: ordersText(written) })] : [],
            controls: isOurs && mayAct(ship, "captain", battle) ? [pickerButton(ship, "panel")] : [],
          };
        }),
    ]),
};
