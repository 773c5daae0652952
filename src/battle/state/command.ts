import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { BRIDGE_STATIONS, type Station } from "../../rules/ship/crew.ts";
import type { Draft } from "./draft.ts";
import type { Battle, ShipId } from "./state.ts";

/** Who may give a command, besides the GM. The host knows which users hold which stations. */
export type Authority =
  | { readonly of: "gm" }
  /** Whoever holds every one of these stations, or owns the ship. */
  | { readonly of: "stations"; readonly ship: ShipId; readonly stations: readonly Station[] }
  /** Whoever holds any one of these stations, or owns the ship. */
  | { readonly of: "anyStation"; readonly ship: ShipId; readonly stations: readonly Station[] }
  /** Anyone aboard. */
  | { readonly of: "crew"; readonly ship: ShipId };

export const GM_ONLY: Authority = { of: "gm" };

export function atStation(ship: ShipId, ...stations: Station[]): Authority {
  return { of: "stations", ship, stations };
}

export interface CommandRule<Fields> {
  readonly schema: v.GenericSchema<unknown, Fields>;
  authority(battle: Battle, command: Fields): Authority;
  /** Changes the draft, or calls `refuse`. */
  run(draft: Draft, command: Fields): void;
}

export function commandRule<Fields>(rule: CommandRule<Fields>): CommandRule<Fields> {
  return rule;
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const ID = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const CELL = v.object({
  x: wholeNumber(-LIMITS.coordinate, LIMITS.coordinate),
  y: wholeNumber(-LIMITS.coordinate, LIMITS.coordinate),
});
export const STATION = v.union([
  v.picklist(BRIDGE_STATIONS),
  v.custom<Station>((input) => typeof input === "string" && /^mount:.{1,100}$/.test(input)),
]);
