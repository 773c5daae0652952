import { moveLimits } from "../../../../battle/flight/limits.ts";
import { damagedParts, fateOf } from "../../../../battle/reports/recap.ts";
import { canShipsHide } from "../../../../battle/state/questions.ts";
import { isActive, sheetOf, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { sum } from "../../../../rules/numbers.ts";
import { isUnmanned } from "../../../../rules/ship/crew.ts";
import { mannedMounts } from "../../../../rules/ship/manning.ts";
import { shortfallsOf, type Shortfall } from "../../../../rules/ship/shortfalls.ts";
import { listText, refusalText, t, valueText } from "../../../platform/words/words.ts";
import type { Badge, TrackerContext } from "../context.ts";

/** Of these a part can be lost. */
const GRADED = ["thrust", "mounts", "jump", "screens"] as const;

export function shortfallText({ ability, now, built }: Shortfall): string {
  const graded = now > 0 && GRADED.find((each) => each === ability);
  return graded ? t(`tracker.left.${graded}`, { now, built }) : t(`tracker.lost.${ability}`);
}

/** What the ship can no longer do. It is only "Damaged" when the damage has cost it nothing. */
function damageBadges(view: BattleView, ship: ShipId): Badge[] {
  const [fate, sheet] = [fateOf(view, ship), sheetOf(view, ship)];
  const parts = listText(damagedParts(sheet).map(valueText), "unit");
  const hint = parts && t("tracker.damagedParts", { parts });
  const isSaid = ({ ability, now }: Shortfall): boolean =>
    now === 0 && ability === (fate === "disarmed" ? "mounts" : fate === "adrift" ? "thrust" : null);
  const lost = (isActive(view, ship) ? shortfallsOf(sheet) : [])
    .filter((each) => !isSaid(each))
    .map((each): Badge => ({ text: shortfallText(each), tone: each.now === 0 ? "bad" : "warn", hint }));
  if (fate === "unharmed" || (fate === "damaged" && lost.length > 0)) return lost;
  const tone = fate === "damaged" ? "warn" : fate === "reserve" || fate === "aboard" || fate === "gone" ? "dim" : "bad";
  return [{ text: t(`fate.${fate}`), tone, hint }, ...lost];
}

/** The empty stations that cost the ship a whole phase, which would otherwise pass it by without a word. */
function manningBadges(view: BattleView, ship: ShipId): Badge[] {
  if (!isActive(view, ship)) return [];
  const sheet = sheetOf(view, ship);
  const lacks = [
    isUnmanned(sheet, "pilot") && "pilot",
    sheet.mounts.length > 0 && mannedMounts(sheet).length === 0 && "gunners",
    isUnmanned(sheet, "sensors") && canShipsHide(view.switches) && "sensors",
  ] as const;
  return lacks.flatMap((each) =>
    each ? [{ text: t(`tracker.unmanned.${each}`), tone: "warn", hint: t("tracker.unmanned.hint") }] : [],
  );
}

export function stateBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const { surprised, jumpsAt, thisTurn } = vesselOf(view, ship);
  const missiles = sum(view.salvos.filter(({ target }) => target === ship).map(({ mounts, count }) => mounts * count));
  const badges = damageBadges(view, ship);
  if (view.ended) return badges;
  badges.push(...manningBadges(view, ship));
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
