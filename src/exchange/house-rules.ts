// A named set of house rules, as a world, a fleet file and a published module hold it.
import * as v from "valibot";
import { PRESET_IDS } from "../rules/switches/presets.ts";
import { SwitchChanges } from "../rules/switches/schema.ts";
import { listOf } from "./fields.ts";
import { ConditionEntry } from "./schema.ts";
import { WeaponEntry } from "./weapon-schema.ts";

export const MOST_SETS = 20;
export const MOST_SET_NAME_LETTERS = 60;

export const HouseRules = v.strictObject({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MOST_SET_NAME_LETTERS)),
  preset: v.optional(v.picklist(PRESET_IDS), "skirmish"),
  switches: v.optional(SwitchChanges, {}),
  weapons: v.optional(listOf(WeaponEntry), []),
  conditions: v.optional(listOf(ConditionEntry), []),
});
export type HouseRules = v.InferOutput<typeof HouseRules>;
