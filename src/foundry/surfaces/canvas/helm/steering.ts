// One move that is waiting to be made, in the terms that the map needs. Ships and salvos are steered alike.
import type { Command } from "../../../../battle/commands.ts";
import { thrustOf } from "../../../../battle/conditions/in-force.ts";
import { moveLimits } from "../../../../battle/flight/limits.ts";
import {
  afterMove,
  legalMoves,
  planMove,
  previewMove,
  touchdownOf,
  type Move,
  type MovePreview,
  type Touchdown,
} from "../../../../battle/flight/moves.ts";
import { driftOf } from "../../../../battle/space/sky.ts";
import { findVessel, isFoe, isPresent, nameOf, rangeBetween, vesselOf } from "../../../../battle/state/roster.ts";
import type { Salvo } from "../../../../battle/state/salvo.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import { lengthOf, type Cell } from "../../../../rules/flight/cell.ts";
import { canTakeOff } from "../../../../rules/flight/landing.ts";
import type { Helm } from "../../../../rules/flight/maneuver.ts";
import { isRefusal, type Refusal } from "../../../../rules/words.ts";
import { listText, plural, refusalText, t } from "../../../platform/words/words.ts";
import type { WorthMarks } from "../drawing/worth-marks.ts";
import { sightText } from "../overlays/sight.ts";
import { EXIT_WARNINGS } from "../slots.ts";
import { appraisalOf, type WorthLine } from "./worth.ts";

export interface Reachable {
  readonly cell: Cell;
  readonly g: number;
  readonly outcome?: "crash" | "land" | "hit" | "leave" | undefined;
  /** In a dogfight. */
  readonly worth?: WorthMarks | undefined;
}

/** What moving to a cell would mean. */
export interface SteeringPreview {
  readonly cell: Cell;
  /** `null` for a salvo, which has none. */
  readonly facing: number | null;
  /** Where it would coast from there. */
  readonly course: readonly Cell[];
  readonly crashes: boolean;
  readonly lines: readonly string[];
  /** For each line, the marks of the lit cell that it explains. */
  readonly marks?: readonly WorthLine["marks"][] | undefined;
  readonly outlook?: BattleView;
}

export interface Steering {
  /** Differs for every move of every ship and salvo. */
  readonly key: string;
  /** The ship that moves, or that launched the salvo. */
  readonly ship: ShipId;
  readonly salvo: Salvo | null;
  readonly name: string;
  /** Its thrust, and its turn steps or the moves that it has left, in words. */
  readonly means: string;
  readonly from: Cell;
  readonly drift: Cell;
  /** In G. */
  readonly thrust: number;
  readonly cells: readonly Reachable[];
  /** In a dogfight, the name of the enemy that the cells' marks are about. */
  readonly dogfight?: { readonly enemy: string | null } | undefined;
  /** Where it goes if nobody chooses. */
  readonly usual: Cell;
  previewAt(cell: Cell): SteeringPreview | Refusal;
  command(cell: Cell): Command;
}

export function turnText(steps: number): string {
  return t(steps > 0 ? "canvas.move.right" : "canvas.move.left", { steps: Math.abs(steps) });
}

function maneuverText({ turn, g, turnAfter, roll }: MovePreview): string {
  const parts = [turn !== 0 && turnText(turn), g > 0 ? t("canvas.move.burn", { g }) : t("canvas.move.drift")];
  const steps = [...parts, turnAfter !== 0 && turnText(turnAfter), roll && t("canvas.move.roll")];
  const text = listText(
    steps.filter((step) => typeof step === "string"),
    "unit",
  );
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function touchdownText({ touchdown }: MovePreview, thrust: number): string[] {
  if (!touchdown) return [];
  const { planet, turns, speed, safeSpeed, crash } = touchdown;
  const key = crash ? "canvas.move.crash" : "canvas.move.land";
  const values = { planet: planet.name, speed, safeSpeed };
  const stranded = crash || canTakeOff(thrust, planet) ? [] : [t("canvas.move.stranded", { gravity: planet.gravity })];
  return [turns === 0 ? t(`${key}.now`, values) : plural(key, turns, values), ...stranded];
}

function outcomeOf(touchdown: Touchdown | null): Reachable["outcome"] {
  return touchdown ? (touchdown.crash ? "crash" : "land") : undefined;
}

/** Its target or, lacking one, the nearest foe. */
function targetOrNearestFoe(view: BattleView, id: ShipId): ShipId | undefined {
  const target = findVessel(view, vesselOf(view, id).target);
  if (target && isPresent(target)) return target.id;
  const foes = view.order.filter((other) => isFoe(view, id, other));
  return foes.sort((a, b) => rangeBetween(view, id, a) - rangeBetween(view, id, b))[0];
}

function exitWarnings(view: BattleView, id: ShipId, cell: Cell): string[] {
  return EXIT_WARNINGS.parts.flatMap((provide) => provide(view, id, cell));
}

export function moveKey(view: BattleView, id: string): string {
  return `${view.turn} ${id}`;
}

/** `helmAt` gives the facing and roll for a cell, where they are not the helm's own. */
export function shipSteering(view: BattleView, id: ShipId, helm: Helm, helmAt = (_cell: Cell) => helm): Steering {
  const limits = moveLimits(view, id);
  const drift = driftOf(view, id).cell;
  const thrust = limits.refused ? refusalText(limits.refused) : t("canvas.move.thrust", { g: limits.thrust });
  const appraisal = appraisalOf(view, id);
  const worthOf = (move: Move): WorthMarks | undefined => {
    const { cell } = move;
    const made = appraisal && helmAt(cell) !== helm ? planMove(view, id, { cell, ...helmAt(cell) }) : move;
    return appraisal?.marksOf(isRefusal(made) ? move : made);
  };
  return {
    key: moveKey(view, id),
    ship: id,
    salvo: null,
    name: nameOf(view, id),
    means: `${thrust} · ${plural("canvas.move.steps", limits.steps)}`,
    from: vesselOf(view, id).cell,
    drift,
    usual: drift,
    thrust: limits.thrust,
    dogfight: appraisal ? { enemy: appraisal.enemy } : undefined,
    cells: legalMoves(view, id, helm).map((move) => ({
      cell: move.cell,
      g: move.g,
      worth: worthOf(move),
      outcome:
        outcomeOf(touchdownOf(view, id, [move])) ??
        (exitWarnings(view, id, move.cell).length > 0 ? "leave" : undefined),
    })),
    command: (cell) => ({ type: "move", ship: id, cell, ...helmAt(cell) }),
    previewAt(cell) {
      const move = previewMove(view, id, { cell, ...helmAt(cell) });
      if (isRefusal(move)) return move;
      const outlook = afterMove(view, id, move);
      const mark = targetOrNearestFoe(outlook, id);
      const speed = lengthOf(view.map.grid, move.vector);
      const worth = appraisal?.linesOf(move) ?? [];
      const first = [
        maneuverText(move),
        t("canvas.move.after", { speed, used: move.steps, steps: limits.steps }),
        ...(mark ? [`${nameOf(view, mark)}: ${sightText(outlook, id, mark)}`] : []),
      ];
      const lines = [
        ...first,
        ...worth.map(({ text }) => text),
        ...touchdownText(move, thrustOf(view, id)),
        ...exitWarnings(view, id, cell),
      ];
      const marks = appraisal ? [...first.map(() => undefined), ...worth.map((line) => line.marks)] : undefined;
      const { facing, course, touchdown } = move;
      return { cell, facing, course, crashes: !!touchdown?.crash, lines, marks, outlook };
    },
  };
}
