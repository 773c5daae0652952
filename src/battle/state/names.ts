import { BRIDGE_STATIONS, mountIdOf, type Station } from "../../rules/ship/crew.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word, type Value } from "../../rules/words.ts";
import { mountOf } from "./roster.ts";

export function stationName(ship: Ship, station: Station): Value {
  const bridge = BRIDGE_STATIONS.find((each) => each === station);
  return bridge ? word(`station.${bridge}`) : mountOf(ship, mountIdOf(station) ?? "").name;
}

/** The character's name, or the station's when the ship's own crew serves it. */
export function holderName(ship: Ship, station: Station): Value {
  return ship.crew[station]?.name ?? stationName(ship, station);
}
