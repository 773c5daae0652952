import { postingsOfCharacter } from "../../documents/ships/crew.ts";
import { placeOf } from "../../session/battle/client.ts";
import { worldRules } from "../../session/out-of-battle/world-rules.ts";
import { currentEncounter } from "../encounter/client.ts";

/** Whether a character makes plain rolls now: by the rules of their battle, of their encounter, or else of the world. */
export function rollsPlain(character: Actor.Implementation): boolean {
  const [place] = postingsOfCharacter(character).flatMap(({ ship }) => placeOf(ship) ?? []);
  if (place) return place.battle.view.switches.plainRolls;
  const encounter = currentEncounter()?.view;
  return encounter?.hands.some(({ id }) => id === character.uuid) ? encounter.plainRolls : worldRules().plainRolls;
}
