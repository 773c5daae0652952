import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import { openExport } from "../../../features/exchange/register.ts";
import { mountsPanel } from "../../../features/fire/mounts-panel.ts";
import { ordersInForcePanel, trainingPanel } from "../../../features/orders/sheet.ts";
import { pointsPanel } from "../../../features/points/panel.ts";
import { PORT_PANELS } from "../../../features/port/panels.ts";
import { SHIPYARD_PANELS } from "../../../features/shipyard/panels.ts";
import { t } from "../../../platform/words/words.ts";
import { textPanel } from "../common-panels.ts";
import type { Layout, Panel, Pill, Tab } from "../layout.ts";
import { systemSheet } from "../sheet.ts";
import { damageEditor, damagePanel } from "./damage.ts";
import { DESIGN_PANELS } from "./design.ts";
import { patternPanel, showsPattern } from "./pattern.ts";
import { programsPanel } from "./programs.ts";
import { shipState, type ShipState } from "./state.ts";
import { stationsPanel, takeStation } from "./stations.ts";
import { protectionPanel, reachPanel, readinessPanel, readoutsPanel } from "./status.ts";

const FIGHT_PANELS: readonly Panel<ShipState>[] = [
  patternPanel,
  readoutsPanel,
  mountsPanel,
  pointsPanel,
  damagePanel,
  ordersInForcePanel,
  protectionPanel,
  stationsPanel,
  readinessPanel,
  reachPanel,
];

const TABS: readonly Tab<ShipState>[] = [
  { id: "fight", icon: "fa-crosshairs", panels: FIGHT_PANELS, rules: ({ rules }) => rules.fireModel },
  { id: "design", icon: "fa-compass-drafting", panels: [...DESIGN_PANELS, trainingPanel] },
  { id: "shipyard", rules: () => "shipyard", icon: "fa-ruler-combined", panels: SHIPYARD_PANELS },
  {
    id: "programs",
    icon: "fa-microchip",
    rules: ({ rules }) => (rules.computerPoints ? "computer-points" : "gunnery"),
    panels: [programsPanel],
  },
  { id: "port", icon: "fa-anchor", panels: [patternPanel, ...PORT_PANELS], rules: () => "port" },
  { id: "damage", icon: "fa-burst", panels: [patternPanel, damageEditor], shown: ({ isGM }) => isGM },
  { id: "notes", icon: "fa-book", panels: [textPanel("notes"), textPanel("gmNotes", ({ isGM }) => isGM)] },
];

function pillsOf({ actor, ship, view }: ShipState): Pill[] {
  if (showsPattern({ actor })) return [{ text: t("pattern.pill"), tone: "warn" }];
  const { wreck, fueled, pressurized } = ratingsOf(ship);
  const warnings = [wreck, !fueled && "noFuel", !pressurized && "vacuum"].filter(Boolean);
  const pills = warnings.map((each): Pill => ({ text: t(`ship.state.${each}`), tone: "bad" }));
  if (view.loose) return pills;
  return [{ text: t("ship.inBattle", { turn: view.turn, phase: t(`phase.${view.phase}`) }), tone: "accent" }, ...pills];
}

const LAYOUT: Layout<ShipState> = {
  state: shipState,
  summary: (state) => ({
    line: t("ship.summary", { tons: state.ship.tons, configuration: t(`configuration.${state.ship.configuration}`) }),
    pills: pillsOf(state),
  }),
  tabs: TABS,
  holds: ["mount", "component", "program"],
  onDropActor: takeStation,
  onShare: ({ actor }) => openExport(actor),
};

export class ShipSheet extends systemSheet("Actor", LAYOUT) {
  static override DEFAULT_OPTIONS: object = { classes: ["vb-ship"], position: { width: 780, height: 690 } };
}
