// The fields of the start window. Each writes straight into the lineup.
import { OPENINGS } from "../../../battle/opening/opening.ts";
import { PRESET_IDS } from "../../../battle/opening/presets.ts";
import { SWITCH_FLAGS } from "../../../battle/scenario/format.ts";
import { STANCES } from "../../../battle/ship/autopilot.ts";
import { AUTOPILOT_OFF } from "../../../battle/state/initial.ts";
import { INITIATIVE_VARIANTS, type Switches } from "../../../battle/state/switches.ts";
import { FIRE_MODEL_IDS } from "../../../rules/fire/models.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { selectOf, type Control } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { rulesOf } from "./launch.ts";
import {
  DEFAULT_RANGE,
  LEFT_OUT,
  newSide,
  sidesInUse,
  type Lineup,
  type LineupShip,
  type LineupSide,
} from "./lineup.ts";

export function presetControls(lineup: Lineup): Control[] {
  return PRESET_IDS.map((preset) => ({
    key: `preset:${preset}`,
    label: t(`preset.${preset}.name`),
    pressed: lineup.preset === preset,
    press: () => Object.assign(lineup, { preset, switches: {} }),
  }));
}

const NEW_SIDE = "+";

function addSide({ sides }: Lineup): string {
  const lineupSide = newSide(foundry.utils.randomID(), t("start.numberedSide", { number: sides.length + 1 }));
  sides.push(lineupSide);
  return lineupSide.id;
}

export function shipControls(lineup: Lineup, ship: LineupShip): Control[] {
  const sideName = (id: string): string =>
    lineup.sides.find((side) => side.id === id)?.name ?? t(id === NEW_SIDE ? "start.newSide" : "start.leftOut");
  const label = t("start.sideOf", { ship: ship.name });
  const change = (side: string): unknown => (ship.side = side === NEW_SIDE ? addSide(lineup) : side);
  const sides = [...lineup.sides.map(({ id }) => id), NEW_SIDE, LEFT_OUT];
  return [
    selectOf({ key: `side:${ship.id}`, label, bare: true, value: ship.side, change }, sides, sideName),
    {
      key: `reserve:${ship.id}`,
      label: t("start.reserve"),
      hint: t("start.reserveHint"),
      checked: ship.reserve,
      toggle: (on) => (ship.reserve = on),
    },
    {
      key: `autopilot:${ship.id}`,
      label: t("autopilot.name"),
      hint: t("autopilot.startHint"),
      checked: ship.autopilot ?? false,
      toggle: (on) => (ship.autopilot = on),
    },
    selectOf(
      {
        key: `stance:${ship.id}`,
        label: t("start.stanceOf", { ship: ship.name }),
        hint: t("start.stanceHint"),
        bare: true,
        value: ship.stance ?? AUTOPILOT_OFF.stance,
        change: (stance) => (ship.stance = stance),
      },
      STANCES,
      (stance) => t(`stance.${stance}`),
    ),
  ];
}

/** Two sides have nobody to ally with. */
function allyControls(lineup: Lineup, lineupSide: LineupSide): Control[] {
  const others = sidesInUse(lineup).filter((other) => other !== lineupSide);
  const ally = others.find(({ team }) => team === lineupSide.team);
  if (others.length < 2 && !ally) return [];
  const change = (id: string): unknown =>
    (lineupSide.team = others.find((other) => other.id === id)?.team ?? foundry.utils.randomID());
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

export function sideControls(lineup: Lineup, lineupSide: LineupSide): Control[] {
  const { id, name } = lineupSide;
  const hasGiven = lineup.ships.some(({ side, opening }) => side === id && opening);
  const hasPlanets = lineup.planets.length > 0 && !lineup.noMap;
  const openings = [...(hasGiven ? ["given" as const] : []), ...OPENINGS].filter(
    (each) => each !== "orbit" || hasPlanets,
  );
  const value = openings.find((each) => each === lineupSide.opening) ?? "rest";
  return [
    {
      key: `name:${id}`,
      type: "text",
      label: t("start.sideName"),
      bare: true,
      value: name,
      change: (text) => (lineupSide.name = text.trim() || name),
    },
    selectOf(
      {
        key: `opening:${id}`,
        label: t("start.openingOf", { side: name }),
        bare: true,
        value,
        change: (opening) => (lineupSide.opening = opening),
      },
      openings,
      (opening) => t(`opening.${opening}`),
    ),
    {
      key: `surprised:${id}`,
      label: t("start.surprised"),
      hint: t("start.surprisedHint"),
      checked: lineupSide.surprised,
      toggle: (on) => (lineupSide.surprised = on),
    },
    ...allyControls(lineup, lineupSide),
  ];
}

export function mapControls(lineup: Lineup): Control[] {
  const toggle = (noMap: boolean): unknown => Object.assign(lineup, { noMap, range: noMap ? DEFAULT_RANGE : null });
  const noMap = { key: "noMap", label: t("start.noMap"), hint: t("start.noMapHint"), checked: lineup.noMap, toggle };
  const range: Control = {
    key: "range",
    type: "number",
    label: t("start.range"),
    value: String(lineup.range),
    range: { least: 0, most: LIMITS.coordinate, whole: true },
    change: (text) => (lineup.range = Number(text)),
  };
  return [...(lineup.grid === "line" ? [] : [noMap]), ...(lineup.range === null ? [] : [range])];
}

export function advancedControls(lineup: Lineup): Control[] {
  const rules = rulesOf(lineup);
  const set = (change: Partial<Switches>): unknown => Object.assign(lineup.switches, change);
  const words = (key: keyof Switches): Pick<Control, "key" | "label" | "hint"> => ({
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
    ...SWITCH_FLAGS.map((flag) => ({
      ...words(flag),
      checked: rules[flag],
      toggle: (on: boolean) => set({ [flag]: on }),
    })),
  ];
}
