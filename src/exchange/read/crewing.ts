import { bestFreeStation } from "../../rules/character/posting.ts";
import { BRIDGE_STATIONS, mountStation } from "../../rules/ship/crew.ts";
import { crewmanOfEntry, shipOfEntry } from "../entry.ts";
import type { CharacterEntry, CrewEntry, CrewStation, ShipEntry } from "../schema.ts";
import type { FoundCharacter, FoundShip } from "./reading.ts";

const MOST_CREW = 200;

/** The most skilled choose first, and someone with no ship skill is given no station. */
function seated(entry: ShipEntry, characters: readonly CharacterEntry[]): CrewEntry[] {
  const skillOf = (character: CharacterEntry): number =>
    Math.max(-1, ...Object.values({ ...crewmanOfEntry(character, "").skills, jackOfAllTrades: -1 }));
  const crew: CrewEntry[] = [];
  for (const character of characters.toSorted((a, b) => skillOf(b) - skillOf(a))) {
    const ship = shipOfEntry({ ...entry, crew });
    const station = skillOf(character) < 0 ? null : bestFreeStation(ship, crewmanOfEntry(character, ""));
    const seat: CrewStation =
      BRIDGE_STATIONS.find((each) => each === station) ??
      ship.mounts.findIndex(({ id }) => mountStation(id) === station) + 1;
    crew.push({ ...character, linked: true, stations: seat ? [seat] : [] });
  }
  return crew;
}

/** A crew member is reported with the ship, so what was said of them goes there. */
function passOnRemarks({ entry: { name }, remarks }: FoundCharacter, ship: FoundShip): void {
  for (const { code, values } of remarks.assumed)
    ship.remarks.assume("ofCrew", { name, text: { word: `notice.${code}`, values } });
  for (const text of remarks.unplaced) ship.remarks.keep(`${name}: ${text}`);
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
    for (const character of joining) {
      ashore.delete(character);
      passOnRemarks(character, ship);
    }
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
