// Which of a ship's stations the autopilot plays, and to what end. The playing itself is in `autopilot/`.
import * as v from "valibot";
import { stationsOf, type Station } from "../../rules/ship/crew.ts";
import { atStation, commandRule, ID, STATION } from "../state/command.ts";
import { refuse } from "../state/refused.ts";
import { findKnown, sheetOf, vesselOf } from "../state/roster.ts";
import type { ShipId, Vessel } from "../state/state.ts";

export const STANCES = ["attack", "board", "keepRange", "escort", "flee", "orbit"] as const;
export type Stance = (typeof STANCES)[number];

export interface Autopilot {
  readonly stations: "all" | readonly Station[];
  /** Suggestions follow it too, while the autopilot plays no station. */
  readonly stance: Stance;
  /** Whom an escort stays with. Left open, it is the largest ally. */
  readonly ward: ShipId | null;
}

export function isOnAutopilot({ autopilot: { stations } }: Vessel, station: Station): boolean {
  return stations === "all" || stations.includes(station);
}

/** `on` switches one station, or with none named the whole ship. */
export const setAutopilot = commandRule({
  schema: v.object({
    ship: ID,
    on: v.optional(v.boolean()),
    station: v.optional(STATION),
    stance: v.optional(v.picklist(STANCES)),
    ward: v.optional(v.nullable(ID)),
  }),
  authority(battle, { ship, on, station, stance, ward }) {
    const switched = on === undefined ? [] : station ? [station] : stationsOf(sheetOf(battle, ship));
    if (stance === undefined && ward === undefined && switched.length > 0) return atStation(ship, ...switched);
    return switched.length > 0
      ? atStation(ship, "captain", ...switched)
      : { of: "anyStation", ship, stations: ["captain", "pilot"] };
  },
  run(draft, { ship, on, station, stance, ward }) {
    const vessel = vesselOf(draft.battle, ship);
    const before = vessel.autopilot;
    const all = stationsOf(sheetOf(draft.battle, ship));
    if (station && !all.includes(station)) refuse("noSuchStation");
    if (ward && (ward === ship || !findKnown(draft.battle, ship, ward))) refuse("noSuchTarget");
    const played = all.filter((each) =>
      on !== undefined && each === (station ?? each) ? on : isOnAutopilot(vessel, each),
    );
    const stations = played.length === all.length ? "all" : played;
    draft.vessel(ship, {
      autopilot: { stations, stance: stance ?? before.stance, ward: ward === undefined ? before.ward : ward },
    });
  },
});
