// The start window's fields for the rules, the sides and the map.
import { HIT_TABLE_IDS, HIT_TABLES } from "../../../../rules/fire/hit-tables.ts";
import { FIRE_MODEL_IDS } from "../../../../rules/fire/models.ts";
import { LIMITS } from "../../../../rules/limits.ts";
import { PRESET_IDS } from "../../../../rules/switches/presets.ts";
import { INITIATIVE_VARIANTS, SWITCH_FLAGS, type Switches } from "../../../../rules/switches/switches.ts";
import { selectOf, type Control } from "../../../platform/windows/control-window.ts";
import { listText, t } from "../../../platform/words/words.ts";
import { allSets } from "../../../session/house-rules/sets.ts";
import { rulesOf } from "../launch.ts";
import { DEFAULT_RANGE, sidesInUse, type LineupSide } from "../lineup.ts";
import { choiceOf, nameOfRules } from "../named-rules.ts";
import { START_RULE_BUTTONS } from "../slots.ts";
import { openingsOf } from "./ship-form.ts";
import { Staging } from "./staging.ts";

export function presetControls(staging: Staging): Control[] {
  return PRESET_IDS.map((preset) => ({
    key: `preset:${preset}`,
    label: t(`preset.${preset}.name`),
    pressed: staging.lineup.preset === preset && nameOfRules(staging.lineup) === undefined,
    press: () => staging.chooseRules({ preset, switches: {} }),
  }));
}

export function namedRulesControls(staging: Staging): Control[] {
  const chosen = nameOfRules(staging.lineup);
  return allSets().map((named, place) => ({
    key: `named:${place}`,
    label: named.name,
    icon: "fa-scroll",
    pressed: named.name === chosen,
    press: () => staging.chooseRules(choiceOf(named)),
  }));
}

export function rulesHint({ lineup }: Staging): string {
  const [name, { fireModel, hitTables }] = [nameOfRules(lineup), rulesOf(lineup)];
  const own = HIT_TABLE_IDS.filter((id) => hitTables?.[id] && HIT_TABLES[id].fireModel === fireModel);
  const hint =
    name === undefined
      ? t(`preset.${lineup.preset}.hint`)
      : t("start.namedRules", { name, fireModel: t(`fireModel.${fireModel}.name`) });
  const tables = own.map((id) => t(`hitTable.${id}`));
  return tables.length > 0 ? `${hint} ${t("houseRules.holds.hitTables", { list: listText(tables, "unit") })}` : hint;
}

/** For all NPC ships at once. The tutorial flies its own. */
export function npcControls(staging: Staging): Control[] {
  return (staging.lineup.tutorial ? [] : (["npcAutopilot", "npcMorale"] as const)).map((key) => ({
    key,
    label: t(`start.${key}`),
    hint: t(`start.${key}Hint`),
    checked: staging.rules[key] ?? true,
    toggle: (on) => staging.chooseRules({ [key]: on }),
  }));
}

/** Two sides have nobody to ally with. */
export function allyControls(staging: Staging, lineupSide: LineupSide): Control[] {
  const others = sidesInUse(staging.lineup).filter((other) => other !== lineupSide && !other.bystander);
  const ally = others.find(({ team }) => team === lineupSide.team);
  if (lineupSide.bystander || (others.length < 2 && !ally)) return [];
  const change = (id: string): unknown =>
    staging.chooseSide(lineupSide.id, {
      team: others.find((other) => other.id === id)?.team ?? foundry.utils.randomID(),
    });
  const options = others.map(({ id, name }) => ({ value: id, label: t("start.alliedWith", { side: name }) }));
  return [
    {
      key: `ally:${lineupSide.id}`,
      label: t("start.alliesOf", { side: lineupSide.name }),
      bare: true,
      options: [{ value: "", label: t("start.noAllies") }, ...options],
      value: ally?.id ?? "",
      change,
    },
  ];
}

