// Who still stands on a deck.
import { healthOf } from "../../../rules/character/wounds.ts";
import { lossesAmong, type Fighter } from "../../../rules/deck/squads.ts";
import { complementOf } from "../../../rules/ship/complement.ts";
import type { Hands, Ship } from "../../../rules/ship/ship.ts";
import { sourceOf } from "../../platform/casts.ts";
import { combatOn, type Member, type StoredParty } from "./stored.ts";

/** Down is unconscious, dead, marked as defeated or taken off the scene. */
export function fightersOf(scene: Scene.Implementation, { members }: StoredParty): (Member & Fighter)[] {
  const combatants = combatOn(scene)?.combatants;
  return members.map((member) => {
    const token = scene.tokens.get(member.token);
    const scores = sourceOf(token?.actor, "character")?.characteristics;
    const isFit = !scores || !["unconscious", "dead"].includes(healthOf(scores));
    const isDefeated = combatants?.some(({ tokenId, isDefeated }) => tokenId === member.token && isDefeated);
    return { ...member, name: token?.name ?? member.name, isStanding: !!token && isFit && !isDefeated };
  });
}

/** Less what the ship has lost since the fight began, so that a deck which is reported twice costs it no more. */
export function lossesOf(scene: Scene.Implementation, party: StoredParty, ship: Ship): Hands {
  const [fallen, fit] = [lossesAmong(fightersOf(scene, party)), complementOf(ship)];
  const owed = (rank: keyof Hands): number => Math.max(0, fallen[rank] - Math.max(0, party.fit[rank] - fit[rank]));
  return { crew: owed("crew"), marines: owed("marines") };
}
