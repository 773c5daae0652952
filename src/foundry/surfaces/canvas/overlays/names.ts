import { landedOn } from "../../../../battle/space/sky.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { shortName } from "../../../platform/words/short-names.ts";
import { listText, t } from "../../../platform/words/words.ts";
import { RANKS, type Overlay, type ShipMark } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { NAME_NOTES } from "../slots.ts";

function stateOf(view: BattleView, { vessel, wreck }: ShipMark): string | null {
  if (wreck) return t(`wreck.${wreck}`);
  if (vessel.status === "surrendered") return t("canvas.state.surrendered");
  if (landedOn(view, vessel.id)) return t("canvas.state.landed");
  const notes = NAME_NOTES.parts.flatMap((provide) => provide(view, vessel.id));
  if (vessel.rolled) notes.push(t("canvas.state.rolled"));
  return notes.length > 0 ? listText(notes, "unit") : null;
}

export const names: Overlay = {
  id: "names",
  toggle: { icon: "fa-solid fa-tag", on: true },
  draw(pen, { view, ships, focus }) {
    for (const ship of ships) {
      if (!ship.onScene) continue;
      const name = shortName(ship.sheet.name);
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
