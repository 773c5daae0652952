// The catalog's ships, crew and planets as the data from which Foundry makes Actors.
import planets from "../../../packs/planets.json" with { type: "json" };
import civil from "../../../packs/ships/civil.json" with { type: "json" };
import { assetPath } from "../art.ts";
import { catalogCharacter, catalogEntry, type CrewSlug, type PlanetSlug, type ShipSlug } from "../catalog.ts";
import { actorData, characterData, shipData, unlinked, type ActorData } from "./to-documents.ts";

/** A catalog ship names its craft by their slugs, which `uuidOf` turns into their places in the compendium. */
export function catalogShipData(slug: ShipSlug, uuidOf: (slug: string) => string = () => ""): ActorData {
  const entry = catalogEntry(slug);
  const craft = entry.craft.map(({ ship }) => (ship ? uuidOf(ship) : ""));
  const actor = shipData(entry, [], craft);
  // A civil ship is usually the players' one ship. The GM places several tokens of the others, each with its own damage.
  return slug in civil ? actor : unlinked(actor);
}

export function catalogCharacterData(slug: CrewSlug): ActorData {
  return characterData(catalogCharacter(slug));
}

export function catalogPlanetData(slug: PlanetSlug): ActorData {
  const { name, ...system } = planets[slug];
  return actorData("planet", name, assetPath("planets", slug), system);
}
