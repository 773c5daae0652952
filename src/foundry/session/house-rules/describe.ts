import type { HouseRules } from "../../../exchange/house-rules.ts";
import { HIT_TABLE_IDS } from "../../../rules/fire/hit-tables.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { switchesOf } from "../../../rules/switches/presets.ts";
import { SWITCH_FLAGS } from "../../../rules/switches/switches.ts";
import { differingWeapons } from "../../documents/weapons/library.ts";
import { listText, t } from "../../platform/words/words.ts";

/** What a set holds, a line for each kind of thing. */
export function setLines(set: HouseRules): string[] {
  const rules = switchesOf(set.preset, set.switches);
  const switches = SWITCH_FLAGS.filter((flag) => rules[flag] && flag !== "confirmDamage");
  const parts = {
    rules: [t(`fireModel.${rules.fireModel}.name`), ...switches.map((flag) => t(`switch.${flag}.name`))],
    hitTables: HIT_TABLE_IDS.filter((id) => set.switches.hitTables?.[id]).map((id) => t(`hitTable.${id}`)),
    weapons: set.weapons.map(({ name }) => name),
    differing: differingWeapons(set.weapons).map(({ name }) => name),
    conditions: set.conditions.map(({ name }) => name),
  };
  return keysOf(parts).flatMap((kind) =>
    parts[kind].length > 0 ? [t(`houseRules.holds.${kind}`, { list: listText(parts[kind], "unit") })] : [],
  );
}
