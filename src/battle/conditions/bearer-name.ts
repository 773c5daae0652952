import { BRIDGE_STATIONS, mountIdOf, type Station } from "../../rules/ship/crew.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word, type Value } from "../../rules/words.ts";
import type { Battle, Bearer } from "../state/state.ts";

export function stationName(ship: Ship, station: Station): Value {
  const bridge = BRIDGE_STATIONS.find((each) => each === station);
  if (bridge) return word(`station.${bridge}`);
  return ship.mounts.find(({ id }) => id === mountIdOf(station))?.name ?? word("conditions.on.lostMount");
}

/** What a condition is on, in words that can follow "on". */
export function bearerName({ sides, sheets }: Pick<Battle, "sides" | "sheets">, on: Bearer): Value {
  if (on.kind === "battle" || on.kind === "area") return word(`conditions.on.${on.kind}`);
  if (on.kind === "side")
    return { word: "conditions.on.side", values: { side: sides.find(({ id }) => id === on.side)?.name ?? on.side } };
  const ship = sheets[on.ship];
  if (!ship || !on.station) return ship?.name ?? on.ship;
  return { word: "conditions.on.station", values: { ship: ship.name, station: stationName(ship, on.station) } };
}
