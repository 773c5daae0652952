import { pick, type Dice, type Throw } from "../../dice/dice.ts";
import { sum } from "../../numbers.ts";
import { isDisabled, openHits, SCREEN_SYSTEMS } from "../../ship/damage.ts";
import { letterRank } from "../../ship/drives.ts";
import { TONS_LOST_PER_HIT, type Harm } from "../../ship/harm.ts";
import { structureCapacity } from "../../ship/hull.ts";
import type { Mount } from "../../ship/mount.ts";
import type { Facing } from "../../ship/protection.ts";
import { builtJump, builtThrust, COMPUTER_HITS, CREW_HITS, ratingsOf } from "../../ship/ratings.ts";
import { sandPerFactor } from "../../ship/sand-screen.ts";
import type { Ship } from "../../ship/ship.ts";
import type { StruckSystem } from "../../weapons/weapon.ts";
import { word } from "../../words.ts";
import { MAX_COMMS_PENALTY } from "../common.ts";
import { focusedPlace } from "../focus.ts";
import { hitRows, rollOn, type HitTables, type ResultOn, type TableInUse } from "../hit-tables.ts";
import type { Blow, Landing } from "../model.ts";
import { toughnessOf } from "./target.ts";

type Location = ResultOn<"internal" | "surface">;
type SystemLocation = Exclude<Location, "screen" | "mount" | "heavyMount">;

/** Each table, with the part of the hull that takes what its results cannot. */
const HULL_AT = { internal: "structure", surface: "skin" } as const;

/** The mounts that a hit could still knock out: spinal mounts by an internal hit, and the rest by a surface hit. */
function mountsAt(location: "mount" | "heavyMount", ship: Ship): Mount[] {
  return ship.mounts.filter(({ kind, folded, damage }) => {
    if (openHits(damage) > 0 || isDisabled(damage)) return false;
    return location === "heavyMount" ? kind === "spinal" : kind !== "spinal" && !folded;
  });
}

/** The hits that a whole system can take. 0 when the ship has no such thing. */
function builtCapacity(system: SystemLocation, ship: Ship): number {
  switch (system) {
    case "power":
      return letterRank(ship.powerPlant);
    case "maneuver":
      return Math.max(letterRank(ship.maneuverDrive), Math.sign(builtThrust(ship)));
    case "jump":
      return Math.max(letterRank(ship.jumpDrive), Math.sign(builtJump(ship)));
    case "jumpGrid":
      return Math.sign(builtJump(ship));
    case "computer":
      return ship.computer.model > 0 ? COMPUTER_HITS : 0;
    case "crew":
      return CREW_HITS;
    case "sensors":
      return ship.sensorClass;
    case "comms":
      return MAX_COMMS_PENALTY;
    case "sandGrid":
      return Math.ceil(sum(ship.mounts.map(({ weapons }) => weapons.sandcaster)) / sandPerFactor(ship));
    default:
      return 0;
  }
}

/** The plant's last letter is safe while half the structure stands. Else one hit in three would finish a small ship. */
function isCoreShielded(ship: Ship): boolean {
  return openHits(ship.damage.structure) * 2 < structureCapacity(ship);
}

/** The hits that a location can still take. Nothing shields the core from a weapon that is made to strike it. */
function roomAt(location: Location, ship: Ship, facing: Facing, isFocused = false): number {
  switch (location) {
    case "mount":
    case "heavyMount":
      return Math.sign(mountsAt(location, ship).length);
    case "screen":
      return ratingsOf(ship).screens[facing];
    case "fuel":
    case "hold":
      return Math.ceil(ship.stores[location === "fuel" ? "fuel" : "cargo"] / TONS_LOST_PER_HIT);
    default: {
      const damage = ship.damage[location];
      const kept = location === "power" && !isFocused && isCoreShielded(ship) ? 1 : 0;
      return damage.level === "destroyed" ? 0 : Math.max(0, builtCapacity(location, ship) - openHits(damage) - kept);
    }
  }
}

