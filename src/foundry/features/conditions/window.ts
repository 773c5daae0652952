// The GM's window: choose a condition, click what it goes on, and take off those that are in force.
import { turnsLeft } from "../../../battle/conditions/in-force.ts";
import { stationName } from "../../../battle/state/names.ts";
import { isInTheOpen } from "../../../battle/state/questions.ts";
import { isPresent, nameOf, sheetOf, vesselOf } from "../../../battle/state/roster.ts";
import type { Area, Battle, Bearer, PlacedCondition, ShipId } from "../../../battle/state/state.ts";
import type { ConditionEntry } from "../../../exchange/schema.ts";
import { BOUNDS, rangeOf } from "../../../rules/bounds.ts";
import { hasDms } from "../../../rules/condition.ts";
import { sameCell, type Cell } from "../../../rules/flight/cell.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { confinedTo } from "../../../rules/ship/carried.ts";
import { stationsOf } from "../../../rules/ship/crew.ts";
import { isRefusal } from "../../../rules/words.ts";
import { likenessOf } from "../../documents/ships/conditions.ts";
import { onHook, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  selectOf,
  type Button,
  type Control,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, listText, notify, t, valueText } from "../../platform/words/words.ts";
import { onBattleChanged } from "../../session/battle/client.ts";
import { drawArea } from "../../surfaces/canvas/overlays/condition-areas.ts";
import { onRefresh, type MapPrompt } from "../../surfaces/canvas/selection.ts";
import { START_LISTENERS } from "../start/slots.ts";
import type { Board } from "./boards.ts";
import { Chosen } from "./chosen.ts";
import { CONDITION_ICON, placedTerms, placedTitle } from "./describe.ts";
import { shelfButtons } from "./shelf.ts";

type Controls = readonly ControlView[];

interface ConditionsView {
  readonly whyNone?: string;
  readonly heading?: string;
  readonly shelf?: Controls;
  readonly chosen?: {
    readonly summary: string | null;
    readonly name: ControlView | null;
    readonly dms: Controls;
    readonly terms: Controls;
  };
  readonly bearers?: {
    readonly groups: Controls;
    readonly area: Controls;
    readonly ships: readonly { readonly id: ShipId; readonly controls: Controls }[];
    readonly more: ControlView | false;
  };
  readonly placed?: readonly { id: string; title: string; text: string; controls: Controls }[];
}

const WIDTH = 400;
const USUAL_RADIUS = 3;
/** A fleet lists this many ships at first, and as many more at each press. */
const SHIPS_LISTED = 12;
const PROMPT = "condition";
const TRACK = { least: -LIMITS.coordinate, most: LIMITS.coordinate, whole: true };

function shipAt(view: Battle, cell: Cell): ShipId | undefined {
  return view.order.find((id) => isPresent(vesselOf(view, id)) && sameCell(vesselOf(view, id).cell, cell));
}

