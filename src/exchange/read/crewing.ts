import { bestFreeStation } from "../../rules/character/posting.ts";
import { BRIDGE_STATIONS, mountStation } from "../../rules/ship/crew.ts";
import { crewmanOfEntry, shipOfEntry } from "../entry.ts";
import type { CharacterEntry, CrewEntry, CrewStation, ShipEntry } from "../schema.ts";
import type { FoundCharacter, FoundShip } from "./reading.ts";

const MOST_CREW = 200;

/** The most skilled choose first, and someone with no ship skill is given no station. */
function seated(entry: ShipEntry, characters: readonly CharacterEntry[]): CrewEntry[] {
  const skillOf = (character: CharacterEntry): number =>
    Math.max(-1, ...Object.values(crewmanOfEntry(character, "").skills));
  const crew: CrewEntry[] = [];
  for (const character of characters.toSorted((a, b) => skillOf(b) - skillOf(a))) {
    const ship = shipOfEntry({ ...entry, crew });
    const station = skillOf(character) < 0 ? null : bestFreeStation(ship, crewmanOfEntry(character, ""));
    const seat: CrewStation =
      BRIDGE_STATIONS.find((each) => each === station) ??
      ship.mounts.findIndex(({ id }) => mountStation(id) === station) + 1;
    crew.push({ ...character, stations: seat ? [seat] : [] });
  }
  return crew;
}

/** Characters join the ship that lists them, or the only ship that they came with. */
export function withCrews(
  ships: readonly FoundShip[],
  characters: readonly FoundCharacter[],
): { ships: FoundShip[]; characters: FoundCharacter[] } {
  const ashore = new Set(characters);
  const crewed = ships.map((ship) => {
    if (ship.entry.crew.length > 0 || (ships.length > 1 && !ship.crewIds?.length)) return ship;
    const joining = [...ashore]
      .filter(({ id }) => ships.length === 1 || (id && ship.crewIds?.includes(id)))
      .slice(0, MOST_CREW);
    if (joining.length === 0) return ship;
    for (const character of joining) ashore.delete(character);
    return {
      ...ship,
      entry: {
        ...ship.entry,
        crew: seated(
          ship.entry,
          joining.map(({ entry }) => entry),
        ),
      },
    };
  });
  return { ships: crewed, characters: [...ashore] };
}
