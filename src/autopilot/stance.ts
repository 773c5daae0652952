// What a ship is trying to do, given its stance and the state that it is in.
import { isTeamOutgunned } from "../battle/endings/morale.ts";
import type { Stance } from "../battle/ship/autopilot.ts";
import { goalOf } from "../battle/sides/goals.ts";
import { areAllies, findKnown, isActive, isBeaten, isBystander, sheetOf, vesselOf } from "../battle/state/roster.ts";
import type { Battle, Goal, ShipId } from "../battle/state/state.ts";
import { shipOfGoal } from "../battle/state/teams.ts";
import type { Cell } from "../rules/flight/cell.ts";
import { memo } from "../rules/memo.ts";
import { canStillFire, isBuiltArmed } from "../rules/ship/arms.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { repairableParts, repaired } from "../rules/ship/repair.ts";
import type { Ship } from "../rules/ship/ship.ts";

/** The stance that serves its side's goal, for a ship that was told only to attack. */
function stanceForGoal(view: Battle, id: ShipId, goal: Goal): Stance {
  if ("take" in goal) return "board";
  if ("lastUntil" in goal) return isTeamOutgunned(view, id) ? "flee" : "keepRange";
  if ("reach" in goal) return "escort";
  return goal.protect === id ? "flee" : "escort";
}

/** The stance that it was given, unless it has a goal to play for, or nothing to fight with. */
export function stanceOf(view: Battle, id: ShipId): Stance {
  const given = vesselOf(view, id).autopilot.stance;
  if (isBystander(view, id)) return given;
  const goal = goalOf(view, id);
  const stance = goal && given === "attack" ? stanceForGoal(view, id, goal) : given;
  const fights = stance === "attack" || stance === "keepRange";
  return isBeaten(view, id) || (fights && !isBuiltArmed(sheetOf(view, id))) ? "flee" : stance;
}

/** The jump point that a ship makes for. If its side's goal names no ship, all go but those told to escort. */
export function jumpPointOf(view: Battle, id: ShipId): Extract<Goal, { reach: Cell }> | undefined {
  const goal = goalOf(view, id);
  if (!goal || !("reach" in goal)) return undefined;
  return (goal.ship === undefined ? vesselOf(view, id).autopilot.stance !== "escort" : goal.ship === id)
    ? goal
    : undefined;
}

/** Whether it would cost its side the battle by leaving. */
export function mustStay(view: Battle, id: ShipId): boolean {
  const goal = goalOf(view, id);
  return !!goal && ("lastUntil" in goal || !!jumpPointOf(view, id));
}

export function wantsPrize(view: Battle, id: ShipId): boolean {
  return stanceOf(view, id) === "board";
}

/** Whom an escort stays with. With nobody left to guard, it attacks. */
export function wardOf(view: Battle, id: ShipId): ShipId | undefined {
  if (stanceOf(view, id) !== "escort" || jumpPointOf(view, id)) return undefined;
  const { side, autopilot } = vesselOf(view, id);
  const goal = goalOf(view, id);
  const named = findKnown(view, id, autopilot.ward ?? (goal && !("take" in goal) ? shipOfGoal(goal) : null));
  if (named && isActive(view, named.id)) return named.id;
  if (autopilot.ward !== null) return undefined;
  const isCharge = (other: ShipId): boolean =>
    other !== id &&
    isActive(view, other) &&
    areAllies(view, side, vesselOf(view, other).side) &&
    vesselOf(view, other).autopilot.stance !== "escort";
  // By id among equals, as the order changes every turn.
  return view.order
    .filter(isCharge)
    .sort((a, b) => sheetOf(view, b).tons - sheetOf(view, a).tons || (a < b ? -1 : 1))[0];
}

export function isAdrift(view: Battle, id: ShipId): boolean {
  return ratingsOf(sheetOf(view, id)).thrust === 0;
}

/** The ship as it would be if damage control mended all that it can. */
export const atItsBest = memo((ship: Ship): Ship => {
  let best = ship;
  for (let [part] = repairableParts(best); part; [part] = repairableParts(best)) best = repaired(best, part);
  return best;
});

/** It will never fight or move again. */
export function isStranded(view: Battle, id: ShipId): boolean {
  if (!isAdrift(view, id) || !isActive(view, id) || !isBeaten(view, id)) return false;
  const best = atItsBest(sheetOf(view, id));
  return ratingsOf(best).thrust === 0 && !canStillFire(best);
}

/** Asked before every move of a fleet, and moves seldom change a sheet. */
const anyAdrift = memo((sheets: Battle["sheets"]) =>
  Object.values(sheets).some((ship) => ratingsOf(ship).thrust === 0),
);

export function strandedShips(view: Battle): ShipId[] {
  return anyAdrift(view.sheets) ? view.order.filter((id) => isStranded(view, id)) : [];
}
