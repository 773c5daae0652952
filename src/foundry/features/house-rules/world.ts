// Between a set of house rules and the world: taking one from it, and putting one in force.
import type { HouseRules } from "../../../exchange/house-rules.ts";
import { keptConditions } from "../../documents/ships/conditions.ts";
import { worldWeapons } from "../../documents/weapons/library.ts";
import { createItemsOf } from "../../session/house-rules/sets.ts";
import { setWorldRules } from "../../session/out-of-battle/world-rules.ts";
import { rulesOf } from "../start/launch.ts";
import { choiceOf } from "../start/named-rules.ts";
import { lastRules } from "../start/remembered.ts";
import type { BattleRules } from "../start/slots.ts";
import { readChoices } from "../start/staging/choices.ts";

export function lastChosenRules(): BattleRules {
  const { preset = "skirmish", switches = {} } = readChoices(lastRules.get()).rules;
  return { preset, switches };
}

/** It names every switch, so that it plays alike in any world. Confirming damage is a GM's habit, and no rule. */
export function setOfWorld(name: string, rules: BattleRules): HouseRules {
  const { confirmDamage: _confirmDamage, ...switches } = rulesOf(rules);
  return {
    name,
    preset: rules.preset,
    switches: { hitTables: {}, ...switches },
    weapons: worldWeapons(),
    conditions: keptConditions(),
  };
}

/** Makes it the rules outside a battle, and those with which a new scene starts. */
export async function useSet(set: HouseRules): Promise<void> {
  await createItemsOf(set);
  await setWorldRules(rulesOf(set));
  await lastRules.set(JSON.stringify({ rules: { ...readChoices(lastRules.get()).rules, ...choiceOf(set) } }));
}
