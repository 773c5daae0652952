// The GM's window for each side's goal, and each ship's side and morale.
import { moraleModifiers } from "../../../battle/endings/morale.ts";
import { fateOf } from "../../../battle/reports/recap.ts";
import { isActive, isBystander, nameOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId, Side } from "../../../battle/state/state.ts";
import { GM } from "../../../battle/view.ts";
import { chanceOf2d } from "../../../rules/dice/odds.ts";
import { totalOf } from "../../../rules/modifier.ts";
import { MORALE_LEVELS, TO_HOLD } from "../../../rules/morale.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  selectOf,
  type Control,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, listText, modifierText, percent, semicolonListText, t } from "../../platform/words/words.ts";
import { currentBattle, onBattleChanged, type TableBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { sideMarking } from "../../surfaces/canvas/drawing/chart.ts";
import { onRefresh, selection } from "../../surfaces/canvas/selection.ts";
import { GoalControls } from "./goal-controls.ts";

interface ShipView {
  readonly id: ShipId;
  readonly name: string;
  readonly state: string;
  readonly controls: readonly ControlView[];
}

interface SideView {
  readonly id: string;
  readonly name: string;
  readonly color: string;
  readonly note: string | false;
  readonly goal: readonly ControlView[];
  readonly ships: readonly ShipView[];
  readonly more: ControlView | false;
}

/** A fleet's side lists this many ships at first, and as many more at each press. */
const SHIPS_LISTED = 12;
/** No side has these ids, since they are longer than an id may be. */
const [NEW_SIDE, BYSTANDER] = ["+".repeat(101), "-".repeat(101)];

function sideSelect({ id: battle, view }: TableBattle, ship: ShipId): Control {
  const name = nameOf(view, ship);
  const labels = new Map([
    ...view.sides.map(({ id, name }) => [id, name] as const),
    [NEW_SIDE, t("goals.newSide")],
    ...(isBystander(view, ship) ? [] : [[BYSTANDER, t("goals.badge.bystander")] as const]),
  ]);
  const change = (side: string): unknown => {
    const isNew = side === NEW_SIDE || side === BYSTANDER;
    const joining = isNew ? { side: foundry.utils.randomID(), name, bystander: side === BYSTANDER } : { side };
    return send({ type: "changeSide", ship, ...joining }, battle);
  };
  const label = t("goals.sideOf", { ship: name });
  const select = { key: `side:${ship}`, label, bare: true, value: vesselOf(view, ship).side, change };
  return selectOf(select, [...labels.keys()], (side) => labels.get(side) ?? side);
}

function moraleHint({ view }: TableBattle, ship: ShipId): string {
  const { side, morale } = vesselOf(view, ship);
  if (morale.level === "off" || !isActive(view, ship) || isBystander(view, ship)) return t("goals.moraleHint");
  const modifiers = moraleModifiers(view, ship, side);
  const chance = percent(chanceOf2d(TO_HOLD, totalOf(modifiers, "morale")));
  return t("goals.moraleOdds", { chance, dms: semicolonListText(modifiers.map(modifierText)) || t("goals.noDms") });
}

function moraleControls(battle: TableBattle, ship: ShipId): Control[] {
  const { level, broken } = vesselOf(battle.view, ship).morale;
  const change = (morale: typeof level): unknown => send({ type: "setMorale", ship, morale }, battle.id);
  const [label, hint] = [t("goals.moraleOf", { ship: nameOf(battle.view, ship) }), moraleHint(battle, ship)];
  const select = { key: `morale:${ship}`, label, hint, bare: true, value: level, change };
  const rally = {
    key: `rally:${ship}`,
    label: t("goals.rally"),
    hint: t("goals.rallyHint"),
    press: () => change(level),
  };
  return [
    selectOf(select, MORALE_LEVELS, (each) => t(`morale.${each}`)),
    ...(broken && isActive(battle.view, ship) ? [rally] : []),
  ];
}

function stateText({ view }: TableBattle, ship: ShipId): string {
  const [fate, { arrives }] = [fateOf(view, ship), vesselOf(view, ship)];
  if (fate === "reserve" && arrives !== null) return t("goals.badge.due", { turn: arrives });
  return fate === "unharmed" ? "" : t(`fate.${fate}`);
}

function sideNote({ view }: TableBattle, side: Side): string | false {
  const allies = view.sides.filter((other) => other !== side && other.team === side.team).map(({ name }) => name);
  if (side.bystander) return t("goals.bystanderHint");
  return allies.length > 0 && t("goals.alliedWith", { sides: listText(allies) });
}

class SidesWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-sides",
    window: { title: fullKey("goals.title"), icon: "fa-solid fa-flag-checkered" },
    position: { width: 400, top: 40 },
  };
  static override PARTS: Parts = { sides: { template: templatePath("goals/sides"), templates: [CONTROL_PARTIAL] } };

  readonly #listed = new Map<string, number>();
  #prompt = selection().prompt;

  constructor() {
    // It opens over the sidebar, where it hides neither the map nor the tracker.
    super({ position: { left: window.innerWidth - 406 } });
    onBattleChanged(() => this.rendered && this.render());
    onRefresh(() => {
      if (this.rendered && this.#prompt !== selection().prompt) void this.render();
    });
  }

  #ship(battle: TableBattle, id: ShipId): ShipView {
    const controls = [sideSelect(battle, id), ...moraleControls(battle, id)].map((control) => this.show(control));
    return { id, name: nameOf(battle.view, id), state: stateText(battle, id), controls };
  }

  #side(battle: TableBattle, side: Side): SideView[] {
    const { view } = battle;
    // In the order that they joined in, which initiative does not shuffle.
    const ships = Object.keys(view.vessels).filter((ship) => vesselOf(view, ship).side === side.id);
    if (ships.length === 0) return [];
    const listed = this.#listed.get(side.id) ?? SHIPS_LISTED;
    const press = (): void => {
      this.#listed.set(side.id, listed + SHIPS_LISTED);
      void this.render();
    };
    const label = t("tracker.andMore", { count: ships.length - listed });
    return [
      {
        id: side.id,
        name: side.name,
        color: `#${sideMarking(view, side.id).color.toString(16).padStart(6, "0")}`,
        note: sideNote(battle, side),
        goal: side.bystander ? [] : new GoalControls(battle, side).all().map((control) => this.show(control)),
        ships: ships.slice(0, listed).map((ship) => this.#ship(battle, ship)),
        more: ships.length > listed && this.show({ key: `more:${side.id}`, label, variant: "quiet", press }),
      },
    ];
  }

  protected override async _prepareContext(): Promise<{ sides: SideView[] } | { whyNone: string }> {
    this.#prompt = selection().prompt;
    const battle = currentBattle();
    if (!battle || battle.view.ended) return { whyNone: t("tracker.noBattle") };
    if (battle.view.viewer !== GM) return { whyNone: t("goals.seeAllFirst") };
    return { sides: battle.view.sides.flatMap((side) => this.#side(battle, side)) };
  }
}

let sides: SidesWindow | undefined;

export async function openSides(): Promise<void> {
  await (sides ??= new SidesWindow()).render({ force: true });
}
