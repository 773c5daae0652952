import { ordersInForce } from "../../../battle/orders/in-force.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { BattleView } from "../../../battle/view.ts";
import { NAME_NOTES } from "../../surfaces/canvas/slots.ts";
import { SHIP_DESIGN_PANELS, SHIP_FIGHT_PANELS } from "../../surfaces/sheets/slots.ts";
import { TRACKER_ACTIONS, TRACKER_BADGES, TRACKER_TABS } from "../../surfaces/tracker/slots.ts";
import { START_SIDE_BUTTONS } from "../start/slots.ts";
import { ordersText } from "./describe.ts";
import { ordersInForcePanel, trainingPanel } from "./sheet.ts";
import { squadronControls } from "./start-window.ts";
import { orderActions, orderBadges, ordersTab } from "./tracker.ts";

function orderNotes(view: BattleView, ship: ShipId): string[] {
  const orders = view.ended ? [] : ordersInForce(view, ship);
  return orders.length > 0 ? [ordersText(orders)] : [];
}

export function registerOrders(): void {
  TRACKER_ACTIONS.add(10, orderActions);
  TRACKER_BADGES.add(30, orderBadges);
  TRACKER_TABS.add(30, ordersTab);
  SHIP_FIGHT_PANELS.add(50, ordersInForcePanel);
  SHIP_DESIGN_PANELS.add(20, trainingPanel);
  NAME_NOTES.add(10, orderNotes);
  START_SIDE_BUTTONS.add(10, squadronControls);
}
