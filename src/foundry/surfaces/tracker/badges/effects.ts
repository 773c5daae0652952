import { vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { listText, modifierText, t } from "../../../platform/words/words.ts";
import type { Badge, TrackerContext } from "../context.ts";

/** One badge for all the modifiers in effect on the ship. Its tooltip lists them. */
export function effectBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const effects = new Map(vesselOf(view, ship).effects.map((effect) => [`${effect.source} ${effect.station}`, effect]));
  if (effects.size === 0 || view.ended) return [];
  const hint = listText([...effects.values()].map(modifierText), "unit");
  return [{ text: t("tracker.effects", { count: effects.size }), tone: "good", hint }];
}
