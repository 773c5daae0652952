// What other features add to the start window.
import { Slot } from "../../platform/slot.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import type { Lineup } from "./lineup.ts";

export type BattleRules = Readonly<Pick<Lineup, "preset" | "switches">>;

/** Among the single switches. `rules` gives those of the set-up whenever it is called. */
export const START_RULE_BUTTONS = new Slot<(rules: () => BattleRules) => Button>();

/** Under the sides. `redraw` is for a button that changes the ships in a window of its own. */
export const START_SIDE_BUTTONS = new Slot<(lineup: Lineup, redraw: () => unknown) => Button[]>();

/** Beside **Start**, and disabled whenever that is. `lineup` gives the set-up as it stands whenever it is called. */
export const START_FOOTER_BUTTONS = new Slot<(lineup: () => Lineup) => Button>();

export const START_LISTENERS = new Slot<{ onChange(): void; onStart(): Promise<void> }>();
