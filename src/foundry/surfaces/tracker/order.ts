// The ships in initiative order.
import { initiativeReason } from "../../../battle/flight/initiative.ts";
import { chosenEnemy, closingSpeed } from "../../../battle/space/foes.ts";
import {
  areAllies,
  isAboardCarrier,
  isActive,
  isBeaten,
  isPresent,
  nameOf,
  rangeBetween,
  sheetOf,
  vesselOf,
} from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { BattleView } from "../../../battle/view.ts";
import { rangeBand } from "../../../rules/fire/range.ts";
import { ratingsOf } from "../../../rules/ship/ratings.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { nameParts, type NameParts } from "../../platform/words/short-names.ts";
import { listText, plural, t } from "../../platform/words/words.ts";
import { actorOf } from "../../session/battle/client.ts";
import { chooseTarget, chosenTarget } from "../../session/battle/target.ts";
import { sideMarking } from "../canvas/drawing/chart.ts";
import { badgeTextWidth, fitBadges, type FittedBadge } from "./badges/fit.ts";
import type { TrackerContext } from "./context.ts";
import { TRACKER_BADGES } from "./slots.ts";

function isEnemy({ view, focus }: TrackerContext, ship: ShipId): boolean {
  return focus !== null && !areAllies(view, vesselOf(view, focus).side, vesselOf(view, ship).side);
}

/** Range, band and closing speed from the ship in focus. Pressing it makes that enemy the target. */
function rangeButton(tracker: TrackerContext, target: ShipId): Button | null {
  const { view, focus: ship } = tracker;
  if (ship === null || view.ended || !isEnemy(tracker, target)) return null;
  if (![ship, target].every((each) => isPresent(vesselOf(view, each)))) return null;
  const range = rangeBetween(view, ship, target);
  const closing = closingSpeed(view, ship, target);
  const band = t(`band.${rangeBand(range, ratingsOf(sheetOf(view, ship)))}`);
  const speed = t(closing === 0 ? "tracker.steady" : closing > 0 ? "tracker.closing" : "tracker.opening", {
    speed: Math.abs(closing),
  });
  const pressed = (chosenTarget(tracker.battle, ship) ?? chosenEnemy(view, ship)) === target;
  const names = { ship: nameOf(view, ship), target: nameOf(view, target) };
  return {
    key: `target:${target}`,
    label: `${range} ${band}`,
    figure: speed,
    ...(pressed && { icon: "fa-crosshairs" }),
    hint: pressed ? plural("tracker.isTarget", range, names) : t("tracker.makeTarget", names),
    pressed,
    press: () => chooseTarget(tracker.battle, [ship], target),
  };
}

function reinforceButton({ view, send }: TrackerContext, ship: ShipId): Button | null {
  const vessel = vesselOf(view, ship);
  if (!game.user.isGM || view.ended || vessel.status !== "reserve" || isAboardCarrier(vessel)) return null;
  return {
    key: `bringIn:${ship}`,
    label: t("tracker.bringIn"),
    icon: "fa-right-to-bracket",
    press: () => send({ type: "addShip", ship }),
  };
}

/** In pixels. Every line is as high as the next whatever befalls its ship, so the list stays still. */
const LINE = { roomy: 48, tight: 32 } as const;
const MOST_ROOMY = 3;
const BADGE_ROOM = { alone: 262, besideButton: 164 } as const;

export function isRoomy({ order }: BattleView): boolean {
  return order.length <= MOST_ROOMY;
}

export function lineHeight(view: BattleView): number {
  return isRoomy(view) ? LINE.roomy : LINE.tight;
}

/** The color that its side has on the map, for a style sheet. */
export function sideColor(view: BattleView, ship: ShipId): string {
  const { color } = sideMarking(view, vesselOf(view, ship).side);
  return `#${color.toString(16).padStart(6, "0")}`;
}

function badgesOf(tracker: TrackerContext, ship: ShipId, room: number): FittedBadge[] {
  const badges = TRACKER_BADGES.parts.flatMap((provide) => provide(tracker, ship));
  const { shown, rest } = fitBadges(badges, room, isRoomy(tracker.view) ? 2 : 1, badgeTextWidth);
  const counter: FittedBadge = {
    text: t("tracker.moreBadges", { count: rest.length }),
    hint: listText(
      rest.map(({ text }) => text),
      "unit",
    ),
    tone: rest.some(({ tone }) => tone === "bad") ? "bad" : "dim",
    bare: false,
  };
  const named = (badge: FittedBadge): FittedBadge =>
    badge.bare ? { ...badge, hint: [badge.text, badge.hint].filter(Boolean).join(" · ") } : badge;
  return [...shown.map(named), ...(rest.length > 0 ? [counter] : [])];
}

export interface ShipLine {
  readonly ship: ShipId;
  /** In the order, from 1. */
  readonly place: number;
  readonly name: NameParts;
  readonly img: string | null | undefined;
  /** Why it has that place, and its side. */
  readonly reason: string;
  /** The phase is waiting for it. */
  readonly isUp: boolean;
  readonly isOut: boolean;
  readonly isFocus: boolean;
  /** It is in focus, and the user has other ships that could be. */
  readonly isMarked: boolean;
  readonly color: string;
  readonly badges: readonly FittedBadge[];
  readonly control: Button | null;
}

export function shipLine(tracker: TrackerContext, ship: ShipId, index: number): ShipLine {
  const { view, battle, waits } = tracker;
  const reason = initiativeReason(view, ship);
  const isRanked = isActive(view, ship) && !view.ended && vesselOf(view, ship).thisTurn.rank.length > 0;
  const side = view.sides.find(({ id }) => id === vesselOf(view, ship).side)?.name ?? "";
  const control = reinforceButton(tracker, ship) ?? rangeButton(tracker, ship);
  return {
    ship,
    place: index + 1,
    name: nameParts(nameOf(view, ship)),
    img: actorOf(ship, battle)?.img,
    reason: isRanked ? `${t(reason.code, reason.values)} · ${side}` : side,
    isUp: waits.some((wait) => wait.ship === ship),
    isOut: isBeaten(view, ship),
    isFocus: ship === tracker.focus,
    isMarked: ship === tracker.focus && tracker.own.length > 1,
    color: sideColor(view, ship),
    badges: badgesOf(tracker, ship, control ? BADGE_ROOM.besideButton : BADGE_ROOM.alone),
    control,
  };
}
