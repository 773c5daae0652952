import { landedOn } from "../../../../battle/flight/sky.ts";
import { ordersInForce } from "../../../../battle/orders/in-force.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { ordersText } from "../../../features/orders/describe.ts";
import { t } from "../../../platform/words/words.ts";
import { RANKS, type Overlay, type ShipMark } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";

const LONGEST_NAME = 24;

function stateOf(view: BattleView, { vessel, wreck }: ShipMark): string | null {
  if (wreck) return t(`wreck.${wreck}`);
  if (vessel.status === "surrendered") return t("canvas.state.surrendered");
  if (landedOn(view, vessel.id)) return t("canvas.state.landed");
  const orders = view.ended ? [] : ordersInForce(view, vessel.id);
  const rolled = vessel.rolled ? t("canvas.state.rolled") : null;
  if (orders.length === 0) return rolled;
  return rolled ? `${ordersText(orders)}, ${rolled}` : ordersText(orders);
}

export const names: Overlay = {
  id: "names",
  toggle: { icon: "fa-solid fa-tag", on: true },
  draw(pen, { view, ships, focus }) {
    for (const ship of ships) {
      if (!ship.onScene) continue;
      const whole = ship.sheet.name;
      const name = whole.length > LONGEST_NAME ? `${whole.slice(0, LONGEST_NAME - 1)}…` : whole;
      const state = stateOf(view, ship);
      pen.label({
        text: state ? `${name} (${state})` : name,
        at: ship.at,
        color: ship.wreck ? COLORS.dim : ship.livery.color,
        clear: ship.radius * 1.18 + 2,
        rank: ship === focus ? RANKS.focus : RANKS.ship,
      });
    }
  },
};
