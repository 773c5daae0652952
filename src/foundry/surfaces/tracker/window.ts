import { nameOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { PHASES } from "../../../battle/turn/phases.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Control,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, t } from "../../platform/words/words.ts";
import { actorOf, currentBattle } from "../../session/battle/client.ts";
import { onRefresh, selection, updateSelection } from "../canvas/selection.ts";
import { shipContextOf, trackerContextOf, type Row, type TrackerContext } from "./context.ts";
import { shipLine, trackOf, type ShipLine, type TrackView } from "./order.ts";
import { TRACKER_ACTIONS, TRACKER_TABS, TRACKER_TOOLS } from "./slots.ts";
import { noticesOf, statusOf } from "./status.ts";

interface RowView extends Omit<Row, "controls"> {
  readonly controls: readonly ControlView[] | undefined;
}

/** The box of buttons for one ship. */
interface ConsoleView {
  readonly ship: ShipId;
  /** Left out for a user with only one ship. */
  readonly name: string | false;
  readonly rows: readonly RowView[];
}

interface TabsView {
  readonly tabs: readonly ControlView[];
  /** What the open tab holds. */
  readonly panel: { readonly id: string; readonly name: string; readonly rows: readonly RowView[] } | undefined;
}

interface NoticesView {
  readonly notices: readonly RowView[];
}

interface TrackerView extends NoticesView, TabsView {
  readonly revision: number;
  readonly turn: string;
  readonly phase: string;
  readonly phases: readonly { readonly name: string; readonly isNow: boolean }[];
  readonly tools: readonly ControlView[] | false;
  readonly status: ReturnType<typeof statusOf>;
  readonly consoles: readonly ConsoleView[];
  readonly track: TrackView | null;
  readonly ships: readonly (Omit<ShipLine, "control"> & { readonly control: ControlView | null })[];
}

/** When more ships than this are waited for at once, the rest get their consoles as the first ones finish. */
const MOST_CONSOLES = 4;
const DOUBLE_CLICK_MS = 600;

/** With nothing better to put forward, as when no shot can do damage, passing is the primary action. */
function withPrimary(rows: readonly Row[]): readonly Row[] {
  if (rows.some(({ controls }) => controls?.some((each) => "press" in each && each.variant === "primary"))) return rows;
  const promoted = (each: Control): Control => (each.key.startsWith("pass:") ? { ...each, variant: "primary" } : each);
  return rows.map((row) => (row.controls ? { ...row, controls: row.controls.map(promoted) } : row));
}

function joined(rows: readonly Row[]): Row[] {
  const lines: Row[] = [];
  for (const row of withPrimary(rows)) {
    // A warning under a row of buttons has none of its own to join.
    const at = row.joins ? lines.findLastIndex(({ controls, tone }) => controls || tone !== "warn") : -1;
    const before = lines[at];
    if (before) lines[at] = { ...before, controls: [...(before.controls ?? []), ...(row.controls ?? [])] };
    else lines.push(row);
  }
  return lines;
}

/** Beside the scene controls. */
const TRACKER_PLACE = { width: 340, top: 56, left: 104 } as const;

export class TrackerWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-tracker",
    classes: ["vb-tracker"],
    window: { title: fullKey("tracker.title"), icon: "fa-solid fa-crosshairs" },
    position: { ...TRACKER_PLACE },
    actions: {
      pick(this: TrackerWindow, _event: MouseEvent, { dataset: { ship = "" } }: HTMLElement) {
        this.#pick(ship);
      },
    },
  };
  static override PARTS: Parts = {
    tracker: {
      template: templatePath("tracker/tracker"),
      templates: [CONTROL_PARTIAL],
    },
  };

  /** The id of the open panel. */
  panel: string | null = null;
  #picked: ShipId | null = null;

  /** The last click, if it was on a ship's name. */
  #named: ShipId | null = null;
  /** The facing and roll on the helm bar that the move buttons were worked out for. */
  #helm = selection().helm;

  constructor() {
    super();
    onRefresh(() => {
      if (this.rendered && this.#helm !== selection().helm) void this.render();
    });
  }

  /** Picking a ship moves its row, so the second click of a double click counts wherever in the window it lands. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    const onClick = (event: MouseEvent): void => {
      const ship = this.#named;
      this.#named = null;
      if (ship === null || event.detail !== 2) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.#openSheet(ship);
    };
    element.addEventListener("click", onClick, { capture: true });
    // Nor does it open a list that has come to lie there.
    element.addEventListener("mousedown", (event) => {
      if (this.#named !== null && event.detail === 2) event.preventDefault();
    });
  }

  /** The window does not shrink from under the pointer, which would leave a second click to the map. */
  #holdHeight(): void {
    const { style, offsetHeight } = this.element;
    style.minHeight = `${offsetHeight}px`;
    setTimeout(() => (style.minHeight = ""), DOUBLE_CLICK_MS);
  }

  /** A click picks one of the user's ships or lets go of it. A double click, or a click on any other, opens its sheet. */
  #pick(ship: ShipId): void {
    this.#named = ship;
    const battle = currentBattle();
    const own = battle ? trackerContextOf(battle, null).own : [];
    if (own.includes(ship) && (own.length > 1 || game.user.isGM)) {
      this.#picked = this.#picked === ship ? null : ship;
      updateSelection({ selected: this.#picked, salvo: null });
      this.#holdHeight();
      return void this.render();
    }
    this.#openSheet(ship);
  }

  #openSheet(ship: ShipId): void {
    const actor = actorOf(ship);
    const sheet = actor?.testUserPermission(game.user, "LIMITED") && actor.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  }

  #rows(rows: readonly Row[]): RowView[] {
    return rows.map((row) => ({ ...row, controls: row.controls?.map((control) => this.show(control)) }));
  }

  #consoles(tracker: TrackerContext): ConsoleView[] {
    const { view, own, picked, waits } = tracker;
    if (view.ended || view.pending.some(({ ship }) => ship === null)) return [];
    const isUp = (ship: ShipId): boolean =>
      waits.some((wait) => wait.ship === ship && tracker.plays(ship, wait.station));
    const ships = new Set([
      ...own.filter((ship) => ship === picked),
      ...own.filter(isUp),
      ...(game.user.isGM ? [] : own),
    ]);
    return [...ships].slice(0, MOST_CONSOLES).flatMap((ship) => {
      const shipContext = shipContextOf(tracker, ship);
      const rows = joined(TRACKER_ACTIONS.parts.flatMap((provide) => provide(shipContext)));
      return rows.length > 0 ? [{ ship, name: own.length > 1 && nameOf(view, ship), rows: this.#rows(rows) }] : [];
    });
  }

  #panels(tracker: TrackerContext): TabsView {
    const panels = TRACKER_TABS.parts.filter((panel) => panel.shows(tracker));
    const open = panels.find(({ id }) => id === this.panel);
    const tabs = panels.map(({ id, icon }) =>
      this.show({
        key: `panel:${id}`,
        label: t(`tracker.panel.${id}`),
        icon,
        pressed: id === open?.id,
        press: () => {
          this.panel = id === open?.id ? null : id;
          void this.render();
        },
      }),
    );
    return {
      tabs,
      panel: open && { id: open.id, name: t(`tracker.panel.${open.id}`), rows: this.#rows(open.rows(tracker)) },
    };
  }

  protected override async _prepareContext(): Promise<TrackerView | NoticesView> {
    this.#helm = selection().helm;
    const battle = currentBattle();
    if (!battle) return { notices: this.#rows(noticesOf(null)) };
    const tracker = trackerContextOf(battle, this.#picked);
    const { view } = tracker;
    const ships = view.order.map((ship, index) => shipLine(tracker, ship, index));
    return {
      revision: battle.revision,
      turn: t("event.turn", { turn: view.turn }),
      phase: t(view.ended && !battle.isReplay ? "tracker.over" : `phase.${view.phase}`),
      phases: PHASES.map(({ id }) => ({ name: t(`phase.${id}`), isNow: id === view.phase && !view.ended })),
      tools:
        game.user.isGM &&
        !battle.isReplay &&
        TRACKER_TOOLS.parts.flatMap((provide) => provide(tracker)).map((tool) => this.show(tool)),
      status: statusOf(tracker),
      notices: this.#rows(noticesOf(tracker)),
      consoles: this.#consoles(tracker),
      track: trackOf(tracker),
      ships: ships.map((line) => ({ ...line, control: line.control && this.show(line.control) })),
      ...this.#panels(tracker),
    };
  }

  /** Users press Escape often, to close sheets and drop selections, so it leaves a running battle's tracker open. */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    return options.closeKey && currentBattle()?.view.ended === null ? this : super.close(options);
  }
}