export class ConditionsWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-conditions",
    window: { title: fullKey("conditions.title"), icon: `fa-solid ${CONDITION_ICON}` },
    position: { width: WIDTH, top: 40 },
  };
  static override PARTS: Parts = {
    conditions: { template: templatePath("conditions/window"), templates: [CONTROL_PARTIAL] },
  };

  #board: Board;
  #packed: readonly ConditionEntry[] = [];
  #chosen: Chosen | null = null;
  #radius = USUAL_RADIUS;
  #listed = SHIPS_LISTED;
  /** As it was last drawn. */
  #wasAsking = false;

  constructor(board: Board) {
    // It opens over the sidebar, where it hides neither the map nor the tracker.
    super({ position: { left: window.innerWidth - WIDTH - 6 } });
    this.#board = board;
    const follow = (): void => this.used();
    onBattleChanged(follow);
    onRefresh(() => this.rendered && this.#wasAsking !== this.#isAsking && follow());
    for (const hook of ["createItem", "updateItem", "deleteItem"]) onHook(hook, follow);
    START_LISTENERS.add(50, { onChange: follow, onStart: async () => follow(), onClose: follow });
  }

  async offer(board: Board, packed: readonly ConditionEntry[]): Promise<void> {
    this.#choose(null);
    [this.#board, this.#packed] = [board, packed];
    await this.render({ force: true });
  }

  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    this.#choose(null);
    return super.close(options);
  }

  protected override used(): void {
    if (this.rendered) void (this.#board.view() === null ? this.close() : this.render());
  }

  get #isAsking(): boolean {
    return this.#board.prompt?.id === PROMPT;
  }

  #area(cell: Cell): Area {
    return { kind: "area", cell, radius: this.#radius };
  }

  #prompt(chosen: Chosen): MapPrompt {
    return {
      id: PROMPT,
      text: t("conditions.prompt"),
      preview: (pen, chart, cell) => {
        if (!shipAt(chart.view, cell)) drawArea(pen, chart, this.#area(cell), chosen.definition.name);
      },
      answer: (cell, under) => {
        const view = this.#board.view();
        const ship = under ?? (view && typeof view !== "string" ? shipAt(view, cell) : undefined);
        void this.#put(chosen, ship ? { kind: "ship", ship } : this.#area(cell));
      },
    };
  }

  #ask(chosen: Chosen | null): void {
    if (chosen && this.#board.isOnMap()) this.#board.prompt = this.#prompt(chosen);
    else if (this.#isAsking) this.#board.prompt = null;
  }

  /** One that is ready for use asks the map at once, which saves a click. */
  #choose(chosen: Chosen | null): void {
    this.#chosen = chosen;
    this.#ask(chosen?.fault === null ? chosen : null);
  }

  async #put(chosen: Chosen, on: Bearer): Promise<void> {
    if (chosen.fault) notify("warn", chosen.fault);
    else if (!isRefusal(await this.#board.put({ ...chosen.definition, on })) && this.#chosen === chosen) {
      // A new one stays in the form, since it may yet be kept.
      if (chosen.summary === null) this.#ask(null);
      else this.#choose(null);
    }
    this.used();
  }

  #shelf(): Button[] {
    const original = this.#chosen?.original;
    const choice = (entry: ConditionEntry | null, pressed: boolean): Pick<Button, "press" | "pressed"> => ({
      pressed,
      press: () => this.#choose(pressed ? null : new Chosen(entry)),
    });
    return [
      ...shelfButtons(this.#packed, (entry) => choice(entry, !!original && likenessOf(entry) === likenessOf(original))),
      { key: "new", label: t("conditions.new"), icon: "fa-plus", ...choice(null, original === null) },
    ];
  }

  #shipControls(view: Battle, chosen: Chosen, ship: ShipId): Control[] {
    const [name, sheet, whyDisabled] = [nameOf(view, ship), sheetOf(view, ship), chosen.fault];
    const stations = stationsOf(sheet).filter((station) => hasDms(confinedTo(station, chosen.definition)));
    const atStation = selectOf<(typeof stations)[number] | "">(
      {
        key: `station:${ship}`,
        label: t("conditions.stationOf", { ship: name }),
        bare: true,
        value: "",
        change: (station) => station && this.#put(chosen, { kind: "ship", ship, station }),
      },
      ["", ...stations],
      (station) => (station ? valueText(stationName(sheet, station)) : t("conditions.aStation")),
    );
    const isSeen = isPresent(vesselOf(view, ship)) && isInTheOpen(view, ship);
    const around: Button = {
      key: `around:${ship}`,
      label: t("conditions.around", { ship: name }),
      icon: "fa-circle-dot",
      bare: true,
      whyDisabled: whyDisabled ?? (isSeen ? null : t("conditions.wouldReveal", { ship: name })),
      press: () => {
        const cell = this.#board.cellOf(ship);
        return cell && this.#put(chosen, this.#area(cell));
      },
    };
    const press = (): unknown => this.#put(chosen, { kind: "ship", ship });
    return [{ key: `ship:${ship}`, label: name, whyDisabled, press }, atStation, around];
  }

  #areaControls(chosen: Chosen): Control[] {
    const radius: Control = {
      key: "radius",
      type: "number",
      label: t("conditions.radius"),
      value: String(this.#radius),
      range: rangeOf(BOUNDS.areaRadius),
      change: (text) => void (this.#radius = Number(text)),
    };
    const onMap: Button = {
      key: "onMap",
      label: t("conditions.onMap"),
      hint: t("conditions.prompt"),
      icon: "fa-location-crosshairs",
      pressed: this.#isAsking,
      whyDisabled: chosen.fault,
      press: () => this.#ask(this.#isAsking ? null : chosen),
    };
    return this.#board.isOnMap() ? [onMap, radius] : [radius];
  }

  #bearers(view: Battle, chosen: Chosen): Required<ConditionsView>["bearers"] {
    const button = (key: string, label: string, on: Bearer): ControlView =>
      this.show({ key, label, whyDisabled: chosen.fault, press: () => this.#put(chosen, on) });
    // In the order that they joined in, which initiative does not shuffle.
    const vessels = Object.values(view.vessels).filter(({ status }) => status !== "gone");
    const sides = view.sides.filter(({ id }) => vessels.some(({ side }) => side === id));
    const more: Button = {
      key: "more",
      label: t("tracker.andMore", { count: vessels.length - this.#listed }),
      variant: "quiet",
      press: () => (this.#listed += SHIPS_LISTED),
    };
    return {
      groups: [
        button("battle", t("conditions.wholeBattle"), { kind: "battle" }),
        ...sides.map(({ id, name }) =>
          button(`side:${id}`, t("conditions.side", { side: name }), { kind: "side", side: id }),
        ),
      ],
      area: this.#showAll(this.#areaControls(chosen)),
      ships: vessels
        .slice(0, this.#listed)
        .map(({ id }) => ({ id, controls: this.#showAll(this.#shipControls(view, chosen, id)) })),
      more: vessels.length > this.#listed && this.show(more),
    };
  }

  #placedControls(view: Battle, placed: PlacedCondition): Control[] {
    const { id, name, dms, on } = placed;
    const remove: Button = {
      key: `remove:${id}`,
      label: t("conditions.takeOff", { title: placedTitle(view, placed) }),
      icon: "fa-xmark",
      bare: true,
      press: () => this.#board.remove(id),
    };
    const turns = turnsLeft(view, placed);
    if (on.kind !== "area" || !this.#board.isOnTrack() || turns === 0) return [remove];
    const place: Control = {
      key: `place:${id}`,
      type: "number",
      label: t("conditions.place"),
      hint: t("conditions.placeHint", { places: this.#places(view) }),
      value: String(on.cell.x),
      range: TRACK,
      change: (x) => this.#board.put({ name, dms, turns, on: { ...on, cell: { x: Number(x), y: 0 } } }, id),
    };
    return [place, remove];
  }

  #places(view: Battle): string {
    const vessels = Object.values(view.vessels).filter(isPresent).slice(0, SHIPS_LISTED);
    return listText(
      vessels.map(({ id, cell }) => t("conditions.shipAt", { ship: nameOf(view, id), place: cell.x })),
      "unit",
    );
  }

  #showAll(controls: readonly Control[]): Controls {
    return controls.map((control) => this.show(control));
  }

  protected override async _prepareContext(): Promise<ConditionsView> {
    this.#wasAsking = this.#isAsking;
    const [view, chosen] = [this.#board.view() ?? t("tracker.noBattle"), this.#chosen];
    if (typeof view === "string") return { whyNone: view };
    const name = chosen?.nameField();
    return {
      heading: t("conditions.choose"),
      shelf: this.#showAll(this.#shelf()),
      ...(chosen && {
        chosen: {
          summary: chosen.summary,
          name: name ? this.show(name) : null,
          dms: this.#showAll(chosen.dmFields()),
          terms: this.#showAll(chosen.terms()),
        },
        bearers: this.#bearers(view, chosen),
      }),
      placed: view.conditions.map((placed) => ({
        id: placed.id,
        title: placedTitle(view, placed),
        text: placedTerms(view, placed),
        controls: this.#showAll(this.#placedControls(view, placed)),
      })),
    };
  }
}
