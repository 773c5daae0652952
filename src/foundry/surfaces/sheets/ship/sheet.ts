import { isOutOfBattle } from "../../../../battle/state/state.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import { notify, t } from "../../../platform/words/words.ts";
import { cargoRefusal } from "../cargo.ts";
import { textPanel } from "../common-panels.ts";
import type { Layout, Pill } from "../layout.ts";
import { systemSheet } from "../sheet.ts";
import { SHIP_DESIGN_PANELS, SHIP_FIGHT_PANELS, SHIP_GM_PANELS, SHIP_HEADER_BUTTONS, SHIP_TABS } from "../slots.ts";
import { damageEditor, damagePanel } from "./damage.ts";
import { DESIGN_PANELS } from "./design.ts";
import { diagramPanel } from "./diagram.ts";
import { patternPanel, showsPattern } from "./pattern.ts";
import { programsPanel } from "./programs.ts";
import { shipState, type ShipState } from "./state.ts";
import { stationsPanel, takeStation } from "./stations.ts";
import { reachPanel, readinessPanel, readoutsPanel } from "./status.ts";

export function addShipParts(): void {
  SHIP_TABS.add(10, {
    id: "fight",
    icon: "fa-crosshairs",
    panels: () => SHIP_FIGHT_PANELS.parts,
    rules: ({ rules }) => rules.fireModel,
  });
  SHIP_TABS.add(20, {
    id: "design",
    icon: "fa-compass-drafting",
    panels: () => SHIP_DESIGN_PANELS.parts,
    rules: () => "shipyard",
  });
  SHIP_TABS.add(40, {
    id: "programs",
    icon: "fa-microchip",
    rules: ({ rules }) => (rules.computerPoints ? "computer-points" : "gunnery"),
    panels: () => [programsPanel],
  });
  SHIP_TABS.add(60, {
    id: "damage",
    icon: "fa-burst",
    panels: () => [patternPanel, damageEditor, ...SHIP_GM_PANELS.parts],
    shown: ({ isGM }) => isGM,
    rules: ({ rules }) => rules.fireModel,
  });
  SHIP_TABS.add(70, {
    id: "notes",
    icon: "fa-book",
    panels: () => [textPanel("notes"), textPanel("gmNotes", ({ isGM }) => isGM)],
    rules: () => "battle",
  });
  SHIP_FIGHT_PANELS.add(10, patternPanel, readoutsPanel, diagramPanel);
  SHIP_FIGHT_PANELS.add(40, damagePanel);
  SHIP_FIGHT_PANELS.add(60, stationsPanel, readinessPanel, reachPanel);
  SHIP_DESIGN_PANELS.add(10, ...DESIGN_PANELS);
}

function pillsOf({ actor, ship, view }: ShipState): Pill[] {
  if (showsPattern({ actor })) return [{ text: t("pattern.pill"), tone: "warn" }];
  const { wreck, fueled, pressurized } = ratingsOf(ship);
  const warnings = ([wreck, fueled ? null : "noFuel", pressurized ? null : "vacuum"] as const).filter(
    (each) => each !== null,
  );
  const pills = warnings.map((each): Pill => ({ text: t(`ship.state.${each}`), tone: "bad" }));
  if (isOutOfBattle(view)) return pills;
  return [{ text: t("ship.inBattle", { turn: view.turn, phase: t(`phase.${view.phase}`) }), tone: "accent" }, ...pills];
}

const LAYOUT: Layout<ShipState> = {
  state: shipState,
  summary: (state) => ({
    line: t("ship.summary", { tons: state.ship.tons, configuration: t(`configuration.${state.ship.configuration}`) }),
    pills: pillsOf(state),
  }),
  tabs: () => SHIP_TABS.parts,
  holds: ["mount", "component", "program", "condition", "cargo", "gear"],
  dropRefusal: cargoRefusal,
  onItemAdded({ type, name }) {
    // The sheet itself lists neither.
    if (type === "cargo" || type === "gear") notify("info", t(`hold.dropped.${type}`, { name }));
  },
  onDropActor: takeStation,
  headerButtons: () => SHIP_HEADER_BUTTONS.parts,
};

export class ShipSheet extends systemSheet("Actor", LAYOUT) {
  static override DEFAULT_OPTIONS: object = { classes: ["vb-ship"], position: { width: 830, height: 690 } };
}
