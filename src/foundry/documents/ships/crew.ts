import { equipped } from "../../../rules/boarding/kit.ts";
import { crewmanFrom } from "../../../rules/character/skills.ts";
import { carrying } from "../../../rules/condition.ts";
import { BRIDGE_STATIONS, mountIdOf, mountStation, type Crewman, type Station } from "../../../rules/ship/crew.ts";
import { idOf, sourceOf, updateDocument } from "../../platform/casts.ts";
import type { SkillSource } from "../models/sources.ts";
import { conditionsOf } from "./conditions.ts";
import { itemsOf } from "./items.ts";
import { actorsInside } from "./token-actors.ts";

/** The character, unless it has been deleted. One that is still in a compendium cannot serve. */
export function characterAt(uuid: string): Actor.Implementation | null {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
    return found instanceof Actor && sourceOf(found, "character") ? found : null;
  } catch {
    // The UUID of a token's own actor throws once that token is linked.
    return null;
  }
}

export function skillsOf(character: Actor.Implementation): (SkillSource & { readonly name: string })[] {
  return itemsOf(character, "skill").map(({ item, source }) => ({ ...source, name: item.name }));
}

export function crewmanOf(character: Actor.Implementation): Crewman {
  const scores = sourceOf(character, "character")?.characteristics;
  if (!scores) throw new TypeError(`"${character.name}" is not a character.`);
  const skills = skillsOf(character);
  const gear = itemsOf(character, "gear").map(({ item, source }) => ({ ...source, name: item.name }));
  const crewman = crewmanFrom(character.uuid, character.name, scores, skills);
  return { ...crewman, ...equipped(scores, skills, gear), ...carrying(conditionsOf(character)) };
}

/** The UUID stored for each station that has one, whether or not its character still exists. */
export function postingsOf(ship: Actor.Implementation): [Station, string][] {
  const stations = sourceOf(ship, "ship")?.stations;
  const postings = [
    ...BRIDGE_STATIONS.map((station): [Station, string] => [station, stations?.[station] ?? ""]),
    ...itemsOf(ship, "mount").map(({ item, source }): [Station, string] => [mountStation(idOf(item)), source.gunner]),
  ];
  return postings.filter(([, uuid]) => uuid !== "");
}

/** An empty `uuid` vacates the station. */
export async function assignStation(ship: Actor.Implementation, station: Station, uuid: string): Promise<void> {
  const mountId = mountIdOf(station);
  if (mountId === null) return updateDocument(ship, { [`system.stations.${station}`]: uuid });
  const mount = ship.items.get(mountId);
  if (mount) await updateDocument(mount, { "system.gunner": uuid });
}

/** Takes any character off the station, and leaves it empty or to the ship's own crew. */
export async function vacateStation(ship: Actor.Implementation, station: Station, unmanned: boolean): Promise<void> {
  const mountId = mountIdOf(station);
  if (mountId !== null) {
    const mount = ship.items.get(mountId);
    return mount && updateDocument(mount, { "system.gunner": "", "system.unmanned": unmanned });
  }
  const before = sourceOf(ship, "ship")?.unmanned ?? [];
  const after = BRIDGE_STATIONS.filter((each) => (each === station ? unmanned : before.includes(each)));
  await updateDocument(ship, { [`system.stations.${station}`]: "", "system.unmanned": after });
}

/** The ships in play: those of the world, but an unlinked one as its copies on the viewed scene, if it has any. */
function shipsInPlay(): Actor.Implementation[] {
  const copies = actorsInside(game.scenes.viewed?.tokens.contents ?? []);
  const originals = game.actors.filter(
    (actor) => actor.prototypeToken.actorLink || !copies.some(({ id }) => id === actor.id),
  );
  return [...originals, ...copies].filter((actor) => sourceOf(actor, "ship"));
}

export function postingsOfCharacter(
  character: Actor.Implementation,
): { ship: Actor.Implementation; stations: Station[] }[] {
  return shipsInPlay().flatMap((ship) => {
    const stations = postingsOf(ship).flatMap(([station, uuid]) => (uuid === character.uuid ? [station] : []));
    return stations.length > 0 ? [{ ship, stations }] : [];
  });
}
