// What the tracker is made of. `register.ts` adds its own parts, and each feature's `register…` function adds more.
import type { Decision } from "../../../battle/state/decision.ts";
import type { TextKey } from "../../../rules/text-keys.ts";
import { Slot } from "../../platform/slot.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import type { ActionProvider, BadgeProvider, Row, ToolProvider, TrackerContext, TrackerTab } from "./context.ts";

/** Rows of buttons for the ship in focus, if this user has a station there. */
export const TRACKER_ACTIONS = new Slot<ActionProvider>();

/** Marks on a ship's line. Where room is short the last shrink to their icons, and then to a count. */
export const TRACKER_BADGES = new Slot<BadgeProvider>();

export const TRACKER_TABS = new Slot<TrackerTab>();

/** The GM's buttons beside the turn. */
export const TRACKER_TOOLS = new Slot<ToolProvider>();

/** Rows under the status line, while the battle runs. One with no controls goes below the console, unless it is pinned. */
export const TRACKER_NOTICES = new Slot<(tracker: TrackerContext) => Row[]>();

/** Each is given the row of a pending decision, and returns it with whatever notes or buttons it has to add. */
export const DECISION_ROWS = new Slot<(row: Row, decision: Decision, tracker: TrackerContext) => Row>();

/** Buttons under the status line, once the battle is over. */
export const AFTER_BATTLE_BUTTONS = new Slot<ToolProvider>();

/** In place of the notices, while a moment of the past is shown. */
export const REPLAY_NOTICES = new Slot<(tracker: TrackerContext) => Row[]>();

/** Rows that say why a battle cannot be shown in this browser. They show with or without another. */
export const UNREADABLE_NOTICES = new Slot<() => Row[]>();

/** While one of these holds, the table is busy elsewhere: the tracker closes, and opens again afterwards. */
export const TRACKER_AWAY = new Slot<() => boolean>();

/** Buttons for when there is no battle. */
export const NO_BATTLE_BUTTONS = new Slot<() => Button[]>();

/** A button among the token controls, which is repeated in the Combat tab. */
export interface Opener {
  readonly name: string;
  readonly title: TextKey;
  readonly icon: string;
  readonly gmOnly: boolean;
  open(): unknown;
}

export const OPENERS = new Slot<Opener>();
