// Goals on the map: each jump point, and a ring in a side's color around the ship that it would protect or take.
import { t } from "../../platform/words/words.ts";
import { sideMarking, type Overlay } from "../../surfaces/canvas/drawing/chart.ts";
import { ink, toward } from "../../surfaces/canvas/drawing/pen.ts";
import { drawJumpPoint } from "../../surfaces/canvas/overlays/jump-point.ts";
import { stakesIn } from "./roles.ts";

/** Screen pixels from a ship's frame to the first ring, and from one ring to the next. */
const RING_GAP = 5;
const DIAGONALS = [1, 3, 5, 7].map((eighths) => (eighths * Math.PI) / 4);

export const goalMarks: Overlay = {
  id: "goals",
  draw(pen, chart) {
    const { view, ships } = chart;
    if (!view.sides.some(({ goal }) => goal)) return;
    for (const { id, name, goal } of view.sides) {
      if (!goal || !("reach" in goal)) continue;
      const [{ color }, label] = [sideMarking(view, id), t("goals.jumpPointOf", { side: name })];
      drawJumpPoint(pen, chart, { cell: goal.reach, within: goal.within, color, label });
    }
    for (const { vessel, at, radius } of ships) {
      stakesIn(view, vessel.id).forEach(({ side, role }, index) => {
        const [color, reach] = [ink(sideMarking(view, side.id).color), radius * 1.2 + RING_GAP * (index + 1)];
        pen.ring(at, reach, 2, color);
        if (role === "protect") return;
        for (const angle of DIAGONALS) pen.chevron(toward(at, angle, reach * pen.px), angle + Math.PI, 9, 2, color);
      });
    }
  },
};
