// The ships of a scenario file, which names them by slug or spells them out.
import * as v from "valibot";
import type { Ship } from "../rules/ship/ship.ts";
import { catalogCharacter, catalogEntry, CREW_SLUGS, isShipSlug } from "./catalog.ts";
import { shipOfEntry } from "./entry.ts";
import { ShipEntry, type CrewEntry, type CrewStation } from "./schema.ts";

interface Listed {
  readonly ship: string | object;
  readonly name?: string | undefined;
  readonly crew: readonly { readonly character: string; readonly stations: CrewStation[] }[];
}

function hullOf(ship: Listed["ship"], place: string): ShipEntry {
  if (typeof ship === "string") {
    if (isShipSlug(ship)) return catalogEntry(ship);
    throw new RangeError(`${place}: the catalog has no ship "${ship}".`);
  }
  const parsed = v.safeParse(ShipEntry, ship, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new RangeError(`${place}.ship.${v.getDotPath(parsed.issues[0]) ?? ""}: ${parsed.issues[0].message}`);
}

export function scenarioEntry({ ship, name, crew }: Listed, index: number): ShipEntry {
  const place = `ships.${index}`;
  const hull = hullOf(ship, place);
  const ready = crew.map(({ character, stations }): CrewEntry => {
    const slug = CREW_SLUGS.find((each) => each === character);
    if (!slug) throw new RangeError(`${place}: the catalog has no character "${character}".`);
    return { ...catalogCharacter(slug), stations };
  });
  return { ...hull, name: name ?? hull.name, crew: [...hull.crew, ...ready] };
}

/** The lookup that `setupOf` takes. */
export function scenarioShip(listed: Listed, index: number): Ship {
  return shipOfEntry(scenarioEntry(listed, index));
}
