import type { FireModel } from "../model.ts";
import { marginLanding, marginLocations, marginTables } from "./locations.ts";
import { marginModifiers } from "./modifiers.ts";
import { marginOdds } from "./odds.ts";
import { marginStrike } from "./strike.ts";
import { marginTerms } from "./terms.ts";

export const margin: FireModel = {
  programDms: false,
  driftingIsEasierToHit: true,
  facingAlwaysMatters: true,
  aimsWithoutSelect: true,
  systems: ["power", "maneuver", "sensors", "crew", "hull", "surface"],
  maxShots: () => 1,
  sandWanted: () => 1,
  modifiers: marginModifiers,
  odds: marginOdds,
  rolls: (attack, modifiers) => marginTerms(attack, modifiers).rolls,
  strike: marginStrike,
  locations: marginLocations,
  land: marginLanding,
  hitTables: marginTables,
};
