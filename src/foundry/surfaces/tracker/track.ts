// The range track.
import { chosenEnemy } from "../../../battle/space/foes.ts";
import { areAllies, isActive, isBystander, isPresent, nameOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId, SideId, Vessel } from "../../../battle/state/state.ts";
import type { BattleView } from "../../../battle/view.ts";
import { clamp } from "../../../rules/numbers.ts";
import { nameParts, type NameParts } from "../../platform/words/short-names.ts";
import { t } from "../../platform/words/words.ts";
import type { TrackerContext } from "./context.ts";

const SHORTEST_TRACK = 10;
const MOST_LANES = 8;

/** Places and lengths are percentages of the track. */
interface LaneView {
  readonly name: NameParts;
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

/** A fleet has more ships than lanes. The ship in focus and its enemy always have one. */
export function lanesFor(view: BattleView, focus: ShipId | null): Vessel[] {
  const present = Object.values(view.vessels).filter(isPresent);
  const needed = focus === null ? [] : [focus, chosenEnemy(view, focus)];
  const isSpare = ({ id }: Vessel): number => Number(!needed.includes(id));
  const kept = present.toSorted((a, b) => isSpare(a) - isSpare(b)).slice(0, MOST_LANES);
  return present.filter((vessel) => kept.includes(vessel));
}

/** A lane for each ship, with a mark where it is and a line to where it would drift, and one for each jump point or area. */
export function trackOf(tracker: TrackerContext): TrackView | null {
  const { view, focus } = tracker;
  if (view.map.grid !== "line" || (view.ended && !tracker.battle.isReplay)) return null;
  const vessels = lanesFor(view, focus);
  const isEnemy = (side: SideId): boolean => focus !== null && !areAllies(view, vesselOf(view, focus).side, side);
  const points = view.sides.flatMap(({ id, goal }) => (goal && "reach" in goal ? [{ ...goal, side: id }] : []));
  const areas = view.conditions.flatMap(({ name, on }) => (on.kind === "area" ? [{ name, ...on }] : []));
  const places = [
    ...areas.map(({ cell }) => cell.x),
    ...vessels.flatMap(({ cell, vector }) => [cell.x, cell.x + vector.x]),
    ...points.flatMap(({ reach, within }) => [reach.x - within, reach.x + within]),
  ];
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const span = Math.max(SHORTEST_TRACK, most - least);
  const at = (x: number): number => 50 + ((x - (least + most) / 2) / span) * 100;
  const lanes = vessels.map(({ id, side, cell, vector, facing }) => ({
    name: nameParts(nameOf(view, id)),
    isEnemy: isEnemy(side),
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
    name: nameParts(t("goals.jumpPoint")),
    isEnemy: isEnemy(side),
    isDim: false,
    icon: "fa-flag-checkered",
    at: at(reach.x),
    from: at(reach.x - within),
    length: ((2 * within) / span) * 100,
    facesLeft: false,
    missiles: [],
  }));
  // A wide area is cut off at the track's ends, and does not squeeze the ships together.
  const onRail = (x: number): number => clamp(at(x), 0, 100);
  const spans = areas.map(({ name, cell, radius }) => ({
    name: nameParts(name),
    isEnemy: false,
    isDim: true,
    icon: "fa-smog",
    at: at(cell.x),
    from: onRail(cell.x - radius),
    length: onRail(cell.x + radius) - onRail(cell.x - radius),
    facesLeft: false,
    missiles: [],
  }));
  return { lanes: [...spans, ...goals, ...lanes], scale: t("tracker.trackSpan", { span }) };
}
