// Where each ship was in each turn of a step, from the views before and after it.
import type { ShipId, Vessel } from "../../../../battle/state/state.ts";
import type { BattleView } from "../../../../battle/view.ts";
import type { Cell } from "../../../../rules/flight/cell.ts";
import type { Attitude } from "../../../../rules/flight/sight.ts";
import type { SeenStep } from "./cues.ts";

const LEAVING: ReadonlySet<string> = new Set(["jumped", "brokeOff", "slippedAway"]);

function lastMoveOf({ turn }: BattleView, { thisTurn }: Vessel): number {
  return thisTurn.moved ? turn : turn - 1;
}

export class Whereabouts {
  /** The turn of the last move of each ship that left in this step. */
  readonly #left = new Map<ShipId, number>();

  constructor(private readonly step: SeenStep) {
    for (const { code, ship, turn } of step.events) {
      if (ship === undefined || !LEAVING.has(code)) continue;
      const was = step.before.vessels[ship];
      // A ship breaks off by a command, which may come before its move.
      this.#left.set(
        ship,
        code === "brokeOff" && was && turn === step.before.turn ? lastMoveOf(step.before, was) : turn,
      );
    }
  }

  /** Whether the ship's move of that turn is part of this step. */
  movesIn(ship: ShipId, turn: number): boolean {
    const was = this.step.before.vessels[ship];
    if (was?.status === "gone") return false;
    return turn > (was ? lastMoveOf(this.step.before, was) : -Infinity) && turn <= this.#lastMove(ship);
  }

  /** How the ship lay after its move of that turn, or `null` if the viewer does not know. */
  attitude(ship: ShipId, turn: number): Attitude | null {
    const { before, after } = this.step;
    const [was, is] = [before.vessels[ship], after.vessels[ship]];
    if (was && was.status !== "reserve" && turn <= lastMoveOf(before, was)) return was;
    if (!is || is.status === "reserve") return null;
    const movesSince = this.#lastMove(ship) - turn;
    if (movesSince <= 0) return is;
    const cell = is.trail.at(-movesSince);
    // Facings between the first and the last are not kept.
    return cell ? { cell, facing: is.facing, rolled: is.rolled } : null;
  }

  cell(ship: ShipId | undefined, turn: number): Cell | null {
    return ship === undefined ? null : (this.attitude(ship, turn)?.cell ?? null);
  }

  #lastMove(ship: ShipId): number {
    const vessel = this.step.after.vessels[ship];
    return this.#left.get(ship) ?? (vessel ? lastMoveOf(this.step.after, vessel) : -Infinity);
  }
}
