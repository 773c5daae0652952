import { thrustUnder } from "../condition.ts";
import { memo } from "../memo.ts";
import { carriedBy } from "./carried.ts";
import { isUnmanned } from "./crew.ts";
import { isDisabled, levelPenalty, openHits, SCREEN_SYSTEMS, type Damage } from "./damage.ts";
import { driveRating, letterOfRank, letterRank, type DriveLetter } from "./drives.ts";
import { skinCapacity, STREAMLINING, structureCapacity, type Streamlining } from "./hull.ts";
import { protectionClass, type ArmorClass, type Facing } from "./protection.ts";
import type { Design, Ship } from "./ship.ts";

/** Why a ship is out of the fight whatever its weapons and drives could do. */
export type Wreck = "destroyed" | "derelict" | "crewLost" | "crippled";

/** What a ship can do after its damage. Nothing outside this folder reads damage to work these out. */
export interface Ratings {
  readonly wreck: Wreck | null;
  /** In G, down to quarters: what is left of the drive, whoever flies it and whatever conditions it is under. */
  readonly drive: number;
  /** What the ship makes of that, with its pilot and under the conditions that it carries. */
  readonly thrust: number;
  readonly jump: number;
  readonly powerPlant: DriveLetter;
  /** The model, or 0 when there is none or it is lost. */
  readonly computer: number;
  readonly sensorClass: number;
  readonly screens: Readonly<Record<Facing, number>>;
  readonly fueled: boolean;
  readonly breaches: number;
  readonly streamlining: Streamlining;
  readonly pressurized: boolean;
}

export const COMPUTER_HITS = 12;
export const CREW_HITS = 3;
const BREACHES_TO_LOSE_PRESSURE = 3;

function rankNow(letter: DriveLetter, damage: Damage): number {
  return isDisabled(damage) ? 0 : Math.max(0, letterRank(letter) - openHits(damage));
}

function builtRank(design: Design, letter: DriveLetter): number {
  return Math.min(letterRank(letter), letterRank(design.powerPlant));
}

export function builtThrust(design: Design): number {
  return design.overrides.thrust ?? driveRating(builtRank(design, design.maneuverDrive), design.tons);
}

export function builtJump(design: Design): number {
  return design.overrides.jump ?? Math.floor(driveRating(builtRank(design, design.jumpDrive), design.tons));
}

/** An overridden rating has no table row, so it shrinks in step with the drive's letter. */
function driveNow(ship: Ship, letter: DriveLetter, damage: Damage, override: number | null): number {
  const plant = rankNow(ship.powerPlant, ship.damage.power);
  if (override === null) return driveRating(Math.min(rankNow(letter, damage), plant), ship.tons);
  const fitted = letter || "A";
  const built = builtRank(ship, fitted);
  const now = Math.min(rankNow(fitted, damage), plant);
  if (built === 0) return 0;
  return now >= built ? override : Math.floor((override * now * 4) / built) / 4;
}

export function isCrewLost({ damage: { crew } }: Ship): boolean {
  return isDisabled(crew) || openHits(crew) >= CREW_HITS;
}

function wreckOf(ship: Ship): Wreck | null {
  const { hull, structure } = ship.damage;
  if (hull.level === "destroyed") return "destroyed";
  if (openHits(structure) >= structureCapacity(ship) || isDisabled(hull)) return "derelict";
  if (isCrewLost(ship)) return "crewLost";
  return ship.crippled ? "crippled" : null;
}

export const ratingsOf = memo((ship: Ship): Ratings => {
  const { damage, overrides } = ship;
  const wreck = wreckOf(ship);
  // A ship with no tankage entered never runs dry.
  const fueled = ship.capacity.fuel === 0 || ship.stores.fuel > 0;
  const isWhole = wreck === null && fueled;
  const works = isWhole && !isUnmanned(ship, "pilot");
  const thrust = driveNow(ship, ship.maneuverDrive, damage.maneuver, overrides.thrust) - levelPenalty(damage.maneuver);
  const drive = isWhole ? Math.max(0, thrust) : 0;
  const jumpGridWhole = openHits(damage.jumpGrid) === 0 && !isDisabled(damage.jumpGrid);
  const breaches = Math.floor(openHits(damage.skin) / Math.max(1, skinCapacity(ship)));
  const screen = (facing: Facing): number => {
    const harm = damage[SCREEN_SYSTEMS[facing]];
    return isDisabled(harm) ? 0 : Math.max(0, ship.screens[facing] - openHits(harm) - levelPenalty(harm));
  };
  return {
    wreck,
    drive,
    thrust: works ? thrustUnder(carriedBy(ship), drive) : 0,
    jump: works && jumpGridWhole ? Math.floor(driveNow(ship, ship.jumpDrive, damage.jump, overrides.jump)) : 0,
    powerPlant: letterOfRank(rankNow(ship.powerPlant, damage.power)),
    computer: isDisabled(damage.computer) || openHits(damage.computer) >= COMPUTER_HITS ? 0 : ship.computer.model,
    sensorClass: isDisabled(damage.sensors) ? 0 : Math.max(0, ship.sensorClass - openHits(damage.sensors)),
    screens: { fore: screen("fore"), starboard: screen("starboard"), aft: screen("aft"), port: screen("port") },
    fueled,
    breaches,
    streamlining: STREAMLINING[STREAMLINING.indexOf(ship.streamlining) - breaches] ?? "simple",
    pressurized: openHits(damage.hull) === 0 && breaches < BREACHES_TO_LOSE_PRESSURE,
  };
});

export function protectionOf(ship: Ship, facing: Facing, shift = 0): ArmorClass {
  return protectionClass(ship.armor, ratingsOf(ship).screens[facing], shift);
}
