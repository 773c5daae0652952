import { moveLimits } from "../../../../battle/flight/limits.ts";
import { damagedParts, fateOf } from "../../../../battle/reports/recap.ts";
import { sheetOf, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { sum } from "../../../../rules/numbers.ts";
import { listText, refusalText, t, valueText } from "../../../platform/words/words.ts";
import type { Badge, TrackerContext } from "../context.ts";

export function stateBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const { surprised, jumpsAt, thisTurn } = vesselOf(view, ship);
  const fate = fateOf(view, ship);
  const missiles = sum(view.salvos.filter(({ target }) => target === ship).map(({ mounts, count }) => mounts * count));
  const badges: Badge[] = [];
  if (fate !== "unharmed") {
    const hint = listText(damagedParts(sheetOf(view, ship)).map(valueText), "unit");
    const tone =
      fate === "damaged" ? "warn" : fate === "reserve" || fate === "aboard" || fate === "gone" ? "dim" : "bad";
    badges.push({ text: t(`fate.${fate}`), tone, hint });
  }
  if (view.ended) return badges;
  if (surprised && view.turn === 1)
    badges.push({ text: t("start.surprised"), tone: "warn", hint: t("start.surprisedHint") });
  const { refused } = moveLimits(view, ship);
  if (refused?.code === "tooHeavy")
    badges.push({ text: t("tracker.grounded"), tone: "bad", hint: refusalText(refused) });
  if (jumpsAt !== null) badges.push({ text: t("tracker.jumpsAt", { turn: jumpsAt }), tone: "accent" });
  if (missiles > 0) badges.push({ text: t("tracker.incoming", { missiles }), icon: "fa-rocket", tone: "bad" });
  if (thisTurn.sand > 0) badges.push({ text: t("tracker.sand"), tone: "dim" });
  return badges;
}
