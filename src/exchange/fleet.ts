import type { HouseRules } from "./house-rules.ts";
import type { CharacterInput, ShipInput } from "./schema.ts";

/** Written into every fleet file, so it stays as it is even if the system's id changes. */
export const FLEET_KIND = "vector-broadside-fleet";
/** A reader refuses a key that it does not know, so a new key needs a new format. Each format holds all of the one before. */
export const FLEET_FORMAT = 2;

export function fleetText(
  ships: readonly ShipInput[],
  characters: readonly CharacterInput[] = [],
  houseRules: readonly HouseRules[] = [],
): string {
  const fleet = {
    kind: FLEET_KIND,
    format: FLEET_FORMAT,
    ships,
    ...(characters.length > 0 && { characters }),
    ...(houseRules.length > 0 && { houseRules }),
  };
  return `${JSON.stringify(fleet, null, 2)}\n`;
}
