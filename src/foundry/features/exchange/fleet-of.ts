// Actors as the entries of a fleet file.
import { ART_FIELDS, isOwnArt, type Pictured } from "../../../exchange/art.ts";
import { fleetText } from "../../../exchange/fleet.ts";
import { characterInputOf, shipInputOf, type Fields } from "../../../exchange/foundry-data/from-documents.ts";
import type { HouseRules } from "../../../exchange/house-rules.ts";
import { checkCount, checkSize } from "../../../exchange/read/reading.ts";
import { validated } from "../../../exchange/read/validate.ts";
import { ShipEntry, type ShipInput } from "../../../exchange/schema.ts";
import { postingsOf } from "../../documents/ships/crew.ts";
import { fetchActor } from "../../documents/ships/packed-crew.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { foldersAbove, mayRead } from "./ship-lists.ts";
import { packedArt } from "./token-art.ts";

export const EXTRAS = ["art", "condition", "crew", "books", "gmNotes"] as const;
export type ExportOptions = Readonly<Record<(typeof EXTRAS)[number], boolean>>;
export const DESIGN_ONLY: ExportOptions = { art: true, condition: false, crew: false, books: false, gmNotes: false };

/** An unlinked token's actor has the id of the Actor that it is a copy of. */
function idInFile(actor: Actor.Implementation): string {
  return idOf(actor.token ?? actor);
}

function placeOf(actor: Actor.Implementation): Fields {
  const folder = foldersAbove(actor).map(({ name }) => name);
  return { id: idInFile(actor), ...(folder.length > 0 && { folder: folder.reverse() }) };
}

async function crewOf(ship: Actor.Implementation): Promise<Map<string, Fields>> {
  const crew = new Map<string, Fields>();
  for (const [, uuid] of postingsOf(ship)) {
    const found = await fetchActor(uuid, "character");
    if (found && mayRead(found)) crew.set(uuid, { ...characterInputOf(found.toObject()), ...placeOf(found) });
  }
  return crew;
}

/** The ships, then the craft that they carry and that those carry, by UUID. */
async function withCraft(ships: readonly Actor.Implementation[]): Promise<Map<string, Actor.Implementation>> {
  const fleet = new Map(ships.map((ship) => [ship.uuid, ship]));
  // A Map's loop also visits what is added during it, and each only once, so ships may carry each other.
  for (const ship of fleet.values()) {
    for (const { uuid } of sourceOf(ship, "ship")?.craft ?? []) {
      const craft = fleet.has(uuid) ? null : await fetchActor(uuid, "ship");
      if (craft && mayRead(craft)) fleet.set(uuid, craft);
    }
  }
  return fleet;
}

/** The ship as it stands, for a text block or a card. */
export function entryOf(ship: Actor.Implementation): ShipEntry {
  return validated(ShipEntry, shipInputOf(ship.toObject()));
}

/** Refuses to write a file that an import would refuse to read. */
export async function fleetOf(
  ships: readonly Actor.Implementation[],
  extras: ExportOptions,
  houseRules: readonly HouseRules[] = [],
): Promise<{ text: string; withoutArt: string[] }> {
  const fleet = await withCraft(ships);
  checkCount(fleet.size);
  const withoutArt = new Set<string>();
  const withArt = async <Entry extends Pictured & { name: string }>(entry: Entry): Promise<Entry> => {
    const pictures: Pictured = {};
    for (const field of ART_FIELDS) {
      const src = entry[field] ?? "";
      const art = extras.art || isOwnArt(src) ? await packedArt(src) : "";
      if (art === null) withoutArt.add(entry.name);
      pictures[field] = art || undefined;
    }
    return { ...entry, ...pictures };
  };
  const craftIds = new Map([...fleet].map(([uuid, ship]) => [uuid, idInFile(ship)]));
  const inputs: ShipInput[] = [];
  for (const ship of fleet.values()) {
    const crew = extras.crew ? await crewOf(ship) : undefined;
    const options = {
      condition: extras.condition,
      books: extras.books,
      gmNotes: extras.gmNotes && game.user.isGM,
      presentation: true,
      characterAt: crew && ((uuid: string) => crew.get(uuid)),
      craftIdAt: (uuid: string) => craftIds.get(uuid),
    };
    const input = { ...shipInputOf(ship.toObject(), options), ...placeOf(ship) };
    assertShipInput(input);
    inputs.push({ ...(await withArt(input)), crew: input.crew && (await Promise.all(input.crew.map(withArt))) });
  }
  const text = fleetText(inputs, [], houseRules);
  checkSize(new Blob([text]).size);
  return { text, withoutArt: [...withoutArt] };
}

function assertShipInput(input: unknown): asserts input is ShipInput {
  validated(ShipEntry, input);
}
