// Sailing orders in the tracker.
import { comingOrders, ordersInForce } from "../../../battle/orders/in-force.ts";
import { ordersTakeHold } from "../../../battle/orders/writing.ts";
import { sideRating } from "../../../battle/reports/orders-preview.ts";
import { isActive, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { knowsSide } from "../../../battle/view.ts";
import { combatRating } from "../../../rules/orders/combat-rating.ts";
import { isUnmanned } from "../../../rules/ship/crew.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { mayAct } from "../../session/battle/authority.ts";
import type { Badge, Row, ShipContext, TrackerContext, TrackerTab } from "../../surfaces/tracker/context.ts";
import { orderButton, pickerButton, quickOrders } from "./buttons.ts";
import { ordersHint, ordersText } from "./describe.ts";
import { shipsToOrder, fleetTable } from "./fleet-table.ts";

export function orderActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  if (shipContext.awaited("giveOrders").length === 0) return [];
  const fleet = shipsToOrder(tracker);
  if (fleet.length > 1) return [fleetTable(shipContext, fleet)];
  const controls: Button[] = [
    { ...orderButton(tracker, ship, null), variant: "primary" },
    ...quickOrders(view, ship).map((order) => orderButton(tracker, ship, order)),
    pickerButton(ship, "go"),
  ];
  return [{ label: t("orders.forTurn", { turn: ordersTakeHold(view, ship) }), controls }];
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

function shipRow({ view, battle }: TrackerContext, ship: ShipId): Row {
  const sheet = sheetOf(view, ship);
  const { side, orders } = vesselOf(view, ship);
  const { standing, written } = orders;
  const isOurs = knowsSide(view, view.viewer, side);
  return {
    text: t("orders.shipLine", {
      ship: sheet.name,
      quality: t(`crewQuality.${sheet.crewQuality}`),
      rating: combatRating(sheet),
    }),
    notes: standing && written ? [t("orders.standingIs", { orders: ordersText(written) })] : [],
    controls:
      isOurs && !isUnmanned(sheet, "captain") && mayAct(ship, "captain", battle) ? [pickerButton(ship, "panel")] : [],
  };
}

export const ordersTab: TrackerTab = {
  id: "orders",
  icon: "fa-bullhorn",
  shows: ({ view }) => view.switches.sailingOrders && !view.ended,
  *rows(tracker) {
    const { view } = tracker;
    for (const { id: side, name } of view.sides) {
      yield { label: t("orders.sideRating", { side: name, rating: sideRating(view, side) }) };
      for (const ship of view.order)
        if (vesselOf(view, ship).side === side && isActive(view, ship)) yield shipRow(tracker, ship);
    }
  },
};
