// Actors as the entries of a fleet file.
import { isOwnArt } from "../../../exchange/art.ts";
import { fleetText } from "../../../exchange/fleet.ts";
import { shipInputOf } from "../../../exchange/foundry-data/from-documents.ts";
import { checkCount, checkSize } from "../../../exchange/read/reading.ts";
import { validated } from "../../../exchange/read/validate.ts";
import { ShipEntry, type ShipInput } from "../../../exchange/schema.ts";
import { postingsOf } from "../../documents/ships/crew.ts";
import { sourceOf } from "../../platform/casts.ts";
import { mayRead } from "./ship-lists.ts";
import { packedArt } from "./token-art.ts";

export const EXTRAS = ["art", "condition", "crew", "gmNotes"] as const;
export type ExportOptions = Readonly<Record<(typeof EXTRAS)[number], boolean>>;
export const DESIGN_ONLY: ExportOptions = { art: true, condition: false, crew: false, gmNotes: false };

async function crewOf(ship: Actor.Implementation): Promise<Map<string, unknown>> {
  const crew = new Map<string, unknown>();
  for (const [, uuid] of postingsOf(ship)) {
    const found: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
    if (found instanceof Actor && sourceOf(found, "character") && mayRead(found)) crew.set(uuid, found.toObject());
  }
  return crew;
}

/** The ship as it stands, for a text block or a card. */
export function entryOf(ship: Actor.Implementation): ShipEntry {
  return validated(ShipEntry, shipInputOf(ship.toObject()));
}

/** Refuses to write a file that an import would refuse to read. */
export async function fleetOf(
  ships: readonly Actor.Implementation[],
  extras: ExportOptions,
): Promise<{ text: string; withoutArt: string[] }> {
  checkCount(ships.length);
  const withoutArt: string[] = [];
  const withArt = async <Entry extends { name: string; art?: string }>(entry: Entry): Promise<Entry> => {
    const { art: src = "" } = entry;
    const art = extras.art || isOwnArt(src) ? await packedArt(src) : "";
    if (art === null) withoutArt.push(entry.name);
    return { ...entry, art: art || undefined };
  };
  const inputs: ShipInput[] = [];
  for (const ship of ships) {
    const crew = extras.crew ? await crewOf(ship) : undefined;
    const options = {
      condition: extras.condition,
      gmNotes: extras.gmNotes && game.user.isGM,
      characterAt: crew && ((uuid: string) => crew.get(uuid)),
    };
    const input = shipInputOf(ship.toObject(), options);
    assertShipInput(input);
    inputs.push({ ...(await withArt(input)), crew: input.crew && (await Promise.all(input.crew.map(withArt))) });
  }
  const text = fleetText(inputs);
  checkSize(new Blob([text]).size);
  return { text, withoutArt };
}

function assertShipInput(input: unknown): asserts input is ShipInput {
  validated(ShipEntry, input);
}
