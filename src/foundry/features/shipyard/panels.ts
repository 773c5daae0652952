import { keysOf, tidy } from "../../../rules/numbers.ts";
import { shapeShift, tasteShift } from "../../../rules/ship/area.ts";
import { CONFIGURATIONS, type Builder } from "../../../rules/ship/hull.ts";
import { FITTED_USES, hullBudget, mountArea, RESERVED_USES } from "../../../rules/shipyard/budget.ts";
import { BUILDING_SCHOOLS, tasteOf, TASTES, withTaste } from "../../../rules/shipyard/builders.ts";
import { FIGURE_GROUPS, figuresOf, type Figure } from "../../../rules/shipyard/figures.ts";
import { saveShip } from "../../documents/writes/ship-writes.ts";
import { sourceOf } from "../../platform/casts.ts";
import { numberText, signedText, t } from "../../platform/words/words.ts";
import { fieldPanel } from "../../surfaces/sheets/common-panels.ts";
import { field, isInput, type FieldView } from "../../surfaces/sheets/fields.ts";
import { dataAt, type Panel } from "../../surfaces/sheets/layout.ts";
import { weaponsText } from "../../surfaces/sheets/ship/describe.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";

const budgetPanel: Panel<ShipState> = {
  template: "shipyard/budget",
  place: "top",
  context({ ship }) {
    const { area, uses, available, fitted, free } = hullBudget(ship);
    const span = Math.max(1, area, area - free);
    const parts = [...RESERVED_USES, ...FITTED_USES]
      .filter((use) => uses[use] > 0)
      .map((use) => ({ use, name: t(`shipyard.use.${use}`), area: uses[use], width: (100 * uses[use]) / span }));
    return {
      summary: t("shipyard.summary", { area, available, fitted }),
      balance: t(free < 0 ? "shipyard.over" : "shipyard.free", { area: Math.abs(free) }),
      over: free < 0,
      limit: (100 * area) / span,
      parts,
    };
  },
};

const hullPanel = fieldPanel<ShipState>("yard", (state) => [
  field(state, "tons"),
  field(state, "configuration", { words: "configuration" }),
  field(state, "material", { words: "material" }),
  ...(["maneuverDrive", "jumpDrive", "powerPlant"] as const).map((path) => field(state, path)),
]);

const mountsPanel: Panel<ShipState> = {
  template: "shipyard/mounts",
  context: ({ ship }) => ({
    mounts: ship.mounts.map((mount) => ({
      id: mount.id,
      name: mount.name,
      weapons: weaponsText(mount),
      area: mountArea(mount),
      copyable: true,
    })),
  }),
};

/** The schools that come with the game, and every builder that a ship in this world names. */
function knownBuilders(): Builder[] {
  const schools = keysOf(BUILDING_SCHOOLS).map((id) => ({ name: t(`builder.${id}`), ...BUILDING_SCHOOLS[id] }));
  const named = game.actors.filter(({ visible }) => visible).flatMap((actor) => sourceOf(actor, "ship")?.builder ?? []);
  const byName = new Map<string, Builder>([...named, ...schools].map((builder) => [builder.name, builder]));
  return [...byName.values()].filter(({ name }) => name !== "").sort((a, b) => a.name.localeCompare(b.name));
}

async function setBuilder({ actor, ship, editable }: ShipState, builder: Builder): Promise<void> {
  if (editable) await saveShip(actor, ship, { ...ship, builder });
}

const builderPanel: Panel<ShipState> = {
  template: "shipyard/builder",
  context(state) {
    const { builder, configuration } = state.ship;
    const shapes = CONFIGURATIONS.map((shape) => {
      const taste = tasteOf(builder, shape);
      return {
        shape,
        name: t(`configuration.${shape}`),
        current: shape === configuration,
        taste,
        tasteName: t(`shipyard.taste.${taste}`),
        tastes: TASTES.map((id) => ({ id, name: t(`shipyard.taste.${id}`), chosen: id === taste })),
        shift: `${signedText(shapeShift(shape) + tasteShift(builder, shape))}%`,
      };
    });
    return {
      name: field(state, "builder.name", { label: t("shipyard.builderName"), placeholder: t("shipyard.noBuilder") }),
      known: state.editing ? knownBuilders() : [],
      shapes: shapes.filter(({ current, taste }) => state.editing || current || taste !== "neutral"),
    };
  },
  actions: {
    async pickBuilder(state, target) {
      const builder = knownBuilders().find(({ name }) => isInput(target) && name === target.value);
      if (builder) await setBuilder(state, structuredClone(builder));
    },
    async setTaste(state, target) {
      const shape = CONFIGURATIONS.find((each) => each === dataAt(target, "key"));
      const taste = TASTES.find((each) => isInput(target) && each === target.value);
      if (shape && taste) await setBuilder(state, withTaste(state.ship.builder, shape, taste));
    },
  },
};

interface FigureRow extends Readonly<Record<"id" | "name" | "value" | "formula", string>> {
  readonly overridden: boolean;
  readonly input: FieldView | false | null;
}

function figureRow(state: ShipState, { id, value, derived, override, overridden, inputs }: Figure): FigureRow {
  const name = t(`shipyard.figure.${id}.name`);
  const formula = t(`shipyard.figure.${id}.formula`, inputs);
  const label = t("ship.overrideOf", { name });
  return {
    id,
    name,
    value: numberText(value),
    overridden,
    formula: t(overridden ? "shipyard.overridden" : "shipyard.formula", { formula, derived, value }),
    input:
      state.editing && override && field(state, `overrides.${override}`, { label, placeholder: String(tidy(derived)) }),
  };
}

const figuresPanel: Panel<ShipState> = {
  template: "shipyard/figures",
  place: "side",
  context(state) {
    const figures = figuresOf(state.ship);
    const groups = FIGURE_GROUPS.map((group) => ({
      group,
      name: t(`shipyard.group.${group}`),
      open: group === "hull" || group === "flight" || group === state.rules.fireModel,
      rows: figures.filter((figure) => figure.group === group).map((figure) => figureRow(state, figure)),
    }));
    return { groups };
  },
};

export const SHIPYARD_PANELS: readonly Panel<ShipState>[] = [
  budgetPanel,
  hullPanel,
  mountsPanel,
  builderPanel,
  figuresPanel,
];