/** An opening for the whole side takes back those of its ships. */
function chooseOpening(staging: Staging, { id }: LineupSide, opening: LineupSide["opening"]): Promise<void> {
  const own = staging.lineup.ships.filter(({ side }) => side === id).map((ship) => [ship.id, { course: null }]);
  return staging.choose({ sides: { [id]: { opening } }, ships: Object.fromEntries(own) });
}

export function sideControls(staging: Staging, lineupSide: LineupSide): Control[] {
  const { lineup } = staging;
  const { id, name } = lineupSide;
  const own = lineup.ships.filter(({ side, reserve }) => side === id && !reserve);
  const hasGiven = lineup.ships.some(({ side, opening }) => side === id && opening);
  const openings = [...(hasGiven ? ["given" as const] : []), ...openingsOf(lineup)];
  const [first = lineupSide.opening, other] = new Set(own.map(({ course }) => course ?? lineupSide.opening));
  const shared = other === undefined && typeof first === "string";
  const value = shared ? (openings.find((each) => each === first) ?? "rest") : "mixed";
  return [
    {
      key: `name:${id}`,
      type: "text",
      label: t("start.sideName"),
      bare: true,
      value: name,
      change: (text) => staging.chooseSide(id, { name: text.trim() || name }),
    },
    selectOf(
      {
        key: `opening:${id}`,
        label: t("start.openingOf", { side: name }),
        bare: true,
        value,
        change: (opening) => opening === "mixed" || chooseOpening(staging, lineupSide, opening),
      },
      shared ? openings : ["mixed" as const, ...openings],
      (opening) => t(opening === "mixed" ? "start.mixed" : `opening.${opening}`),
    ),
    {
      key: `surprised:${id}`,
      label: t("start.surprised"),
      hint: t("start.surprisedHint"),
      checked: lineupSide.surprised,
      toggle: (surprised) => staging.chooseSide(id, { surprised }),
    },
  ];
}

export function mapControls(staging: Staging): Control[] {
  const { lineup } = staging;
  const toggle = (noMap: boolean): unknown => staging.chooseBattle({ noMap, range: noMap ? DEFAULT_RANGE : null });
  const noMap = { key: "noMap", label: t("start.noMap"), hint: t("start.noMapHint"), checked: lineup.noMap, toggle };
  const range: Control = {
    key: "range",
    type: "number",
    label: t("start.range"),
    value: String(lineup.range),
    range: { least: 0, most: LIMITS.coordinate, whole: true },
    change: (text) => staging.chooseBattle({ range: Number(text) }),
  };
  return [...(lineup.grid === "line" ? [] : [noMap]), ...(lineup.range === null ? [] : [range])];
}

export function advancedControls(staging: Staging): Control[] {
  const { lineup } = staging;
  const rules = rulesOf(lineup);
  const set = (change: Partial<Switches>): unknown =>
    staging.chooseRules({ switches: { ...lineup.switches, ...change } });
  const words = (key: Exclude<keyof Switches, "hitTables">): Pick<Control, "key" | "label" | "hint"> => ({
    key,
    label: t(`switch.${key}.name`),
    hint: t(`switch.${key}.hint`),
  });
  return [
    selectOf(
      { ...words("fireModel"), value: rules.fireModel, change: (fireModel) => set({ fireModel }) },
      FIRE_MODEL_IDS,
      (id) => t(`fireModel.${id}.name`),
    ),
    selectOf(
      { ...words("initiative"), value: rules.initiative, change: (initiative) => set({ initiative }) },
      INITIATIVE_VARIANTS,
      (id) => t(`switch.initiative.${id}`),
    ),
    ...SWITCH_FLAGS.filter((flag) => flag !== "readiness" || !rules.plainRolls).map((flag) => ({
      ...words(flag),
      checked: rules[flag],
      toggle: (on: boolean) => set({ [flag]: on }),
    })),
    {
      key: "name",
      type: "text",
      label: t("start.name"),
      value: lineup.name,
      change: (name) => staging.chooseBattle({ name: name.trim() || lineup.name }),
    },
    ...START_RULE_BUTTONS.parts.map((provide) =>
      provide({ rules: () => staging.lineup, choose: (chosen) => staging.chooseRules(chosen) }),
    ),
  ];
}
