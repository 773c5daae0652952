import { pick, type Dice, type Throw } from "../../dice/dice.ts";
import { isDisabled, openHits, SCREEN_SYSTEMS } from "../../ship/damage.ts";
import type { Harm } from "../../ship/harm.ts";
import type { Facing } from "../../ship/protection.ts";
import { builtJump, isCrewLost, ratingsOf } from "../../ship/ratings.ts";
import { isSmallCraft, type Ship } from "../../ship/ship.ts";
import type { ThrowLabel } from "../../text-keys.ts";
import type { StruckSystem } from "../../weapons/weapon.ts";
import { word } from "../../words.ts";
import { focusedPlace } from "../focus.ts";
import { hitRows, rollOn, type HitTables, type ResultOn, type TableInUse } from "../hit-tables.ts";
import type { Blow, Landing } from "../model.ts";

type TableId = "starship" | "smallCraft" | "critical";
type Location = ResultOn<TableId>;

const THROWS_PER_HIT_TONS = 1000;

/** A part that the ship does not have passes the hit on. */
function fitted(location: Location, ship: Ship): Location {
  if (!isSmallCraft(ship)) return location === "jump" && !ship.jumpDrive && !builtJump(ship) ? "maneuver" : location;
  const isDrive = location === "power" || location === "maneuver" || location === "jump";
  return isDrive || (location === "computer" && ship.computer.model === 0) ? "drive" : location;
}

function harmsAt(location: Location, critical: boolean, blow: Blow, ship: Ship, dice: Dice): Harm[] {
  switch (location) {
    case "explodes":
      return [{ system: "hull", level: "destroyed" }];
    case "drive":
      return [{ system: "maneuver", level: "destroyed" }];
    case "weapons":
      return ship.mounts.map(({ id }) => ({ system: "mount", mount: id, level: "destroyed" }));
    case "turret": {
      const mount = pick(dice, ship.mounts);
      return [mount ? { system: "mount", mount: mount.id, hits: 1 } : { system: "hull", hits: 1 }];
    }
    case "hull":
    case "cabin":
    case "critical": {
      const screened = ratingsOf(ship).screens[blow.facing] > 0;
      return [{ system: "hull", hits: 1 }, ...(screened ? [{ system: SCREEN_SYSTEMS[blow.facing], hits: 1 }] : [])];
    }
    default:
      return [critical ? { system: location, level: "destroyed" } : { system: location, hits: 1 }];
  }
}

/** A large hull takes several damage throws for each hit. Whether this throw completes one. */
function isFelt(ship: Ship): boolean {
  const hitsFrom = (throws: number): number => Math.floor((throws * THROWS_PER_HIT_TONS) / ship.tons);
  const soaked = ship.damage.plating.hits;
  return hitsFrom(soaked + 1) > hitsFrom(soaked);
}

/** Where a weapon that strikes only this system lands, while the ship still has it. */
function focusOn(system: StruckSystem, ship: Ship): Location[] {
  const { powerPlant, drive, computer } = ratingsOf(ship);
  const places: Record<StruckSystem, Location | false> = {
    power: powerPlant !== "" && "power",
    maneuver: drive > 0 && "maneuver",
    electronics: computer > 0 && "computer",
    weapons: ship.mounts.some(({ damage }) => !isDisabled(damage) && openHits(damage) === 0) && "turret",
    crew: !isCrewLost(ship) && "crew",
    hull: "hull",
  };
  return places[system] ? [fitted(places[system], ship)] : [];
}

export function gunneryLocations(target: Ship, only?: readonly StruckSystem[]): Location[] {
  if (only) return [...new Set(only.flatMap((system) => focusOn(system, target)))];
  const choices: Location[] = isSmallCraft(target)
    ? ["drive", "weapons", "computer", "cabin", "hull"]
    : ["power", "turret", "maneuver", "jump", "fuel", "computer", "hold", "hull"];
  return choices.filter((location) => fitted(location, target) === location);
}

function firstTable(target: Ship): TableId {
  return isSmallCraft(target) ? "smallCraft" : "starship";
}

export function gunneryTables(target: Ship, _facing: Facing, house?: HitTables): TableInUse[] {
  const inUse = (id: TableId): TableInUse => ({
    id,
    rows: hitRows(id, house).map((row) => ({ ...row, result: fitted(row.result, target) })),
  });
  const first = inUse(firstTable(target));
  return first.rows.some(({ result }) => result === "critical") ? [first, inUse("critical")] : [first];
}

export function gunneryLanding(blow: Blow, target: Ship, dice: Dice, chosen?: string, house?: HitTables): Landing {
  const plating: Harm[] = target.tons > THROWS_PER_HIT_TONS ? [{ system: "plating", hits: 1 }] : [];
  if (plating.length > 0 && !isFelt(target)) return { throws: [], harms: plating };

  if (blow.only) {
    const place = focusedPlace(gunneryLocations(target, blow.only), dice, chosen);
    return { throws: [], harms: place ? [...plating, ...harmsAt(place, false, blow, target, dice)] : [] };
  }

  const throws: Throw[] = [];
  const locate = (label: ThrowLabel, table: TableId): Location => {
    const { rolled, result, outcome } = rollOn(table, dice, house);
    const location = fitted(result, target);
    throws.push({ label, ...rolled, outcome, values: { location: word(`location.${location}`) } });
    return location;
  };
  const first =
    gunneryLocations(target).find((location) => location === chosen) ?? locate("location", firstTable(target));
  const critical = first === "critical";
  const location = critical ? locate("critical", "critical") : first;
  return { throws, harms: [...plating, ...harmsAt(location, critical, blow, target, dice)] };
}