function harmAt(location: Location, hits: number, ship: Ship, facing: Facing, dice: Dice): Harm[] {
  if (hits === 0) return [];
  if (location === "screen") return [{ system: SCREEN_SYSTEMS[facing], hits }];
  if (location !== "mount" && location !== "heavyMount") return [{ system: location, hits }];
  const mount = pick(dice, mountsAt(location, ship));
  return mount ? [{ system: "mount", mount: mount.id, hits }] : [];
}

const FOCUS: Readonly<Record<StruckSystem, readonly Location[]>> = {
  power: ["power"],
  maneuver: ["maneuver"],
  electronics: ["computer", "sensors"],
  weapons: ["mount", "heavyMount"],
  crew: ["crew"],
  hull: ["structure"],
};

/** Only internal hits can be aimed. */
export function salvoLocations(target: Ship, only?: readonly StruckSystem[]): Location[] {
  const places = only?.flatMap((system) => FOCUS[system]);
  if (places) return places.filter((place) => place === "structure" || roomAt(place, target, "fore", true) > 0);
  const choices: Location[] = ["power", "crew", "heavyMount", "maneuver", "jump", "fuel", "computer", "hold"];
  return [...choices.filter((location) => roomAt(location, target, "fore") > 0), "structure"];
}

/**
 * The most points that one place takes. Armor turns an internal point into a surface one, so that must be the lesser
 * evil: a second point counts within, and a single one never costs a mount.
 */
function shareOf(points: number, location: Location, { kind }: Blow): number {
  if (kind === "internal") return Math.min(points, location === "crew" ? 1 : 1 + Math.floor(points / 2));
  return location === "mount" ? Math.floor(points / 2) : Math.ceil(points / 2);
}

export function salvoTables(target: Ship, facing: Facing, house?: HitTables): TableInUse[] {
  return (["internal", "surface"] as const).map((id) => ({
    id,
    rows: hitRows(id, house).map((row) =>
      roomAt(row.result, target, facing) > 0 ? row : { ...row, result: HULL_AT[id] },
    ),
  }));
}

/** The place takes its usual share, but at least one point, and the rest is lost. */
function focusedHarms(blow: Blow, place: Location, target: Ship, dice: Dice): Harm[] {
  if (place === "structure") return harmAt(place, blow.size, target, blow.facing, dice);
  const points = Math.floor(blow.size / toughnessOf(target));
  const share = Math.max(Math.sign(points), shareOf(points, place, blow));
  return harmAt(place, Math.min(share, roomAt(place, target, blow.facing, true)), target, blow.facing, dice);
}

/** A blow lands in one place, which takes about half of it. The rest wears down the hull: structure within, skin without. */
export function salvoLanding(blow: Blow, target: Ship, dice: Dice, chosen?: string, house?: HitTables): Landing {
  if (blow.only) {
    const place = focusedPlace(salvoLocations(target, blow.only), dice, chosen);
    return { throws: [], harms: place ? focusedHarms(blow, place, target, dice) : [] };
  }
  const table = blow.kind === "internal" ? "internal" : "surface";
  const hull = HULL_AT[table];
  const aimed = chosen === undefined ? undefined : salvoLocations(target).find((each) => each === chosen);
  const row = aimed ? null : rollOn(table, dice, house);
  const location = aimed ?? row?.result ?? hull;

  const toughness = toughnessOf(target);
  const points = Math.floor(blow.size / toughness);
  const hits = Math.min(shareOf(points, location, blow), roomAt(location, target, blow.facing));
  const values = { location: word(`location.${hits > 0 ? location : hull}`), size: blow.size };
  const label = blow.kind === "internal" ? "internalHit" : "surfaceHit";
  const throws: Throw[] = row ? [{ label, ...row.rolled, outcome: row.outcome, values }] : [];
  return {
    throws,
    harms: [
      ...harmAt(location, hits, target, blow.facing, dice),
      ...harmAt(hull, blow.size - hits * toughness, target, blow.facing, dice),
    ],
  };
}
