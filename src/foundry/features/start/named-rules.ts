// A set of house rules as the choice of rules for a battle.
import { isSameJson } from "../../../rules/diff.ts";
import { allSets } from "../../session/house-rules/sets.ts";
import { worldHitTables } from "../../session/out-of-battle/world-hit-tables.ts";
import { rulesOf } from "./launch.ts";
import type { BattleRules } from "./slots.ts";

/** Where the set's hit tables are the world's, later changes to those are followed. */
export function choiceOf({ preset, switches }: BattleRules): BattleRules {
  const { hitTables = {}, confirmDamage: _confirmDamage, ...rules } = rulesOf({ preset, switches });
  return { preset, switches: isSameJson(hitTables, worldHitTables()) ? rules : { ...rules, hitTables } };
}

/** The set that these rules are, until a switch or a table is changed. A plain preset has no such name. */
export function nameOfRules(rules: BattleRules): string | undefined {
  const inForce = (each: BattleRules): unknown => ({ hitTables: {}, ...rulesOf(each), confirmDamage: false });
  if (isSameJson(rules.switches, {})) return undefined;
  return allSets().find((named) => isSameJson(inForce(named), inForce(rules)))?.name;
}
