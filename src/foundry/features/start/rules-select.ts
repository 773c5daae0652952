import { PRESET_IDS } from "../../../rules/switches/presets.ts";
import type { Select } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { allSets } from "../../session/house-rules/sets.ts";
import { choiceOf, nameOfRules } from "./named-rules.ts";
import type { BattleRules } from "./slots.ts";

/** The presets and the sets of house rules in one list, for a window with no room for their buttons. */
export function rulesSelect(now: BattleRules, choose: (rules: BattleRules) => unknown): Select {
  const options = [
    ...PRESET_IDS.map((preset) => ({
      value: preset,
      label: t(`preset.${preset}.name`),
      rules: { preset, switches: {} },
    })),
    ...allSets().map((named) => ({ value: `named:${named.name}`, label: named.name, rules: choiceOf(named) })),
  ];
  const name = nameOfRules(now);
  return {
    key: "preset",
    label: t("start.rules"),
    options,
    value: name === undefined ? now.preset : `named:${name}`,
    change: (chosen) => options.filter(({ value }) => value === chosen).map(({ rules }) => choose(rules))[0],
  };
}
