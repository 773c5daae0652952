// Sailing orders on the ship's sheet.
import { comingOrders, ordersInForce } from "../../../battle/orders/in-force.ts";
import { findVessel, isActive } from "../../../battle/state/roster.ts";
import { isOutOfBattle } from "../../../battle/state/state.ts";
import { combatRating } from "../../../rules/orders/combat-rating.ts";
import { drillsOf } from "../../../rules/orders/training.ts";
import { t } from "../../platform/words/words.ts";
import { mayActOn } from "../../session/act.ts";
import type { Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";
import { drillWords, ordersHint, ordersText } from "./describe.ts";
import { openOrders } from "./picker.ts";
import { openTraining } from "./training.ts";

export const ordersInForcePanel: Panel<ShipState> = {
  template: "orders/in-force",
  place: "side",
  context({ actor, view, id, rules }) {
    if (!rules.sailingOrders || isOutOfBattle(view) || !findVessel(view, id)) return null;
    const now = ordersInForce(view, id);
    const coming = comingOrders(view, id);
    return {
      now: ordersText(now),
      effect: ordersHint(now),
      next: coming.length > 0 && t("orders.coming", { orders: ordersText(coming) }),
      mayOrder: isActive(view, id) && mayActOn(actor, "captain"),
    };
  },
  actions: { openOrders: ({ id }) => openOrders(id) },
};

/** Shown whatever the rules in force, since a crew is trained before any battle. */
export const trainingPanel: Panel<ShipState> = {
  template: "orders/training",
  place: "side",
  context: ({ ship }) => ({
    quality: t(`crewQuality.${ship.crewQuality}`),
    rating: combatRating(ship),
    drills: drillsOf(ship).map(drillWords),
  }),
  actions: { openTraining: ({ actor }) => openTraining([actor]) },
};
