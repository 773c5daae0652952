// The fields for what a side is there for: to fight, to stand by, or to meet a goal.
import { goalKind } from "../../../../battle/sides/goals.ts";
import type { Goal } from "../../../../battle/state/state.ts";
import { shipOfGoal } from "../../../../battle/state/teams.ts";
import { distance, isZero, minus, ORIGIN, type Cell } from "../../../../rules/flight/cell.ts";
import { dot } from "../../../../rules/flight/grid.ts";
import type { Control } from "../../../platform/windows/control-window.ts";
import { t } from "../../../platform/words/words.ts";
import { goalText } from "../goal-text.ts";
import { canHaveGoal, carrierOf, goalInForce, takingPart } from "../launch.ts";
import { isOnTrack, type Lineup, type LineupShip, type LineupSide } from "../lineup.ts";
import { along, jumpPointPlace } from "./places.ts";
import type { Staging } from "./staging.ts";

export type ReachGoal = Extract<Goal, { reach: Cell }>;

/** Lets the GM put a side's jump point on the map with a click. */
export interface JumpPointPlacer {
  readonly placing: string | null;
  togglePlacing(side: string): void;
}

const USUAL = { lastUntil: 8, within: 2, trackCells: 20 };
const FARTHEST = 1000;

function keyOf(goal: Goal): string {
  return `${goalKind(goal)}:${shipOfGoal(goal) ?? ""}`;
}

export function runnerOf(lineup: Lineup, side: LineupSide, goal: Goal): LineupShip | undefined {
  return lineup.ships.find((ship) => ship.side === side.id && ship.id === (shipOfGoal(goal) ?? ship.id));
}

function foeOf(lineup: Lineup, side: LineupSide): LineupShip | undefined {
  return takingPart(lineup).find(({ lineupSide }) => !lineupSide.bystander && lineupSide.team !== side.team)?.ship;
}

/** The way to the enemy. With no map the first team stands at the track's west end. */
function towardFoe(lineup: Lineup, side: LineupSide, from: Cell): Cell {
  const toFoe = minus(foeOf(lineup, side)?.cell ?? from, from);
  if (!isZero(toFoe) && (lineup.grid !== "line" || lineup.range === null)) return toFoe;
  const first = takingPart(lineup).find(({ lineupSide }) => !lineupSide.bystander)?.lineupSide;
  return { x: first?.team === side.team ? 1 : -1, y: 0 };
}

function trackPoint(lineup: Lineup, side: LineupSide, from: Cell, cells: number, isPastFoe: boolean): Cell {
  return along(lineup.grid, from, towardFoe(lineup, side, from), cells, isPastFoe ? 0 : 180);
}

/** Every goal that the side could have. A jump point is given its place once it is chosen. */
function goalsFor(lineup: Lineup, side: LineupSide): Goal[] {
  const ships = lineup.ships.filter((ship) => !carrierOf(lineup, ship));
  const own = ships.filter((ship) => ship.side === side.id);
  const reach = { reach: ORIGIN, within: USUAL.within };
  const goals: Goal[] = [
    ...own.map(({ id }) => ({ ...reach, ship: id })),
    ...(own.length > 1 ? [reach] : []),
    { lastUntil: USUAL.lastUntil },
    ...ships.map(({ id }) => ({ protect: id })),
    ...ships.map(({ id }) => ({ take: id })),
  ];
  return goals.filter((goal) => canHaveGoal(lineup, { ...side, bystander: false }, goal));
}

/** A side that makes for a jump point starts on its way there. */
function chooseGoal(staging: Staging, side: LineupSide, goal: Goal): Promise<void> {
  const { lineup, board } = staging;
  if (!("reach" in goal)) return staging.chooseSide(side.id, { goal, bystander: false });
  if (side.goal && "reach" in side.goal) {
    const { reach, within } = side.goal;
    return staging.chooseSide(side.id, { goal: { ...goal, reach, within }, bystander: false });
  }
  const from = runnerOf(lineup, side, goal)?.cell ?? ORIGIN;
  const reach = isOnTrack(lineup)
    ? trackPoint(lineup, side, from, USUAL.trackCells, false)
    : jumpPointPlace(board, from, foeOf(lineup, side)?.cell);
  const opening = side.opening === "given" ? side.opening : "outbound";
  return staging.chooseSide(side.id, { goal: { ...goal, reach }, bystander: false, opening });
}

