// How each side stands with its goal.
import * as v from "valibot";
import { hasFields } from "../../rules/diff.ts";
import { distance, type Cell } from "../../rules/flight/cell.ts";
import { courseAhead } from "../../rules/flight/gravity.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { refusal, type Refusal, type Value } from "../../rules/words.ts";
import { skyOf } from "../space/sky.ts";
import { CELL, wholeNumber } from "../state/command.ts";
import {
  areAllies,
  bearerOf,
  findVessel,
  isActive,
  isBeaten,
  isBuiltHelpless,
  isBystander,
  nameOf,
  sheetOf,
  vesselOf,
} from "../state/roster.ts";
import type { Battle, Goal, ShipId, Side, SideId, StoredBattle, Vessel } from "../state/state.ts";
import { findSide, isBystanderSide, shipOfGoal, withGoal } from "../state/teams.ts";

/** How a goal stands. Shown as `VB.goal.<kind>` by the goal's own key. */
export type GoalStatus = "open" | "met" | "failed";

export function goalOf(battle: StoredBattle, id: ShipId): Goal | undefined {
  return findSide(battle, vesselOf(battle, id).side)?.goal;
}

/** The ships by which a side would reach its jump point, or last out. A carried craft counts only if it is named. */
export function runnersOf(battle: Battle, side: Side): ShipId[] {
  return battle.order.filter((id) => isRunner(side, vesselOf(battle, id)));
}

export function isRunner({ id, goal }: Side, vessel: Vessel): boolean {
  if (!goal || "protect" in goal || "take" in goal || vessel.side !== id) return false;
  const named = shipOfGoal(goal);
  return named === undefined ? vessel.carrier === null : named === vessel.id;
}

/** Whether a goal turns on this ship: it runs for its side, or somebody is out to protect it or to take it. */
export function isKeyShip(battle: Battle, id: ShipId): boolean {
  const vessel = vesselOf(battle, id);
  return battle.sides.some((side) => side.goal && (shipOfGoal(side.goal) === id || isRunner(side, vessel)));
}

/** Whether it has got away from a side that came to take it. */
export function hasEluded(battle: Battle, id: ShipId): boolean {
  const isWanted = battle.sides.some(({ goal }) => goal && "take" in goal && goal.take === id);
  return isWanted && bearerNamed(battle, id)?.status === "gone";
}

/** A view may lack the ship that its own side's goal names. */
function bearerNamed(battle: Battle, id: ShipId | undefined): Vessel | undefined {
  const vessel = findVessel(battle, id);
  return vessel && bearerOf(battle, vessel);
}

/** From a ship to the nearest cell that counts as the jump point. */
export function cellsToGo(battle: Battle, id: ShipId, { reach, within }: { reach: Cell; within: number }): number {
  return Math.max(0, distance(battle.map.grid, vesselOf(battle, id).cell, reach) - within);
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
  return isBuiltHelpless(ship) || ratingsOf(ship).thrust > 0 || coastsHome(battle, id);
}

/** The ship by which a side has met its goal. Places and turns count when the turn ends, so the enemy has its shot. */
function achieverOf(battle: Battle, side: Side, goal: Goal): ShipId | undefined {
  if ("protect" in goal) return bearerNamed(battle, goal.protect)?.status === "gone" ? goal.protect : undefined;
  if ("take" in goal) return bearerNamed(battle, goal.take)?.status === "surrendered" ? goal.take : undefined;
  const isTurnOver = battle.phase === "upkeep";
  if ("lastUntil" in goal) {
    if (battle.turn - (isTurnOver ? 0 : 1) < goal.lastUntil) return undefined;
    return runnersOf(battle, side).find((id) => isActive(battle, id) && isInPlay(battle, id));
  }
  return runnersOf(battle, side).find((id) => {
    // One that jumps out from there has arrived too.
    const counts = vesselOf(battle, id).status === "gone" || (isTurnOver && isActive(battle, id));
    return counts && cellsToGo(battle, id, goal) === 0;
  });
}

function hasFailed(battle: Battle, side: Side, goal: Goal): boolean {
  if (!("protect" in goal || "take" in goal)) return !runnersOf(battle, side).some((id) => isInPlay(battle, id));
  const vessel = bearerNamed(battle, shipOfGoal(goal));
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
  if (!Object.values(battle.vessels).some((vessel) => vessel.side === side)) return refusal("goalNeedsShip");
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

/** The sides, less any goal that a change of ships or of alliances has made senseless. */
export function withoutVoidGoals(battle: Battle): readonly Side[] {
  const isVoid = ({ id, goal }: Side): boolean => !!goal && goalRefusal(battle, id, goal) !== null;
  return battle.sides.map((side) => (isVoid(side) ? withGoal(side, null) : side));
}

export const USUAL_WITHIN = 1;
export const GOAL_BOUNDS = { within: wholeNumber(0, 100), lastUntil: wholeNumber(1, 1000) };

/** A goal as a command or a file gives it. `ship` is how it names a ship. */
export function goalSchema<Ref>(
  ship: v.GenericSchema<Ref>,
): v.GenericSchema<Goal<Ref> | { reach: Cell; ship?: Ref }, Goal<Ref>> {
  const kinds = {
    reach: v.strictObject({
      reach: CELL,
      within: v.optional(GOAL_BOUNDS.within, USUAL_WITHIN),
      ship: v.optional(ship),
    }),
    lastUntil: v.strictObject({ lastUntil: GOAL_BOUNDS.lastUntil }),
    protect: v.strictObject({ protect: ship }),
    take: v.strictObject({ take: ship }),
  };
  // Chosen by its key, so that a bad value is reported with its own field.
  return v.lazy((input) => kinds[GOAL_KINDS.find((kind) => hasFields(input) && kind in input) ?? "reach"]) as never;
}
