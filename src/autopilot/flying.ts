import type { CommandOf } from "../battle/commands.ts";
import { areasAt, thrustOf } from "../battle/conditions/in-force.ts";
import { courseFor, type Destination } from "../battle/flight/course.ts";
import { moveWorth } from "../battle/flight/evasion.ts";
import { tableSteps } from "../battle/flight/initiative.ts";
import { moveLimits } from "../battle/flight/limits.ts";
import { isOnMap, touchdownOf, type Move } from "../battle/flight/moves.ts";
import { promisingMoves } from "../battle/flight/promising-moves.ts";
import { isDogfight } from "../battle/space/dogfight.ts";
import { expectedMotion, skyOf } from "../battle/space/sky.ts";
import { sheetOf, vesselOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { conditionTotal } from "../rules/condition.ts";
import { FIRE_MODELS } from "../rules/fire/models.ts";
import { distance, lengthOf, minus, type Cell } from "../rules/flight/cell.ts";
import { courseAhead, orbitOf, planetAt, planetsIn } from "../rules/flight/gravity.ts";
import { arcOf, DIRECTIONS, facingCount, turnBetween } from "../rules/flight/grid.ts";
import { maneuverFor } from "../rules/flight/maneuver.ts";
import { blockedSight, mountBears, type Attitude, type Observer, type Sky } from "../rules/flight/sight.ts";
import { totalOf } from "../rules/modifier.ts";
import { canStillFire, workingBeamMounts } from "../rules/ship/arms.ts";
import type { Mount } from "../rules/ship/mount.ts";
import { isRefusal } from "../rules/words.ts";
import { advice, type Advice } from "./advice.ts";
import { AWAY, intentOf, type Intent } from "./intent.ts";
import { advisePowerUp } from "./search.ts";
import { isAdrift, jumpPointOf, stanceOf } from "./stance.ts";
import { bestTargets } from "./targets.ts";

// Costs are in cells of range.
const CRASH_COST = 1000;
const SHOT_WORTH = 8;
/** A ship values its own shot above escaping the enemy's, or two autopilots would avoid each other for ever. */
const OWN_SHOT_BIAS = 1.25;
/** The share by which a DM of 1 to hit changes what a shot is worth. */
const DM_WORTH = 0.3;
/** In a dogfight, straying this far from the wanted range is worth a hard burn, so each cell of it costs less. */
const LEEWAY = 8;
const LEEWAY_COST = 0.3;
const SPEED_COST = 0.3;
const BURN_COST = 0.01;
/** For drifting, under a fire model that makes a drifting ship easier to hit. */
const SITTING_COST = 3;
const TURNS_WATCHED = 3;
const QUICK_PLOT = { turns: 8, breadth: 3 };

/** How a ship can shed speed: its G, and the turns that it loses in coming about. */
interface Brakes {
  readonly g: number;
  readonly delay: number;
}

function brakesOf(view: Battle, id: ShipId): Brakes {
  const halfCircle = facingCount(view.map.grid) / 2;
  const steps = (tableSteps(view, id, view.turn + 1) + tableSteps(view, id, view.turn + 2)) / 2;
  return {
    g: Math.max(0.25, thrustOf(view, id)),
    delay: Math.max(0.5, halfCircle / Math.max(1, steps) - 1),
  };
}

/** Where a ship would come to rest, as the mark sees it, if it braked from the end of this move. */
function restingPlace(view: Battle, move: Move, { mark }: Intent, { g, delay }: Brakes): Cell {
  const place = minus(move.cell, mark.cell);
  const speed = minus(move.vector, mark.vector);
  const turns = lengthOf(view.map.grid, speed) / (2 * g) + delay;
  return { x: place.x + speed.x * turns, y: place.y + speed.y * turns };
}

/** Left to drift, it comes down on a planet soon. */
export function isFalling(view: Battle, id: ShipId): boolean {
  return touchdownOf(view, id, courseAhead(skyOf(view.map), vesselOf(view, id), TURNS_WATCHED)) !== null;
}

/** The sooner a course comes down on a planet, the fewer moves are left to save it. */
function danger(view: Battle, id: ShipId, move: Move): number {
  const sky = skyOf(view.map);
  if (planetsIn(sky).length === 0) return 0;
  const touchdown = touchdownOf(view, id, [
    move,
    ...(planetAt(sky, move.cell) ? [] : courseAhead(sky, move, TURNS_WATCHED)),
  ]);
  return touchdown ? CRASH_COST / 10 ** touchdown.turns : 0;
}

/** How a ship lies once it has moved. */
type Pose = Attitude & Observer;

/** The share of these mounts that could fire on a cell. */
function bearingShare(sky: Sky, mounts: readonly Mount[], from: Pose, to: Cell): number {
  if (mounts.length === 0 || blockedSight(sky, from, to)) return 0;
  return mounts.filter(({ arc }) => mountBears(sky.grid, from, arc, to)).length / mounts.length;
}

/** What a move costs in the coming exchange of fire: guns of its own that do not bear, and the foe's that do. */
function exchangeCost(view: Battle, id: ShipId, foe: ShipId, fights: boolean): (move: Move) => number {
  const sky = skyOf(view.map);
  const { rolled } = vesselOf(view, id);
  const other = vesselOf(view, foe);
  const { cell } = expectedMotion(view, foe);
  const pose = { cell, facing: other.facing, rolled: other.rolled, thrusting: other.thisTurn.thrusted };
  const own = fights ? workingBeamMounts(sheetOf(view, id)) : [];
  // Only a foe that has moved has a blind spot to slip into.
  const hostile = other.thisTurn.moved ? workingBeamMounts(sheetOf(view, foe)) : [];
  const isThreat = canStillFire(sheetOf(view, foe));
  return (move) => {
    const { cell: end, facing, g } = move;
    const dealt = bearingShare(sky, own, { cell: end, facing, rolled, thrusting: g > 0 }, cell);
    const taken = bearingShare(sky, hostile, pose, end);
    if (!isDogfight(view)) return SHOT_WORTH * (taken - OWN_SHOT_BIAS * dealt);
    const worth = moveWorth(view, id, move, foe);
    const exposed = other.thisTurn.moved && hostile.length > 0 ? taken : Number(isThreat);
    const [mine, theirs] = [totalOf(worth.own, "attack"), totalOf(worth.incoming, "attack")];
    return (
      SHOT_WORTH * (taken + DM_WORTH * theirs * exposed - OWN_SHOT_BIAS * dealt * Math.max(0.2, 1 + DM_WORTH * mine))
    );
  };
}

/** What the areas at the end of a move do to that exchange: cover is a gain, and a hampered shot a loss. */
function areaCost(view: Battle, foe: ShipId | undefined, fights: boolean): (move: Move) => number {
  if (foe === undefined || !view.conditions.some(({ on }) => on.kind === "area")) return () => 0;
  const isThreat = canStillFire(sheetOf(view, foe));
  return ({ cell }) => {
    const areas = areasAt(view, cell);
    const mine = fights ? conditionTotal(areas, "fire") + conditionTotal(areas, "damage") : 0;
    const theirs = isThreat ? conditionTotal(areas, "fireAt") + conditionTotal(areas, "damageTaken") : 0;
    return SHOT_WORTH * DM_WORTH * (theirs - OWN_SHOT_BIAS * mine);
  };
}

function cheapest<Thing>(things: readonly Thing[], costOf: (thing: Thing) => number): Thing | undefined {
  let best = things[0];
  let least = Infinity;
  for (const thing of things) {
    const cost = costOf(thing);
    if (cost < least) [best, least] = [thing, cost];
  }
  return best;
}

function bestMove(view: Battle, id: ShipId, intent: Intent, foe: ShipId | undefined): Move | undefined {
  const { grid } = view.map;
  const { facing: heading } = vesselOf(view, id);
  const brakes = brakesOf(view, id);
  const mounts = workingBeamMounts(sheetOf(view, id));
  const fights = foe !== undefined && intent.range !== AWAY && mounts.length > 0;
  const foeAt = fights ? expectedMotion(view, foe).cell : undefined;
  const exchange = foe === undefined ? () => 0 : exchangeCost(view, id, foe, fights);
  const driftCost = foe !== undefined && FIRE_MODELS[view.switches.fireModel].driftingIsEasierToHit ? SITTING_COST : 0;
  const areas = areaCost(view, foe, fights);
  const leeway = fights && intent.range > 0 && isDogfight(view) ? LEEWAY : 0;
  const costOf = (move: Move): number => {
    const off = Math.abs(lengthOf(grid, restingPlace(view, move, intent, brakes)) - intent.range);
    const miss = off - Math.min(off, leeway) * (1 - LEEWAY_COST);
    const speed = intent.range === AWAY ? 0 : distance(grid, move.vector, intent.mark.vector);
    return (
      miss +
      SPEED_COST * speed +
      (move.g > 0 ? BURN_COST * move.g : driftCost) +
      danger(view, id, move) +
      exchange(move) +
      areas(move)
    );
  };
  const limits = moveLimits(view, id);
  const faced = (move: Move, facing: number | null): Move[] => {
    const turned = facing === null ? null : maneuverFor(grid, heading, move.thrust, limits, { facing });
    return turned && !isRefusal(turned) ? [{ ...move, facing: turned.facing, steps: turned.steps }] : [];
  };

  const moves = promisingMoves(view, id, [costOf]).filter(({ cell }) => isOnMap(cell));
  const isFixed = mounts.some(({ arc }) => arc !== "all");
  const bowOn = isFixed && foeAt ? moves.flatMap((move) => faced(move, arcOf(grid, minus(foeAt, move.cell)))) : [];
  const move = cheapest([...moves, ...bowOn], costOf);
  if (!move) return undefined;

  // Steps left over go to bringing guns to bear, and then to pointing along the next burn.
  const rest = restingPlace(view, move, intent, brakes);
  const outward = lengthOf(grid, rest) < intent.range ? 1 : -1;
  const burn = { x: rest.x * outward, y: rest.y * outward };
  const wanted = arcOf(grid, burn) ?? move.facing;
  const offBy = ({ facing }: Move): number => Math.abs(turnBetween(grid, facing, wanted)) / facingCount(grid);
  const ends = limits.steps > move.steps ? DIRECTIONS[grid].flatMap((_, facing) => faced(move, facing)) : [];
  return cheapest([move, ...ends], (end) => exchange(end) + offBy(end));
}

/** An orbit, a docking and a jump point must be exact, so they take the course plotter. */
function plotted(view: Battle, id: ShipId, destination: Destination): CommandOf<"move"> | undefined {
  const [leg] = courseFor(view, id, destination, QUICK_PLOT).legs;
  return leg && isOnMap(leg.cell) ? { type: "move", ship: id, cell: leg.cell, facing: leg.facing } : undefined;
}

function adviseOrbit(view: Battle, id: ShipId): Advice | undefined {
  const sky = skyOf(view.map);
  const vessel = vesselOf(view, id);
  const planet = cheapest(planetsIn(sky), (each) => distance(sky.grid, vessel.cell, each));
  if (!planet) return undefined;
  const command: CommandOf<"move"> | undefined = orbitOf(sky, planet, vessel)
    ? { type: "move", ship: id }
    : plotted(view, id, { kind: "orbit", planet: planet.id });
  return command && advice(command, "orbit", { planet: planet.name });
}

export function adviseMove(view: Battle, id: ShipId): Advice {
  const stance = stanceOf(view, id);
  const [foe] = bestTargets(view, id, 1);
  const jumpPoint = jumpPointOf(view, id);
  const powerUp = advisePowerUp(view, id, () => foe !== undefined || isFalling(view, id) || !!jumpPoint);
  if (powerUp) return powerUp;
  const run = jumpPoint && plotted(view, id, { kind: "reach", to: jumpPoint.reach, within: jumpPoint.within });
  if (run) return advice(run, "reach");
  const orbit = stance === "orbit" ? adviseOrbit(view, id) : undefined;
  if (orbit) return orbit;
  const intent = intentOf(view, id, foe);
  const docks = stance === "board" && foe !== undefined && isAdrift(view, foe);
  const docking = docks ? plotted(view, id, { kind: "stop", to: foe }) : undefined;
  if (docking) return advice(docking, intent.reason, intent.values);
  const move = bestMove(view, id, intent, foe);
  return advice({ type: "move", ship: id, cell: move?.cell, facing: move?.facing }, intent.reason, intent.values);
}
