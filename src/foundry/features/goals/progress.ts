// Each side's goal in words, with how far it has to go, and the pilot's button that makes for the jump point.
import { adviseMove } from "../../../autopilot/flying.ts";
import { jumpPointOf } from "../../../autopilot/stance.ts";
import { cellsToGo, goalKind, goalStatus, isInPlay, runnersOf } from "../../../battle/sides/goals.ts";
import { findVessel, isActive, nameOf } from "../../../battle/state/roster.ts";
import type { Goal, Side } from "../../../battle/state/state.ts";
import { shipOfGoal } from "../../../battle/state/teams.ts";
import { GM, type BattleView } from "../../../battle/view.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import type { Row, ShipContext, TrackerContext } from "../../surfaces/tracker/context.ts";

function taskText(view: BattleView, goal: Goal): string {
  const named = shipOfGoal(goal);
  const ship = named !== undefined && findVessel(view, named) ? nameOf(view, named) : t("goals.unfound");
  const kind = "reach" in goal && named !== undefined ? "bring" : goalKind(goal);
  return t(`goals.task.${kind}`, { ship, turn: "lastUntil" in goal ? goal.lastUntil : "" });
}

export function cellsText(cells: number): string {
  return cells === 0 ? t("goals.there") : t("goals.cellsToGo", { cells });
}

function progressText(view: BattleView, side: Side, goal: Goal): string | null {
  const status = goalStatus(view, side);
  // A player's view lacks the reinforcements that may yet do it.
  if (status === "failed") return view.viewer === GM || shipOfGoal(goal) !== undefined ? t("goals.failed") : null;
  if (status === "met") return t("goals.met");
  if ("lastUntil" in goal) return t("goals.turnsToGo", { turns: Math.max(1, goal.lastUntil - view.turn + 1) });
  if (!("reach" in goal)) return null;
  const runners = runnersOf(view, side).filter((id) => isActive(view, id) && isInPlay(view, id));
  return runners.length > 0 ? cellsText(Math.min(...runners.map((id) => cellsToGo(view, id, goal)))) : null;
}

export function goalText(view: BattleView, side: Side, goal: Goal): string {
  const [task, progress] = [taskText(view, goal), progressText(view, side, goal)];
  return progress
    ? t("goals.withProgress", { side: side.name, task, progress })
    : t("goals.line", { side: side.name, task });
}

/** A player's own goal stays in sight above the buttons. The other goals share a row below them. */
export function goalNotices({ view }: TrackerContext): Row[] {
  return [true, false].flatMap((pinned) => {
    const notes = view.sides
      .filter(({ id }) => (id === view.viewer) === pinned)
      .flatMap((side) => (side.goal ? [goalText(view, side, side.goal)] : []));
    return notes.length > 0 ? [{ notes, pinned }] : [];
  });
}

/** The other move buttons go by the enemy, and the range track has no cells to click. */
export function runActions({ tracker, view, ship, awaited }: ShipContext): Row[] {
  if (awaited("move").length === 0 || !jumpPointOf(view, ship)) return [];
  const run: Button = {
    key: `run:${ship}`,
    label: t("goals.run"),
    hint: t("goals.runHint"),
    icon: "fa-flag-checkered",
    variant: "primary",
    press: () => tracker.send(adviseMove(view, ship).command),
  };
  return [{ controls: [run] }];
}
