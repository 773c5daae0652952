// The box of buttons for the ship in focus. No other ship's buttons are worked out.
import { isBoarding } from "../../../battle/state/decision.ts";
import type { Control } from "../../platform/windows/control-window.ts";
import { shipContextOf, type Row, type TrackerContext } from "./context.ts";
import { TRACKER_ACTIONS } from "./slots.ts";

/** With nothing better to put forward, as when no shot can do damage, passing is the primary action. */
function withPrimary(rows: readonly Row[]): readonly Row[] {
  if (rows.some(({ controls }) => controls?.some((each) => "press" in each && each.variant === "primary"))) return rows;
  const promoted = (each: Control): Control => (each.key.startsWith("pass:") ? { ...each, variant: "primary" } : each);
  return rows.map((row) => (row.controls ? { ...row, controls: row.controls.map(promoted) } : row));
}

function joined(rows: readonly Row[]): Row[] {
  const lines: Row[] = [];
  for (const row of rows) {
    // A warning under a row of buttons has none of its own to join.
    const at = row.joins ? lines.findLastIndex(({ controls, tone }) => controls || tone !== "warn") : -1;
    const before = lines[at];
    if (before) lines[at] = { ...before, controls: [...(before.controls ?? []), ...(row.controls ?? [])] };
    else lines.push(row);
  }
  return lines;
}

/** A GM has a console only for a ship that is picked or that waits for them. */
export function consoleRows(tracker: TrackerContext): Row[] {
  const { view, focus, picked, up } = tracker;
  if (focus === null || view.ended || view.pending.some((each) => each.ship === null || isBoarding(each))) return [];
  if (game.user.isGM && focus !== picked && !up.includes(focus)) return [];
  const shipContext = shipContextOf(tracker, focus);
  return joined(withPrimary(TRACKER_ACTIONS.parts.flatMap((provide) => provide(shipContext))));
}

/** It changes when the battle moves on, or this user has finished with a ship. */
export function goOf({ battle, view, up }: TrackerContext): string {
  return JSON.stringify([battle.id, view.turn, view.phase, up]);
}
