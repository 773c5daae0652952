import { stationsOf } from "../../rules/ship/crew.ts";
import { word, type Value } from "../../rules/words.ts";
import { stationName } from "../state/names.ts";
import type { Battle, Bearer } from "../state/state.ts";

/** What a condition is on, in words that can follow "on". */
export function bearerName({ sides, sheets }: Pick<Battle, "sides" | "sheets">, on: Bearer): Value {
  if (on.kind === "battle" || on.kind === "area") return word(`conditions.on.${on.kind}`);
  if (on.kind === "side")
    return { word: "conditions.on.side", values: { side: sides.find(({ id }) => id === on.side)?.name ?? on.side } };
  const ship = sheets[on.ship];
  if (!ship || !on.station) return ship?.name ?? on.ship;
  const station = stationsOf(ship).includes(on.station)
    ? stationName(ship, on.station)
    : word("conditions.on.lostMount");
  return { word: "conditions.on.station", values: { ship: ship.name, station } };
}
