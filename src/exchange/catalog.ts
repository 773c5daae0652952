// The ships, planets and crew of the compendia, for scenarios and the simulator.
import * as v from "valibot";
import crew from "../../packs/crew.json" with { type: "json" };
import planets from "../../packs/planets.json" with { type: "json" };
import civil from "../../packs/ships/civil.json" with { type: "json" };
import craft from "../../packs/ships/craft.json" with { type: "json" };
import patrol from "../../packs/ships/patrol.json" with { type: "json" };
import pirates from "../../packs/ships/pirates.json" with { type: "json" };
import warships from "../../packs/ships/warships.json" with { type: "json" };
import type { Ship } from "../rules/ship/ship.ts";
import { assetPath } from "./art.ts";
import { shipOfEntry } from "./entry.ts";
import { ShipEntry, type CharacterEntry } from "./schema.ts";
import { stockCharacter } from "./stock-characters.ts";

/** By the compendium folder that holds them. */
export const SHIP_GROUPS = {
  "Small craft": craft,
  "Traders, scouts and liners": civil,
  Pirates: pirates,
  "Patrol and defense": patrol,
  Warships: warships,
};
const SHIPS = { ...craft, ...civil, ...pirates, ...patrol, ...warships };

export type ShipSlug = keyof typeof SHIPS;
export type PlanetSlug = keyof typeof planets;
export type CrewSlug = keyof typeof crew;
export const SHIP_SLUGS = Object.keys(SHIPS) as ShipSlug[];
export const PLANET_SLUGS = Object.keys(planets) as PlanetSlug[];
export const CREW_SLUGS = Object.keys(crew) as CrewSlug[];

export function isShipSlug(slug: string): slug is ShipSlug {
  return Object.hasOwn(SHIPS, slug);
}

export function catalogEntry(slug: ShipSlug): ShipEntry {
  return { ...v.parse(ShipEntry, SHIPS[slug]), art: assetPath("ships", slug) };
}

export function catalogShip(slug: ShipSlug): Ship {
  return shipOfEntry(catalogEntry(slug));
}

export function catalogCharacter(slug: CrewSlug): CharacterEntry {
  return stockCharacter(slug, crew[slug]);
}
