// What `tracker/tracker.hbs` takes.
import type { ShipId } from "../../../battle/state/state.ts";
import type { ControlView } from "../../platform/windows/control-window.ts";
import type { NameParts } from "../../platform/words/short-names.ts";
import type { Row } from "./context.ts";
import type { ShipLine } from "./order.ts";
import type { statusOf } from "./status.ts";
import type { TrackView } from "./track.ts";

export interface TableLineView {
  readonly ship: ShipId;
  readonly color: string;
  readonly isFocus: boolean;
  readonly name: ControlView;
  readonly cells: readonly ControlView[];
}

export interface RowView extends Pick<Row, "label" | "text" | "notes" | "tone"> {
  readonly details: string | undefined;
  readonly controls: readonly ControlView[] | undefined;
  readonly tabs: readonly ControlView[] | undefined;
}

export interface ConsoleView {
  readonly tables: readonly (RowView & { readonly table: readonly TableLineView[] })[];
  readonly console: {
    readonly ship: ShipId;
    /** Left out for a user with only one ship. */
    readonly name: NameParts | false;
    readonly next: ControlView | false;
    readonly rows: readonly RowView[];
  } | null;
}

export interface ListView {
  readonly count: number;
  readonly isRoomy: boolean;
  /** In pixels: a line, and those that are left out at either end. */
  readonly line: number;
  readonly above: number;
  readonly below: number;
  readonly ships: readonly (Omit<ShipLine, "control"> & { readonly control: ControlView | null })[];
}

export interface TabsView {
  readonly tabs: readonly ControlView[];
  /** What the open tab holds. */
  readonly panel: { readonly id: string; readonly name: string; readonly rows: readonly RowView[] } | undefined;
}

export interface NoticesView {
  readonly notices: readonly RowView[];
}

export interface TrackerView extends NoticesView, ConsoleView, TabsView {
  readonly revision: number;
  readonly turn: string;
  readonly phase: string;
  readonly phases: readonly { readonly name: string; readonly isNow: boolean }[];
  readonly tools: readonly ControlView[] | false;
  readonly status: ReturnType<typeof statusOf>;
  /** Notices that ask nothing. They come after the console, so as not to move its buttons. */
  readonly remarks: readonly RowView[];
  readonly track: TrackView | null;
  readonly list: ListView;
}
