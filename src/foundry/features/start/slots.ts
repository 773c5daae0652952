// What other features add to the start window.
import type { Placing } from "../../../battle/conditions/placing.ts";
import { Slot } from "../../platform/slot.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import type { MapPrompt } from "../../surfaces/canvas/selection.ts";
import type { Lineup } from "./lineup.ts";

/** The set-up on its scene. */
export interface SetupMap {
  /** The set-up is on a map, and that map is being viewed. */
  readonly isShown: boolean;
  /** What the next click on it answers. */
  prompt: MapPrompt | null;
}

/** A set-up, for a window of another feature's that changes it. */
export interface OpenSetup {
  /** As it stands whenever this is called, or `null` once the start window has left it. */
  lineup(): Lineup | null;
  choose(change: { conditions: Placing[] }): Promise<void>;
  readonly map: SetupMap;
}

/** Beside the choice of a map or the range track. */
export const START_MAP_BUTTONS = new Slot<(setup: OpenSetup) => Button[]>();

export type BattleRules = Readonly<Pick<Lineup, "preset" | "switches">>;

/** The rules of a set-up, for a window of another feature's. */
export interface OpenRules {
  /** As they stand whenever this is called. */
  rules(): BattleRules;
  choose?(rules: BattleRules): Promise<void>;
}

/** Among the single switches. */
export const START_RULE_BUTTONS = new Slot<(setup: OpenRules) => Button>();

/** Under the sides. `redraw` is for a button that changes the ships in a window of its own. */
export const START_SIDE_BUTTONS = new Slot<(lineup: Lineup, redraw: () => unknown) => Button[]>();

/** Beside **Start**, and disabled whenever that is. `lineup` gives the set-up as it stands whenever it is called. */
export const START_FOOTER_BUTTONS = new Slot<(lineup: () => Lineup) => Button>();

export const START_LISTENERS = new Slot<{ onChange(): void; onStart(): Promise<void>; onClose?(): void }>();

/** Something to play that is no single battle. */
export interface StartOffer extends Pick<Button, "key" | "label"> {
  readonly name: string;
  readonly description: string;
  press(): Promise<void>;
}

/** After the scenarios. Pressing one closes the start window. */
export const START_OFFERS = new Slot<() => StartOffer>();
