import { nameOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { PHASES } from "../../../battle/turn/phases.ts";
import type { BattleView } from "../../../battle/view.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { CONTROL_PARTIAL, ControlWindow, type ControlView } from "../../platform/windows/control-window.ts";
import { nameParts } from "../../platform/words/short-names.ts";
import { fullKey, t } from "../../platform/words/words.ts";
import { actorOf, currentBattle } from "../../session/battle/client.ts";
import { onRefresh, selection } from "../canvas/selection.ts";
import { consoleRows, goOf } from "./console.ts";
import type { Row, TableLine, TrackerContext } from "./context.ts";
import { isRoomy, lineHeight, shipLine, sideColor } from "./order.ts";
import { contextAsPicked, togglePick, turnTo } from "./picking.ts";
import { TRACKER_TABS, TRACKER_TOOLS } from "./slots.ts";
import { noticesOf, statusOf } from "./status.ts";
import { stretchOf, type Stretch } from "./stretch.ts";
import { trackOf } from "./track.ts";
import type { ConsoleView, ListView, NoticesView, RowView, TableLineView, TabsView, TrackerView } from "./views.ts";

/** An open tab draws this many rows, and as many more each time that the user scrolls near their end. */
const PANEL_ROWS = 16;
/** Of the screen's height. The style sheet keeps the list within it. */
const LIST_SHARE = 0.3;

/** Beside the scene controls. */
const TRACKER_PLACE = { width: 340, top: 56, left: 104 } as const;

export class TrackerWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-tracker",
    classes: ["vb-tracker"],
    window: { title: fullKey("tracker.title"), icon: "fa-solid fa-crosshairs" },
    position: { ...TRACKER_PLACE },
    actions: {
      pick(this: TrackerWindow, { detail }: MouseEvent, { dataset: { ship = "" } }: HTMLElement) {
        this.#pick(ship, detail);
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
  /** What the map had chosen at the last render. The move buttons follow its helm, and the console its ship. */
  #selection = selection();
  /** The lines of the list that are drawn. */
  #drawn: Stretch = { from: 0, to: 0 };
  #panelRows = PANEL_ROWS;
  #hasMoreRows = false;
  /** The go and the ship that the console was last drawn for. */
  #subject = "";

  constructor() {
    super();
    onRefresh(() => {
      const { helm, selected } = selection();
      if (this.rendered && (helm !== this.#selection.helm || selected !== this.#selection.selected)) void this.render();
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("scroll", ({ target }) => this.#onScroll(target), { capture: true, passive: true });
  }

  #onScroll(box: EventTarget | null): void {
    const view = currentBattle()?.view;
    if (!(box instanceof HTMLElement) || !view) return;
    if (box.matches(".vb-tracker-list")) {
      const { from, to } = this.#stretch(view);
      if (from < this.#drawn.from || to > this.#drawn.to) void this.render();
    } else if (box.dataset.panel && this.#hasMoreRows && box.scrollTop + 2 * box.clientHeight > box.scrollHeight) {
      this.#hasMoreRows = false;
      this.#panelRows += PANEL_ROWS;
      void this.render();
    }
  }

  #stretch(view: BattleView): Stretch {
    const top = this.state > 0 ? (this.element.querySelector(".vb-tracker-list")?.scrollTop ?? 0) : 0;
    const line = lineHeight(view);
    return stretchOf(view.order.length, top / line, (LIST_SHARE * window.innerHeight) / line);
  }

  /** A user who scrolled down for one ship's buttons must not miss the next ship's, or a question. */
  #scrollToNews(tracker: TrackerContext): void {
    const subject = JSON.stringify([goOf(tracker), tracker.focus, tracker.view.pending.map(({ id }) => id)]);
    if (subject !== this.#subject && this.state > 0) this.element.querySelector(".vb-tracker-main")?.scrollTo(0, 0);
    this.#subject = subject;
  }

  /** A click picks one of the user's ships or lets go of it. A double click, or a click on any other, opens its sheet. */
  #pick(ship: ShipId, clicks: number): void {
    const battle = currentBattle();
    if (battle && clicks < 2 && togglePick(battle, ship)) void this.render();
    else this.#openSheet(ship);
  }

  #openSheet(ship: ShipId): void {
    const actor = actorOf(ship);
    const sheet = actor?.testUserPermission(game.user, "LIMITED") && actor.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  }

  #row({ details, controls, tabs, ...words }: Row): RowView {
    return {
      ...words,
      details: details?.join("\n"),
      controls: controls?.map((control) => this.show(control)),
      tabs: tabs?.map((tab) => this.show(tab)),
    };
  }

  #rows(rows: readonly Row[]): RowView[] {
    return rows.map((row) => this.#row(row));
  }

  #nextButton({ battle, view, up }: TrackerContext, ship: ShipId): ControlView | false {
    const next = up[(up.indexOf(ship) + 1) % up.length];
    if (next === undefined || next === ship) return false;
    return this.show({
      key: "nextShip",
      label: t("tracker.nextShip", { ship: nameOf(view, next) }),
      hint: t("tracker.nextShipHint", { count: up.length }),
      icon: "fa-hourglass-half",
      variant: "quiet",
      press: () => {
        turnTo(battle, next);
        void this.render();
      },
    });
  }

  #console(tracker: TrackerContext): ConsoleView {
    const { view, own, focus } = tracker;
    const all = consoleRows(tracker);
    const lineOf = ({ ship, name, cells }: TableLine): TableLineView => ({
      ship,
      color: sideColor(view, ship),
      isFocus: ship === focus,
      name: this.show(name),
      cells: cells.map((cell) => this.show(cell)),
    });
    const tables = all.flatMap((row) => (row.table ? [{ ...this.#row(row), table: row.table.map(lineOf) }] : []));
    const rows = this.#rows(all.filter(({ table }) => !table));
    if (focus === null || rows.length === 0) return { tables, console: null };
    const name = own.length > 1 && nameParts(nameOf(view, focus));
    return { tables, console: { ship: focus, name, next: this.#nextButton(tracker, focus), rows } };
  }

  #list(tracker: TrackerContext): ListView {
    const { view } = tracker;
    const [count, line] = [view.order.length, lineHeight(view)];
    const { from, to } = (this.#drawn = this.#stretch(view));
    // The ship in focus sticks to the nearer end of the list, so its line is drawn wherever it is.
    const lines = [...view.order.entries()].filter(([at, ship]) => (at >= from && at < to) || ship === tracker.focus);
    const ships = lines
      .map(([at, ship]) => shipLine(tracker, ship, at))
      .map((ship) => ({ ...ship, control: ship.control && this.show(ship.control) }));
    const above = from - lines.filter(([at]) => at < from).length;
    const below = count - above - lines.length;
    return { count, isRoomy: isRoomy(view), line, above: above * line, below: below * line, ships };
  }

  #firstRows(rows: Iterable<Row>): RowView[] {
    const first: RowView[] = [];
    for (const row of rows) if (first.push(this.#row(row)) === this.#panelRows) break;
    this.#hasMoreRows = first.length === this.#panelRows;
    return first;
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
          this.#panelRows = PANEL_ROWS;
          void this.render();
        },
      }),
    );
    return {
      tabs,
      panel: open && { id: open.id, name: t(`tracker.panel.${open.id}`), rows: this.#firstRows(open.rows(tracker)) },
    };
  }

  protected override async _prepareContext(): Promise<TrackerView | NoticesView> {
    this.#selection = selection();
    const battle = currentBattle();
    if (!battle) return { notices: this.#rows(noticesOf(null)) };
    const tracker = contextAsPicked(battle);
    const { view } = tracker;
    this.#scrollToNews(tracker);
    const notices = noticesOf(tracker);
    const isRemark = ({ controls = [], pinned }: Row): boolean =>
      !pinned && controls.length === 0 && view.pending.length === 0 && !battle.isReplay;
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
      notices: this.#rows(notices.filter((row) => !isRemark(row))),
      remarks: this.#rows(notices.filter(isRemark)),
      track: trackOf(tracker),
      list: this.#list(tracker),
      ...this.#console(tracker),
      ...this.#panels(tracker),
    };
  }

  /** Users press Escape often, to close sheets and drop selections, so it leaves a running battle's tracker open. */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    return options.closeKey && currentBattle()?.view.ended === null ? this : super.close(options);
  }
}
