import { vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { modifierText, t } from "../../../platform/words/words.ts";
import type { Badge, TrackerContext } from "../context.ts";

/** One mark for all that the ship carries, spelled out on hover. */
export function effectBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const effects = new Map(vesselOf(view, ship).effects.map((effect) => [`${effect.source} ${effect.station}`, effect]));
  if (effects.size === 0 || view.ended) return [];
  const hint = [...effects.values()].map(modifierText).join(", ");
  return [{ text: t("tracker.effects", { count: effects.size }), tone: "good", hint }];
}
