import type { FireModel } from "../model.ts";
import { gunneryLanding, gunneryLocations, gunneryTables } from "./locations.ts";
import { gunneryModifiers } from "./modifiers.ts";
import { gunneryOdds } from "./odds.ts";
import { gunneryStrike } from "./strike.ts";
import { gunneryTerms } from "./terms.ts";

export const gunnery: FireModel = {
  programDms: true,
  usesRangeBands: true,
  missilesAlwaysHit: true,
  systems: ["power", "maneuver", "jump", "computer", "crew", "hull", "fuel", "hold", "plating"],
  maxShots: (weapon, skill) => (weapon.laser ? Math.max(1, skill) : 1),
  sandWanted: () => 1,
  modifiers: gunneryModifiers,
  odds: gunneryOdds,
  rolls: (attack, modifiers) => gunneryTerms(attack, modifiers).rolls,
  strike: gunneryStrike,
  locations: gunneryLocations,
  land: gunneryLanding,
  hitTables: gunneryTables,
};
