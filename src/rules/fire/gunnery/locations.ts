import { pick, roll, type Dice, type Throw } from "../../dice/dice.ts";
import { SCREEN_SYSTEMS } from "../../ship/damage.ts";
import type { Harm } from "../../ship/harm.ts";
import { builtJump, ratingsOf } from "../../ship/ratings.ts";
import { isSmallCraft, type Ship } from "../../ship/ship.ts";
import type { ThrowLabel } from "../../text-keys.ts";
import { word } from "../../words.ts";
import type { Blow, Landing } from "../model.ts";

type Location =
  | ("power" | "maneuver" | "jump" | "fuel" | "hull" | "hold" | "computer" | "turret")
  | ("drive" | "cabin" | "weapons")
  | ("critical" | "crew" | "explodes");

/** By 2D, from 2. */
// prettier-ignore
const STARSHIP: readonly Location[] =
  ["power", "maneuver", "jump", "fuel", "hull", "hull", "hold", "computer", "turret", "turret", "critical"];
// prettier-ignore
const SMALL_CRAFT: readonly Location[] =
  ["drive", "drive", "drive", "drive", "hull", "cabin", "computer", "cabin", "weapons", "weapons", "critical"];
/** By 1D. */
const CRITICALS: readonly Location[] = ["power", "maneuver", "jump", "crew", "computer", "explodes"];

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

export function gunneryLocations(target: Ship): Location[] {
  const choices: Location[] = isSmallCraft(target)
    ? ["drive", "weapons", "computer", "cabin", "hull"]
    : ["power", "turret", "maneuver", "jump", "fuel", "computer", "hold", "hull"];
  return choices.filter((location) => fitted(location, target) === location);
}

export function gunneryLanding(blow: Blow, target: Ship, dice: Dice, chosen?: string): Landing {
  const plating: Harm[] = target.tons > THROWS_PER_HIT_TONS ? [{ system: "plating", hits: 1 }] : [];
  if (plating.length > 0 && !isFelt(target)) return { throws: [], harms: plating };

  const throws: Throw[] = [];
  const rollOn = (label: ThrowLabel, table: readonly Location[], count: number): Location => {
    const rolled = roll(dice, count);
    const location = fitted(table[rolled.total - count] ?? "hull", target);
    throws.push({ label, ...rolled, outcome: "location", values: { location: word(`location.${location}`) } });
    return location;
  };
  const first =
    gunneryLocations(target).find((location) => location === chosen) ??
    rollOn("location", isSmallCraft(target) ? SMALL_CRAFT : STARSHIP, 2);
  const critical = first === "critical";
  const location = critical ? rollOn("critical", CRITICALS, 1) : first;
  return { throws, harms: [...plating, ...harmsAt(location, critical, blow, target, dice)] };
}
