// What a ship is trying to do, given its stance and the state that it is in.
import { isBeaten } from "../battle/endings/verdict.ts";
import type { Stance } from "../battle/ship/autopilot.ts";
import { areAllies, findKnown, isActive, sheetOf, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { memo } from "../rules/memo.ts";
import { canStillFire, isBuiltArmed } from "../rules/ship/arms.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { repairableParts, repaired } from "../rules/ship/repair.ts";
import type { Ship } from "../rules/ship/ship.ts";

/** The stance that it was given, unless it has nothing to fight with. */
export function stanceOf(view: Battle, id: ShipId): Stance {
  const { stance } = vesselOf(view, id).autopilot;
  const fights = stance === "attack" || stance === "keepRange";
  return isBeaten(view, id) || (fights && !isBuiltArmed(sheetOf(view, id))) ? "flee" : stance;
}

export function wantsPrize(view: Battle, id: ShipId): boolean {
  return stanceOf(view, id) === "board";
}

/** Whom an escort stays with. With nobody left to guard, it attacks. */
export function wardOf(view: Battle, id: ShipId): ShipId | undefined {
  if (stanceOf(view, id) !== "escort") return undefined;
  const { side, autopilot } = vesselOf(view, id);
  const named = findKnown(view, id, autopilot.ward);
  if (named && isActive(view, named.id)) return named.id;
  if (autopilot.ward !== null) return undefined;
  const isCharge = (other: ShipId): boolean =>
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
