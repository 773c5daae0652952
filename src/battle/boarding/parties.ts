// Who fights in a boarding, whether it is settled quickly or played on foot.
import { healthOf } from "../../rules/character/wounds.ts";
import { charactersAboard, complementOf, NO_HANDS } from "../../rules/ship/complement.ts";
import type { Crewman } from "../../rules/ship/crew.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Hands, Ship } from "../../rules/ship/ship.ts";
import { sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

export interface Party {
  readonly hands: Hands;
  readonly characters: readonly Crewman[];
}

/** Of a derelict's hands. The rest are cut off, or busy staying alive. */
const DERELICT_SHARE = 1 / 4;

function fitCharacters(ship: Ship): Crewman[] {
  return charactersAboard(ship).filter(({ scores }) => !scores || !["unconscious", "dead"].includes(healthOf(scores)));
}

/** All the marines, and half the crew: the others keep their own ship. */
export function boardersOf(battle: Battle, id: ShipId): Party {
  const ship = sheetOf(battle, id);
  const { crew, marines } = complementOf(ship);
  return { hands: { crew: Math.ceil(crew / 2), marines }, characters: fitCharacters(ship) };
}

/** Everyone who is fit, unless the ship has surrendered or is a wreck. */
export function defendersOf(battle: Battle, id: ShipId): Party {
  const ship = sheetOf(battle, id);
  const { wreck } = ratingsOf(ship);
  if (vesselOf(battle, id).status === "surrendered" || wreck === "crewLost" || wreck === "destroyed")
    return { hands: NO_HANDS, characters: [] };
  const { crew, marines } = complementOf(ship);
  const share = wreck === "derelict" ? DERELICT_SHARE : 1;
  return {
    hands: { crew: Math.floor(crew * share), marines: Math.floor(marines * share) },
    characters: fitCharacters(ship),
  };
}

/** Whether anyone aboard would fight boarders. */
export function resists(battle: Battle, id: ShipId): boolean {
  return !isNobody(defendersOf(battle, id));
}

export function isNobody({ hands, characters }: Party): boolean {
  return hands.crew + hands.marines + characters.length === 0;
}