/** A bystander is nobody's ally, so its allies go on as a team without it. */
function standBy(staging: Staging, side: LineupSide): Promise<void> {
  const team = foundry.utils.randomID();
  const allies = staging.lineup.sides.filter((other) => other.team === side.team).map(({ id }) => [id, { team }]);
  return staging.choose({
    sides: { ...Object.fromEntries(allies), [side.id]: { bystander: true, goal: null, team: side.id } },
  });
}

function aimControl(staging: Staging, side: LineupSide, present: Goal | undefined): Control {
  const { lineup } = staging;
  const goals = new Map([...goalsFor(lineup, side), ...(present ? [present] : [])].map((goal) => [keyOf(goal), goal]));
  const nameOf = (id: string): string => lineup.ships.find((ship) => ship.id === id)?.name ?? "";
  return {
    key: `goal:${side.id}`,
    label: t("start.goal.of", { side: side.name }),
    hint: t(`start.goal.hint.${present ? goalKind(present) : side.bystander ? "bystander" : "fight"}`),
    bare: true,
    options: [
      { value: "fight", label: t("start.goal.fight") },
      { value: "bystander", label: t("start.goal.bystander") },
      ...[...goals].map(([value, goal]) => ({
        value,
        label: "lastUntil" in goal ? t("start.goal.lastUntil") : goalText(goal, nameOf),
      })),
    ],
    value: present ? keyOf(present) : side.bystander ? "bystander" : "fight",
    change(value) {
      const goal = goals.get(value);
      if (goal) return chooseGoal(staging, side, goal);
      return value === "bystander"
        ? standBy(staging, side)
        : staging.chooseSide(side.id, { goal: null, bystander: false });
    },
  };
}

function jumpPointControls(staging: Staging, side: LineupSide, goal: ReachGoal, placer: JumpPointPlacer): Control[] {
  const { lineup } = staging;
  const from = runnerOf(lineup, side, goal)?.cell ?? ORIGIN;
  const [heading, cells] = [minus(goal.reach, from), distance(lineup.grid, from, goal.reach)];
  const change = (figures: Partial<ReachGoal>): Promise<void> =>
    staging.chooseSide(side.id, { goal: { ...goal, ...figures } });
  const where: Control = isOnTrack(lineup)
    ? {
        key: `past:${side.id}`,
        label: t("start.goal.pastEnemy"),
        hint: t("start.goal.pastEnemyHint"),
        checked: dot(lineup.grid, heading, towardFoe(lineup, side, from)) > 0,
        toggle: (on) => change({ reach: trackPoint(lineup, side, from, cells, on) }),
      }
    : {
        key: `place:${side.id}`,
        label: t("start.goal.place"),
        hint: t("start.goal.placeHint"),
        icon: "fa-location-dot",
        pressed: placer.placing === side.id,
        press: () => placer.togglePlacing(side.id),
      };
  return [
    {
      key: `cells:${side.id}`,
      type: "number",
      label: t("start.goal.cells"),
      value: String(cells),
      range: { least: 1, most: FARTHEST, whole: true },
      change: (text) => change({ reach: along(lineup.grid, from, heading, Number(text)) }),
    },
    {
      key: `within:${side.id}`,
      type: "number",
      label: t("start.goal.within"),
      hint: t("start.goal.withinHint"),
      value: String(goal.within),
      range: { least: 0, most: 100, whole: true },
      change: (text) => change({ within: Number(text) }),
    },
    where,
  ];
}

/** The list of goals, then the figures of the one that is chosen. */
export function goalControls(staging: Staging, side: LineupSide, placer: JumpPointPlacer): [Control, ...Control[]] {
  const goal = goalInForce(staging.lineup, side);
  const aim = aimControl(staging, side, goal);
  if (goal && "reach" in goal) return [aim, ...jumpPointControls(staging, side, goal, placer)];
  if (!goal || !("lastUntil" in goal)) return [aim];
  const turn: Control = {
    key: `lastUntil:${side.id}`,
    type: "number",
    label: t("start.goal.turn"),
    value: String(goal.lastUntil),
    range: { least: 1, most: FARTHEST, whole: true },
    change: (text) => staging.chooseSide(side.id, { goal: { lastUntil: Number(text) } }),
  };
  return [aim, turn];
}
