import { readFileSync } from "node:fs";
import { tradeCodes } from "../../../src/rules/worlds/trade-codes.ts";

export const SECTOR_ID = "vbTernShoals0001";

/** Our subsector as a world stores it, for a test that does not click it in. */
export function shippedSectorEntry() {
  const { name, worlds } = JSON.parse(readFileSync("packs/subsector.json", "utf8"));
  const sector = { x: 0, y: 0, worlds: worlds.map((world) => ({ ...world, codes: tradeCodes(world.uwp) })) };
  return { _id: SECTOR_ID, name, flags: { "vector-broadside": { sector: JSON.stringify(sector) } } };
}
