// The world's own hit tables. They hold outside a battle, and in each new battle whose rules name no others.
import * as v from "valibot";
import type { HitTables } from "../../../rules/fire/hit-tables.ts";
import { HouseHitTables } from "../../../rules/switches/schema.ts";
import { defineSetting } from "../../platform/settings.ts";
import { announceChange } from "../battle/client.ts";

export const storedHitTables = defineSetting<string>("hitTables", {
  scope: "world",
  default: "{}",
  hidden: true,
  onChange: announceChange,
});

const Stored = v.fallback(v.pipe(v.string(), v.parseJson(), HouseHitTables), {});

export function worldHitTables(): HitTables {
  return v.parse(Stored, storedHitTables.get());
}

export function setWorldHitTables(tables: HitTables): Promise<void> {
  return storedHitTables.set(JSON.stringify(v.parse(HouseHitTables, tables)));
}
