// Whether a move leaves a ship its shot at an enemy, who is taken to drift if it has yet to move.
import { DIRECTIONS } from "../../rules/flight/grid.ts";
import { maneuverFor, type Helm } from "../../rules/flight/maneuver.ts";
import { blockedSight, mountBears } from "../../rules/flight/sight.ts";
import { canStillFire, workingBeamMounts } from "../../rules/ship/arms.ts";
import { isRefusal, refusal, type Refusal } from "../../rules/words.ts";
import { expectedMotion, skyOf } from "../space/sky.ts";
import { ceasefireRefusal } from "../state/questions.ts";
import { nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { moveLimits } from "./limits.ts";
import type { Move } from "./moves.ts";

/** Why the ship could not attack that enemy after the move. It is `null` for a ship with nothing to fire. */
export function shotRefusal(battle: Battle, id: ShipId, move: Move, enemy: ShipId): Refusal | null {
  const ship = sheetOf(battle, id);
  if (ceasefireRefusal(battle) || !canStillFire(ship)) return null;
  const rolled = vesselOf(battle, id).rolled !== move.roll;
  const pose = { cell: move.cell, facing: move.facing, rolled, thrusting: move.g > 0 };
  const { cell } = expectedMotion(battle, enemy);
  const values = { target: nameOf(battle, enemy) };
  const block = blockedSight(skyOf(battle.map), pose, cell);
  if (block) return refusal(`sightBlocked.${block}`, values);
  const beams = workingBeamMounts(ship);
  const bears = beams.length === 0 || beams.some(({ arc }) => mountBears(battle.map.grid, pose, arc, cell));
  return bears ? null : refusal("noMountBears", values);
}

/** The move itself if it keeps the shot, or else the least turn at its end that does. A pilot's own facing stands. */
export function keepingShot(battle: Battle, id: ShipId, move: Move, enemy: ShipId, helm: Helm): Move | undefined {
  const keeps = (end: Move): boolean => !shotRefusal(battle, id, end, enemy);
  if (keeps(move)) return move;
  if (helm.facing !== undefined) return undefined;
  const { grid } = battle.map;
  const [from, limits] = [vesselOf(battle, id).facing, moveLimits(battle, id)];
  return DIRECTIONS[grid]
    .map((_, facing) => maneuverFor(grid, from, move.thrust, limits, { ...helm, facing }))
    .flatMap((turned) => (isRefusal(turned) ? [] : [{ ...move, ...turned }]))
    .sort((a, b) => a.steps - b.steps)
    .find(keeps);
}
