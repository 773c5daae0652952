import { FIRE_MODELS } from "../../../../rules/fire/models.ts";
import { FACINGS } from "../../../../rules/ship/protection.ts";
import { figuresOf } from "../../../../rules/shipyard/figures.ts";
import { itemsOf } from "../../../documents/ships/items.ts";
import { idOf } from "../../../platform/casts.ts";
import { numberText, t } from "../../../platform/words/words.ts";
import { fieldPanel } from "../common-panels.ts";
import { field } from "../fields.ts";
import type { Panel } from "../layout.ts";
import type { ShipState } from "./state.ts";

const figuresPanel: Panel<ShipState> = {
  template: "ship/figures",
  place: "side",
  context(state) {
    const { ship, rules } = state;
    const figures = figuresOf(ship).flatMap(({ group, derived, override, overridden }) => {
      if (!override || (group !== "flight" && group !== rules.fireModel)) return [];
      if (override === "computerPoints" && !rules.computerPoints) return [];
      const label = t(`shipyard.figure.${override}.name`);
      const options = { label: t("ship.overrideOf", { name: label }), placeholder: "–" };
      return {
        label,
        derived: numberText(derived),
        override: field(state, `overrides.${override}`, options),
        overridden,
      };
    });
    return { figures };
  },
};

const componentsPanel: Panel<ShipState> = {
  template: "ship/components",
  place: "side",
  context: ({ actor }) => ({
    components: itemsOf(actor, "component").map(({ item, source }) => ({
      id: idOf(item),
      name: item.name,
      tons: source.tons,
    })),
  }),
};

const tokenPanel: Panel<ShipState> = {
  template: "ship/token",
  place: "side",
  context: ({ actor, editing }) => (editing && !actor.isToken ? { linked: actor.prototypeToken.actorLink } : null),
};

export const DESIGN_PANELS: readonly Panel<ShipState>[] = [
  fieldPanel("hull", (state) => [
    field(state, "tons"),
    field(state, "configuration", { words: "configuration" }),
    field(state, "streamlining", { words: "streamlining" }),
    ...(FIRE_MODELS[state.rules.fireModel].usesHullMaterial ? [field(state, "material", { words: "material" })] : []),
    field(state, "armor", { label: t("field.armorClass") }),
    ...FACINGS.map((facing) => field(state, `screens.${facing}`)),
  ]),
  fieldPanel(
    "machinery",
    (state) => [
      ...(["maneuverDrive", "jumpDrive", "powerPlant", "sensorClass", "computer.model"] as const).map((path) =>
        field(state, path),
      ),
      ...(state.ship.computer.model <= 2 || state.ship.computer.bis ? [field(state, "computer.bis")] : []),
    ],
    { hint: "machinery" },
  ),
  fieldPanel(
    "crew",
    (state) => [
      ...(state.ship.namedCrewOnly ? [] : [field(state, "crewSkill")]),
      field(state, "bridge", { words: "bridge" }),
      ...(state.rules.sailingOrders ? [field(state, "crewQuality", { words: "crewQuality" })] : []),
      ...(state.rules.readiness
        ? [
            field(state, "alertness", { words: "alertness" }),
            field(state, "stationQuality.hud", { words: "hud" }),
            field(state, "stationQuality.cramped"),
          ]
        : []),
    ],
    { hint: "crew" },
  ),
  fieldPanel("capacity", (state) =>
    (["fuel", "cargo", "missiles", "sand"] as const).map((store) => field(state, `capacity.${store}`)),
  ),
  figuresPanel,
  componentsPanel,
  tokenPanel,
];
