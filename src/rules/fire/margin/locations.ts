import type { Dice } from "../../dice/dice.ts";
import { DAMAGE_LEVELS, damageAfter, levelRank, SCREEN_SYSTEMS, type ShipSystem } from "../../ship/damage.ts";
import type { Harm } from "../../ship/harm.ts";
import type { Facing } from "../../ship/protection.ts";
import type { Ship } from "../../ship/ship.ts";
import type { StruckSystem } from "../../weapons/weapon.ts";
import { word } from "../../words.ts";
import type { Tally } from "../common.ts";
import { focusedPlace } from "../focus.ts";
import { HIT_TABLES, hitRows, rollOn, type HitTables, type ResultOn, type TableInUse } from "../hit-tables.ts";
import type { Blow, Landing } from "../model.ts";
import { DEGREES } from "./degrees.ts";
import { rollDamage } from "./strike.ts";

const LOCATIONS = HIT_TABLES.fair.results;
type Location = ResultOn<"fair">;

const SYSTEM_AT: Readonly<Record<Location, ShipSystem>> = {
  hull: "hull",
  crew: "crew",
  core: "sensors",
  surface: "surface",
  power: "power",
  thrust: "maneuver",
};

/** The table for a Good hit. */
const BY_ARC = { fore: "goodFore", aft: "goodAft", port: "goodSide", starboard: "goodSide" } as const;

const FOCUS: Readonly<Record<StruckSystem, Location>> = {
  power: "power",
  maneuver: "thrust",
  electronics: "core",
  weapons: "surface",
  crew: "crew",
  hull: "hull",
};

/** Of the places where Critical damage ends the fight, the one that is nearest to it comes first. */
export function marginLocations(target: Ship, only?: readonly StruckSystem[]): Location[] {
  const rank = (location: Location): number => levelRank(target.damage[SYSTEM_AT[location]].level);
  // Missiles fly without power.
  const launches = target.mounts.some(({ weapons }) => weapons.missileRack > 0);
  const vital: Location[] = launches ? ["surface", "hull", "crew"] : ["surface", "power", "hull", "crew"];
  const order = [...new Set<Location>([...vital.sort((a, b) => rank(b) - rank(a)), "power", "thrust", "core"])];
  const standing = order.filter((location) => rank(location) < levelRank("destroyed"));
  if (only) return standing.filter((location) => only.some((system) => FOCUS[system] === location));
  return standing.length > 0 ? standing : order;
}

export function marginTables(_target: Ship, facing: Facing, house?: HitTables): TableInUse[] {
  return (["fair", BY_ARC[facing]] as const).map((id) => ({ id, rows: hitRows(id, house) }));
}

function rollLocation({ dice, throws }: Tally, { kind, facing }: Blow, house?: HitTables): Location {
  const { rolled, result: location, outcome } = rollOn(kind === "good" ? BY_ARC[facing] : "fair", dice, house);
  const values = { location: word(`location.${location}`), facing: word(`facing.${facing}`) };
  throws.push({ label: kind === "good" ? "arcLocation" : "location", ...rolled, outcome, values });
  return location;
}

export function marginLanding(blow: Blow, target: Ship, dice: Dice, chosen?: string, house?: HitTables): Landing {
  const tally: Tally = { dice, throws: [] };
  const location = blow.only
    ? focusedPlace(marginLocations(target, blow.only), dice, chosen)
    : (LOCATIONS.find((each) => each === chosen) ?? rollLocation(tally, blow, house));
  if (!location) return { throws: [], harms: [] };
  const system = SYSTEM_AT[location];
  const level = DAMAGE_LEVELS[blow.size] ?? "destroyed";
  const harms: Harm[] = [{ system, level }];
  if (location === "surface" && target.screens[blow.facing] > 0) {
    harms.push({ system: SCREEN_SYSTEMS[blow.facing], level });
  }

  const before = target.damage[system].level;
  const destroys = level === "destroyed" || (before !== "destroyed" && damageAfter(before, level) === "destroyed");
  if (destroys && location !== "hull" && (blow.only?.includes("hull") ?? true)) {
    const degree = DEGREES.find((each) => each === blow.kind) ?? "good";
    const hull = DAMAGE_LEVELS[rollDamage(tally, "hullDamage", degree, blow.dm ?? 0)];
    if (hull && hull !== "none") harms.push({ system: "hull", level: hull });
  }
  return { throws: tally.throws, harms };
}
