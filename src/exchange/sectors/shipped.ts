// The subsector that comes with the system.
import subsector from "../../../packs/subsector.json" with { type: "json" };
import { tradeCodes } from "../../rules/worlds/trade-codes.ts";
import { addressOf, ZONES, type Sector } from "../../rules/worlds/world.ts";

/** Also the id of its journal entry, so it is the same in every world. */
export const SHIPPED_SECTOR_ID = "vbTernShoals0001";

/** Candlewick: a class A port on the jump-1 main. */
export const HOME_PORT = addressOf(SHIPPED_SECTOR_ID, "0304");

export function shippedSector(): Sector {
  const worlds = subsector.worlds.map((world) => ({
    ...world,
    zone: ZONES.find((zone) => zone === world.zone) ?? "green",
    codes: tradeCodes(world.uwp),
  }));
  return { id: SHIPPED_SECTOR_ID, name: subsector.name, x: 0, y: 0, worlds };
}
