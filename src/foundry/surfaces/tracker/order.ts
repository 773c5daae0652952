// The ships in initiative order, and the range track.
import { initiativeReason } from "../../../battle/flight/initiative.ts";
import { chosenEnemy, closingSpeed } from "../../../battle/space/foes.ts";
import {
  areAllies,
  isAboardCarrier,
  isActive,
  isBeaten,
  isBystander,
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

const SHORTEST_TRACK = 10;
const MOST_LANES = 8;

/** Places and lengths are percentages of the track. */
interface LaneView {
  readonly name: string;
  readonly isEnemy: boolean;
  /** A hulk or a bystander. */
  readonly isDim: boolean;
  readonly icon: string;
  readonly at: number;
  /** The left end of the line to where it would drift, or of a jump point's span. */
  readonly from: number;
  readonly length: number;
  readonly facesLeft: boolean;
  readonly missiles: readonly number[];
}

export interface TrackView {
  readonly lanes: readonly LaneView[];
  readonly scale: string;
}

/** A lane for each ship, with a mark where it is and a line to where it would drift, and one for each jump point. */
export function trackOf(tracker: TrackerContext): TrackView | null {
  const { view } = tracker;
  if (view.map.grid !== "line" || (view.ended && !tracker.battle.isReplay)) return null;
  const vessels = Object.values(view.vessels).filter(isPresent).slice(0, MOST_LANES);
  const points = view.sides.flatMap(({ id, goal }) => (goal && "reach" in goal ? [{ ...goal, side: id }] : []));
  const places = [
    ...vessels.flatMap(({ cell, vector }) => [cell.x, cell.x + vector.x]),
    ...points.flatMap(({ reach, within }) => [reach.x - within, reach.x + within]),
  ];
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const span = Math.max(SHORTEST_TRACK, most - least);
  const at = (x: number): number => 50 + ((x - (least + most) / 2) / span) * 100;
  const lanes = vessels.map(({ id, cell, vector, facing }) => ({
    name: nameOf(view, id),
    isEnemy: isEnemy(tracker, id),
    isDim: !isActive(view, id) || isBystander(view, id),
    icon: isActive(view, id) ? "fa-play" : "fa-xmark",
    at: at(cell.x),
    from: at(Math.min(cell.x, cell.x + vector.x)),
    length: (Math.abs(vector.x) / span) * 100,
    facesLeft: facing === 1,
    missiles: view.salvos
      .filter(({ target }) => target === id)
      .map((salvo) => Math.min(100, Math.max(0, at(salvo.cell.x)))),
  }));
  const goals = points.map(({ side, reach, within }) => ({
    name: t("goals.run"),
    isEnemy: tracker.focus !== null && !areAllies(view, vesselOf(view, tracker.focus).side, side),
    isDim: false,
    icon: "fa-flag-checkered",
    at: at(reach.x),
    from: at(reach.x - within),
    length: ((2 * within) / span) * 100,
    facesLeft: false,
    missiles: [],
  }));
  return { lanes: [...goals, ...lanes], scale: t("tracker.trackSpan", { span }) };
}
