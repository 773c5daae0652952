// What features add to the map.
import type { BattleEvent } from "../../../battle/state/event.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import type { BattleView } from "../../../battle/view.ts";
import type { Cell } from "../../../rules/flight/cell.ts";
import type { Data } from "../../platform/casts.ts";
import { Slot } from "../../platform/slot.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import type { Chart, Overlay } from "./drawing/chart.ts";
import type { MapState } from "./helm/map-state.ts";

/** Drawn under the cells that a ship can reach. Add to it with `addOverlay`. */
export const GROUND_OVERLAYS = new Slot<Overlay>();
/** Drawn over those cells. Add to it with `addOverlay`. */
export const TOP_OVERLAYS = new Slot<Overlay>();

/** While a step is being played, the chart that the overlays draw in place of the present. Clicks still go by the present. */
export const INTERIM_CHARTS = new Slot<(now: MapState) => Chart | null>();

/** Each is told when a replay goes forward, with the events between the two views. */
export const REPLAYED_STEPS = new Slot<
  (battleId: string, before: BattleView, after: BattleView, events: readonly BattleEvent[]) => void
>();

/** Buttons among the map's scene controls, in Foundry's shape. */
export const MAP_CONTROLS = new Slot<() => Data & { readonly name: string }>();

/** Words in brackets after a ship's name. */
export const NAME_NOTES = new Slot<(view: BattleView, ship: ShipId) => string[]>();

/** Why a move to that cell would take the ship out of the battle, if it would. */
export const EXIT_WARNINGS = new Slot<(view: BattleView, ship: ShipId, cell: Cell) => string[]>();

/** Each gets one of the helm's keys first, by its binding's name, and returns whether it has used it. */
export const KEY_HANDLERS = new Slot<(battle: TableBattle, key: string) => boolean>();

/** While one of these holds, a GM's drag or turn of a token places the ship freely, and is no move. */
export const FREE_PLACEMENT = new Slot<() => boolean>();
