// How each side stands with its goal.
import * as v from "valibot";
import { hasFields } from "../../rules/diff.ts";
import { distance, type Cell } from "../../rules/flight/cell.ts";
import { courseAhead } from "../../rules/flight/gravity.ts";
import { isBuiltArmed } from "../../rules/ship/arms.ts";
import { builtThrust, ratingsOf } from "../../rules/ship/ratings.ts";
import { refusal, type Refusal, type Value } from "../../rules/words.ts";
import { skyOf } from "../space/sky.ts";
import { CELL, wholeNumber } from "../state/command.ts";
import { areAllies, findVessel, isActive, isBeaten, isBystander, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, Goal, ShipId, Side, SideId, StoredBattle } from "../state/state.ts";
import { findSide, isBystanderSide, shipOfGoal } from "../state/teams.ts";

/** How a goal stands. Shown as `VB.goal.<kind>` by the goal's own key. */
export type GoalStatus = "open" | "met" | "failed";

export function goalOf(battle: StoredBattle, id: ShipId): Goal | undefined {
  return findSide(battle, vesselOf(battle, id).side)?.goal;
}

/** The ships by which a side would reach its jump point, or last out. */
export function runnersOf(battle: Battle, { id, goal }: Side): ShipId[] {
  if (!goal || "protect" in goal || "take" in goal) return [];
  const named = shipOfGoal(goal);
  return battle.order.filter((ship) => vesselOf(battle, ship).side === id && ship === (named ?? ship));
}

/** Whether a goal turns on this ship: it runs for its side, or somebody is out to protect it or to take it. */
export function isKeyShip(battle: Battle, id: ShipId): boolean {
  const { side } = vesselOf(battle, id);
  return battle.sides.some(({ id: other, goal }) => goal && (shipOfGoal(goal) ?? (other === side && id)) === id);
}

/** Whether a ship that drifts on will end one of the coming turns at its jump point. */
function coastsHome(battle: Battle, id: ShipId): boolean {
  const goal = goalOf(battle, id);
  if (!goal || !("reach" in goal)) return false;
  const vessel = vesselOf(battle, id);
  const course = [vessel, ...courseAhead(skyOf(battle.map), vessel, TURNS_COASTED)];
  return course.some(({ cell }) => distance(battle.map.grid, cell, goal.reach) <= goal.within);
}
const TURNS_COASTED = 10;

/** Not beaten, or else still able to fly where a goal turns on that. */
export function isInPlay(battle: Battle, id: ShipId): boolean {
  if (!isBeaten(battle, id)) return true;
  if (!isActive(battle, id) || !isKeyShip(battle, id)) return false;
  const ship = sheetOf(battle, id);
  // An unarmed station has nothing to lose but itself.
  const isAsBuilt = !isBuiltArmed(ship) && builtThrust(ship) === 0;
  return isAsBuilt || ratingsOf(ship).thrust > 0 || coastsHome(battle, id);
}

/** The ship by which a side has met its goal. Places and turns count when the turn ends, so the enemy has its shot. */
function achieverOf(battle: Battle, side: Side, goal: Goal): ShipId | undefined {
  if ("protect" in goal) return findVessel(battle, goal.protect)?.status === "gone" ? goal.protect : undefined;
  if ("take" in goal) return findVessel(battle, goal.take)?.status === "surrendered" ? goal.take : undefined;
  const turnsEnded = battle.turn - (battle.phase === "upkeep" ? 0 : 1);
  const runners = runnersOf(battle, side).filter((id) => isActive(battle, id));
  if ("lastUntil" in goal) return turnsEnded >= goal.lastUntil ? runners.find((id) => isInPlay(battle, id)) : undefined;
  const isThere = (id: ShipId): boolean =>
    distance(battle.map.grid, vesselOf(battle, id).cell, goal.reach) <= goal.within;
  return battle.phase === "upkeep" ? runners.find(isThere) : undefined;
}

function hasFailed(battle: Battle, side: Side, goal: Goal): boolean {
  if (!("protect" in goal || "take" in goal)) return !runnersOf(battle, side).some((id) => isInPlay(battle, id));
  const vessel = findVessel(battle, shipOfGoal(goal));
  if (!vessel || vessel.status === "reserve") return false;
  if ("protect" in goal) return !isActive(battle, vessel.id);
  return vessel.status === "gone" || ratingsOf(sheetOf(battle, vessel.id)).wreck === "destroyed";
}

export function goalStatus(battle: Battle, side: Side): GoalStatus | null {
  const { goal } = side;
  if (!goal) return null;
  if (achieverOf(battle, side, goal) !== undefined) return "met";
  return hasFailed(battle, side, goal) ? "failed" : "open";
}

export function goalKind(goal: Goal<unknown>): (typeof GOAL_KINDS)[number] {
  return GOAL_KINDS.find((kind) => kind in goal) ?? "reach";
}
export const GOAL_KINDS = ["reach", "lastUntil", "protect", "take"] as const;

/** The sentence that says how a team has met a goal, if it has. */
export function achievementOf(battle: Battle, team: string | null): Value | undefined {
  for (const side of battle.sides) {
    const { goal } = side;
    const ship = goal && side.team === team ? achieverOf(battle, side, goal) : undefined;
    if (!goal || ship === undefined) continue;
    const turn = "lastUntil" in goal ? goal.lastUntil : battle.turn;
    return { word: `goal.met.${goalKind(goal)}`, values: { ship: nameOf(battle, ship), turn } };
  }
  return undefined;
}

export function goalRefusal(battle: Battle, side: SideId, goal: Goal): Refusal | null {
  if (isBystanderSide(battle, side)) return refusal("bystanderGoal");
  if ("reach" in goal && battle.map.grid === "line" && goal.reach.y !== 0) return refusal("offTheTrack");
  const named = shipOfGoal(goal);
  if (named === undefined) return null;
  const vessel = findVessel(battle, named);
  if (!vessel) return refusal("noSuchShip");
  const values = { ship: nameOf(battle, named) };
  const isAlly = areAllies(battle, side, vessel.side);
  if ("reach" in goal) return vessel.side === side ? null : refusal("goalOwnShip", values);
  if ("take" in goal) return isAlly ? refusal("goalTakesAlly", values) : null;
  return isAlly || isBystander(battle, named) ? null : refusal("goalProtectsEnemy", values);
}

const USUAL_WITHIN = 1;

/** A goal as a command or a file gives it. `ship` is how it names a ship. */
export function goalSchema<Ref>(
  ship: v.GenericSchema<Ref>,
): v.GenericSchema<Goal<Ref> | { reach: Cell; ship?: Ref }, Goal<Ref>> {
  const kinds = {
    reach: v.strictObject({
      reach: CELL,
      within: v.optional(wholeNumber(0, 100), USUAL_WITHIN),
      ship: v.optional(ship),
    }),
    lastUntil: v.strictObject({ lastUntil: wholeNumber(1, 1000) }),
    protect: v.strictObject({ protect: ship }),
    take: v.strictObject({ take: ship }),
  };
  // Chosen by its key, so that a bad value is reported with its own field.
  return v.lazy((input) => kinds[GOAL_KINDS.find((kind) => hasFields(input) && kind in input) ?? "reach"]) as never;
}
