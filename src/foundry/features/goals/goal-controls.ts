// The GM's controls for one side's goal.
import { GOAL_BOUNDS, GOAL_KINDS, goalKind, goalRefusal, USUAL_WITHIN } from "../../../battle/sides/goals.ts";
import { chosenEnemy } from "../../../battle/space/foes.ts";
import { isActive, nameOf, vesselOf } from "../../../battle/state/roster.ts";
import type { Goal, ShipId, Side, Vessel } from "../../../battle/state/state.ts";
import { shipOfGoal } from "../../../battle/state/teams.ts";
import { rangeAt } from "../../../battle/turn/malformed.ts";
import { plus, type Cell } from "../../../rules/flight/cell.ts";
import { selectOf, type Control } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { sideMarking } from "../../surfaces/canvas/drawing/chart.ts";
import { viewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { drawJumpPoint } from "../../surfaces/canvas/overlays/jump-point.ts";
import { selection, updateSelection } from "../../surfaces/canvas/selection.ts";

type Reach = Extract<Goal, { reach: Cell }>;
type Kind = (typeof GOAL_KINDS)[number] | "none";

const USUAL_TURNS = 5;
const USUAL_RUN = 20;
const MOST_RUN = 10_000;

export class GoalControls {
  constructor(
    private readonly battle: TableBattle,
    private readonly side: Side,
  ) {}

  all(): Control[] {
    const { goal } = this.side;
    const kinds = GOAL_KINDS.filter((kind) => kind === "reach" || kind === "lastUntil" || this.#ships(kind).length > 0);
    const value = this.#isPlacing() ? "reach" : goal ? goalKind(goal) : "none";
    const kind = selectOf<Kind>(
      { ...this.#named("kind"), value, change: (chosen) => this.#begin(chosen) },
      ["none", ...new Set([...kinds, ...(goal ? [goalKind(goal)] : [])])],
      (each) => t(`goals.kind.${each}`),
    );
    return [kind, ...(goal && goalKind(goal) === value ? this.#details(goal) : [])];
  }

  #named(field: "kind" | "turn" | "ship" | "runner" | "within" | "run" | "place"): { key: string; label: string } {
    return { key: `goal:${field}:${this.side.id}`, label: t(`goals.field.${field}`) };
  }

  #set(goal: Goal | null): unknown {
    return send({ type: "setGoal", side: this.side.id, goal }, this.battle.id);
  }

  #naming(kind: "protect" | "take", ship: ShipId): Goal {
    return kind === "take" ? { take: ship } : { protect: ship };
  }

  /** The ships that a goal of this kind may name, by name, as the order changes every turn. */
  #ships(kind: "reach" | "protect" | "take"): ShipId[] {
    const { view } = this.battle;
    const { id: side, goal } = this.side;
    const isAllowed = (ship: ShipId): boolean =>
      kind === "reach" ? vesselOf(view, ship).side === side : !goalRefusal(view, side, this.#naming(kind, ship));
    const isLive = (ship: ShipId): boolean =>
      isActive(view, ship) || vesselOf(view, ship).status === "reserve" || (!!goal && shipOfGoal(goal) === ship);
    return view.order
      .filter((ship) => isLive(ship) && isAllowed(ship))
      .sort((a, b) => nameOf(view, a).localeCompare(nameOf(view, b)));
  }

  /** The ship that a jump point is measured from where there is no map to click. */
  #runner(named?: ShipId): Vessel | undefined {
    const { view } = this.battle;
    const ships = this.#ships("reach");
    const id = named ?? ships.find((ship) => isActive(view, ship)) ?? ships[0];
    return id === undefined ? undefined : vesselOf(view, id);
  }

  #isOnMap(): boolean {
    return viewedBattle()?.battle.id === this.battle.id;
  }

  #isPlacing(): boolean {
    return selection().prompt?.id === this.#named("place").key;
  }

  #begin(kind: Kind): unknown {
    const { view } = this.battle;
    if (this.#isPlacing()) updateSelection({ prompt: null });
    if (kind === "none") return this.side.goal && this.#set(null);
    if (kind === "lastUntil") return this.#set({ lastUntil: view.turn + USUAL_TURNS });
    if (kind !== "reach") {
      const ships = this.#ships(kind);
      const ship = ships.find((each) => isActive(view, each)) ?? ships[0];
      return ship && this.#set(this.#naming(kind, ship));
    }
    if (this.#isOnMap()) return this.#place({ within: USUAL_WITHIN });
    const runner = this.#runner();
    if (!runner) return undefined;
    const enemy = chosenEnemy(view, runner.id);
    const away = enemy !== null && vesselOf(view, enemy).cell.x > runner.cell.x ? -1 : 1;
    return this.#set({ reach: plus(runner.cell, { x: away * USUAL_RUN, y: 0 }), within: USUAL_WITHIN });
  }

  #place(goal: Omit<Reach, "reach">): void {
    const { id, name } = this.side;
    const label = t("goals.jumpPointOf", { side: name });
    updateSelection({
      prompt: {
        id: this.#named("place").key,
        text: t("goals.placePrompt", { side: name }),
        preview: (pen, chart, cell) =>
          drawJumpPoint(pen, chart, { cell, within: goal.within, color: sideMarking(chart.view, id).color, label }),
        answer: (reach) => void this.#set({ ...goal, reach }),
      },
    });
  }

  #details(goal: Goal): Control[] {
    const { view } = this.battle;
    if ("reach" in goal) return this.#reachDetails(goal);
    if ("lastUntil" in goal) {
      const change = (turn: string): unknown => this.#set({ lastUntil: Number(turn) });
      const range = rangeAt(GOAL_BOUNDS.lastUntil, []);
      return [{ ...this.#named("turn"), type: "number", value: String(goal.lastUntil), range, change }];
    }
    const [kind, value] = "take" in goal ? (["take", goal.take] as const) : (["protect", goal.protect] as const);
    const change = (ship: ShipId): unknown => this.#set(this.#naming(kind, ship));
    return [selectOf({ ...this.#named("ship"), value, change }, this.#ships(kind), (ship) => nameOf(view, ship))];
  }

  #reachDetails(goal: Reach): Control[] {
    const { view } = this.battle;
    const ships = this.#ships("reach");
    const runner = selectOf(
      {
        ...this.#named("runner"),
        value: goal.ship ?? "",
        change: (id) => this.#set({ ...goal, ship: id || undefined }),
      },
      ["", ...ships],
      (ship) => (ship ? nameOf(view, ship) : t("goals.anyShip")),
    );
    const within: Control = {
      ...this.#named("within"),
      type: "number",
      value: String(goal.within),
      range: rangeAt(GOAL_BOUNDS.within, []),
      change: (cells) => this.#set({ ...goal, within: Number(cells) }),
    };
    return [...(ships.length > 1 ? [runner] : []), within, ...this.#mover(goal)];
  }

  #mover(goal: Reach): Control[] {
    if (this.#isOnMap()) {
      const pressed = this.#isPlacing();
      const press = (): void => (pressed ? updateSelection({ prompt: null }) : this.#place(goal));
      return [{ ...this.#named("place"), icon: "fa-location-crosshairs", pressed, press }];
    }
    const runner = this.#runner(goal.ship);
    if (!runner) return [];
    return [
      {
        ...this.#named("run"),
        hint: t("goals.runFieldHint", { ship: nameOf(this.battle.view, runner.id) }),
        type: "number",
        value: String(goal.reach.x - runner.cell.x),
        range: { least: -MOST_RUN, most: MOST_RUN, whole: true },
        change: (cells) => this.#set({ ...goal, reach: { ...goal.reach, x: runner.cell.x + Number(cells) } }),
      },
    ];
  }
}
