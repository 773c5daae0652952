// The strip over the hotbar that says whose move it is, with buttons for facing, rolling and plotting a course.
import { isActive, nameOf, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { Cell } from "../../../../rules/flight/cell.ts";
import { turnBetween } from "../../../../rules/flight/grid.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { Parts } from "../../../platform/casts.ts";
import { templatePath } from "../../../platform/package.ts";
import { LiveWindow } from "../../../platform/windows/live-window.ts";
import { nameParts, type NameParts } from "../../../platform/words/short-names.ts";
import { refusalText, t } from "../../../platform/words/words.ts";
import { mayAct } from "../../../session/battle/authority.ts";
import { tokenOf } from "../../../session/battle/client.ts";
import { send } from "../../../session/battle/send.ts";
import { selection, updateSelection } from "../selection.ts";
import { aimKey, askForDestination, dropCourse, setAim, type CourseKind } from "./courses.ts";
import { mapState, maySteer, selectedShip, viewedBattle, type MapState } from "./map-state.ts";
import { commitMove, nextMover, setFinalFacing, toggleRoll, turnFinalFacing } from "./piloting.ts";
import { turnText, type Steering } from "./steering.ts";

/** The facing and the roll that a ship will end its move with. */
interface HelmView {
  readonly facing: string;
  readonly isChosen: boolean;
  /** The rotation of the facing's arrow. */
  readonly degrees: number;
  readonly roll: boolean;
  readonly mayDrag: boolean;
  /** How many more of this user's ships have yet to move. */
  readonly others: number;
}

interface PlotView {
  readonly summary: string;
  readonly arrives: boolean;
  /** Whether the course's next move can be made now. */
  readonly step: boolean;
  readonly aims: readonly { readonly aim: CourseKind; readonly label: string; readonly on: boolean }[];
}

interface MoveView {
  readonly name: NameParts;
  readonly means: string | undefined;
  readonly salvo: { readonly manual: boolean; readonly others: number } | null | undefined;
  readonly helm: HelmView | null;
  readonly overreach: string | null;
  /** The key to the marks on the lit cells. */
  readonly dogfight: Steering["dogfight"];
  /** Whether a course can be plotted. */
  readonly plots: boolean;
  readonly plot: PlotView | null;
}

type HelmBarView = MoveView | { readonly prompt: string };

/** The ship that a course can be plotted for: the one to move, or a selected one that this user may fly. */
function plotterOf({ battle, view, steering }: MapState): ShipId | null {
  if (steering) return steering.salvo ? null : steering.ship;
  const ship = selectedShip(view);
  return ship && !view.ended && isActive(view, ship) && mayAct(ship, "pilot", battle) ? ship : null;
}

function helmContext({ battle, view, lattice, helm, movers }: MapState, ship: ShipId): HelmView {
  const { facing } = vesselOf(view, ship);
  const turn = turnBetween(view.map.grid, facing, helm.facing ?? facing);
  const token = tokenOf(ship, battle);
  const chosen = turn === 0 ? t("canvas.helm.asNow") : turnText(turn);
  return {
    facing: helm.facing === undefined ? t("canvas.helm.auto") : t("canvas.helm.facing", { facing: chosen }),
    isChosen: helm.facing !== undefined,
    degrees: Math.round((lattice.angleOf(helm.facing ?? facing) * 180) / Math.PI),
    roll: !!helm.roll,
    // A pilot who does not own the ship cannot pick its token up.
    mayDrag: !!token && !token.hidden && token.isOwner,
    others: movers.length - 1,
  };
}

/** Why no cell is lit, when the facing or the roll that is set takes more than the ship has. */
function overreach({ steering }: MapState): string | null {
  const preview = steering?.cells.length === 0 ? steering.previewAt(steering.drift) : null;
  return preview && isRefusal(preview) ? refusalText(preview) : null;
}

function contextOf(now: MapState): HelmBarView | null {
  const { view, steering, plot } = now;
  const { prompt } = selection();
  if (prompt) return { prompt: prompt.text };
  const ship = plotterOf(now);
  if (!steering && !ship) return null;
  return {
    name: nameParts(steering?.name ?? (ship ? nameOf(view, ship) : "")),
    means: steering?.means,
    salvo: steering?.salvo && {
      manual: steering.salvo.manual,
      others: view.salvos.filter((salvo) => maySteer(now.battle, salvo)).length - 1,
    },
    helm: steering && ship ? helmContext(now, ship) : null,
    overreach: overreach(now),
    dogfight: steering?.dogfight,
    plots: ship !== null,
    plot: plot && {
      summary: plot.summary,
      arrives: plot.arrives,
      step: !!steering && plot.legs.length > 0,
      aims: plot.aims.map((aim) => ({ aim, label: t(`canvas.course.aim.${aimKey(plot, aim)}`), on: aim === plot.aim })),
    },
  };
}

function action(act: (now: MapState, target: HTMLElement) => unknown): (event: Event, target: HTMLElement) => void {
  return (_event, target) => {
    const now = mapState();
    if (now) act(now, target);
  };
}

/** By the second click of a double click, the bar may be another ship's. */
function move(cellOf: (steering: Steering) => Cell): ReturnType<typeof action> {
  const once = action((now) => now.steering && commitMove(now, cellOf(now.steering)));
  return (event, target) => {
    if (!(event instanceof UIEvent && event.detail > 1)) once(event, target);
  };
}

function forPlotter(act: (ship: ShipId, now: MapState, target: HTMLElement) => unknown): ReturnType<typeof action> {
  return action((now, target) => {
    const ship = plotterOf(now);
    if (ship) act(ship, now, target);
  });
}

function orderSalvo(order: (manual: boolean) => { manual?: boolean; abort?: boolean }): ReturnType<typeof action> {
  return action(({ steering, battle }) => {
    const salvo = steering?.salvo;
    return salvo && send({ type: "steer", salvo: salvo.id, ...order(salvo.manual) }, battle.id);
  });
}

export class HelmBar extends LiveWindow<HelmBarView> {
  static override DEFAULT_OPTIONS = {
    id: "vb-helm",
    tag: "aside",
    classes: ["vb-helm"],
    window: { frame: false, positioned: false },
    actions: {
      turnLeft: action((now) => turnFinalFacing(now, -1)),
      turnRight: action((now) => turnFinalFacing(now, 1)),
      anyFacing: action((now) => setFinalFacing(now, undefined)),
      roll: action(toggleRoll),
      drift: move(({ drift }) => drift),
      step: move(({ usual }) => usual),
      next: action(nextMover),
      plot: forPlotter((ship) => askForDestination(() => viewedBattle()?.view, ship)),
      dropCourse: forPlotter((ship) => dropCourse(ship)),
      aim: forPlotter((ship, { plot }, { dataset }) =>
        plot?.aims.forEach((aim) => aim === dataset.aim && setAim(ship, aim)),
      ),
      byHand: orderSalvo((manual) => ({ manual: !manual })),
      abort: orderSalvo(() => ({ abort: true })),
      cancel: () => updateSelection({ prompt: null }),
    },
  };

  static override PARTS: Parts = { bar: { template: templatePath("canvas/helm") } };

  #readout = "";

  follow(now: MapState | null): void {
    const preview = now?.preview;
    this.#readout = !preview ? "" : isRefusal(preview) ? refusalText(preview) : preview.lines.join(". ");
    this.show(now && contextOf(now));
    if (this.rendered) this.#readOut();
  }

  protected override async _onRender(): Promise<void> {
    this.#readOut();
  }

  /** For screen readers, what the label at the pointer says. */
  #readOut(): void {
    const status = this.element.querySelector("[role=status]");
    if (status && status.textContent !== this.#readout) status.textContent = this.#readout;
  }
}
