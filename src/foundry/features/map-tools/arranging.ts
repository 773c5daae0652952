// The questions that the GM's map tools put to the map: each is answered by a click, and previewed before it.
import type { Command } from "../../../battle/commands.ts";
import { skyOf } from "../../../battle/space/sky.ts";
import { findVessel } from "../../../battle/state/roster.ts";
import type { ShipId, Vessel } from "../../../battle/state/state.ts";
import { lengthOf, minus, type Cell } from "../../../rules/flight/cell.ts";
import { courseAhead } from "../../../rules/flight/gravity.ts";
import type { KeyUnder } from "../../../rules/text-keys.ts";
import type { Lattice } from "../../documents/scenes/lattice.ts";
import { t } from "../../platform/words/words.ts";
import { send } from "../../session/battle/send.ts";
import { RANKS } from "../../surfaces/canvas/drawing/chart.ts";
import { COLORS } from "../../surfaces/canvas/drawing/palette.ts";
import { bearing, ink, toward } from "../../surfaces/canvas/drawing/pen.ts";
import { drawArrow, drawCourse, drawDart } from "../../surfaces/canvas/drawing/shapes.ts";
import type { ViewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { drawSun } from "../../surfaces/canvas/overlays/sun.ts";
import type { MapPrompt } from "../../surfaces/canvas/selection.ts";

export const ARRANGEMENTS = ["position", "facing", "vector"] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

const POINTER_PIXELS = 110;

function facingToward(lattice: Lattice, from: Cell, to: Cell): number {
  return lattice.facingAt(bearing(lattice.center(from), lattice.center(to)));
}

function changeOf(
  what: Arrangement,
  lattice: Lattice,
  vessel: Vessel,
  cell: Cell,
): Partial<Pick<Vessel, "cell" | "facing" | "vector">> {
  if (what === "position") return { cell };
  return what === "facing"
    ? { facing: facingToward(lattice, vessel.cell, cell) }
    : { vector: minus(cell, vessel.cell) };
}

function asking(
  id: KeyUnder<"canvas.tools.prompt">,
  { battle }: ViewedBattle,
  commandAt: (cell: Cell) => Command,
): MapPrompt {
  return { id, text: t(`canvas.tools.prompt.${id}`), answer: (cell) => void send(commandAt(cell), battle.id) };
}

export function shipPrompt(what: Arrangement, viewed: ViewedBattle, ship: ShipId): MapPrompt | null {
  const vessel = findVessel(viewed.view, ship);
  if (!vessel) return null;
  return {
    ...asking(what, viewed, (cell) => ({ type: "place", ship, ...changeOf(what, viewed.lattice, vessel, cell) })),
    preview(pen, { view, lattice, cellPixels }, cell) {
      const after = { ...vessel, ...changeOf(what, lattice, vessel, cell) };
      const [at, angle, white] = [lattice.center(after.cell), lattice.angleOf(after.facing), ink(COLORS.text)];
      if (what === "facing") return drawArrow(pen, at, toward(at, angle, POINTER_PIXELS * pen.px), 0, 3, white);
      const course = courseAhead(skyOf(view.map), after, 6);
      drawCourse(pen, [at, ...course.map((move) => lattice.center(move.cell))], COLORS.helm);
      if (what === "position") return drawDart(pen, at, angle, Math.max(7, cellPixels * 0.34), white);
      drawArrow(pen, at, lattice.center(cell), 0, 3, white);
      const text = t("canvas.tools.speed", { speed: lengthOf(lattice.kind, after.vector) });
      pen.label({
        text,
        at: lattice.center(cell),
        color: COLORS.text,
        clear: cellPixels * 0.6,
        rank: RANKS.cursor,
        plate: true,
      });
    },
  };
}

/** The direction is taken from the middle of the screen. */
export function sunPrompt(viewed: ViewedBattle): MapPrompt {
  const middle = (): Cell => viewed.lattice.cellAt(canvas?.stage?.pivot ?? viewed.lattice.origin);
  return {
    ...asking("sun", viewed, (cell) => ({ type: "setSun", sun: facingToward(viewed.lattice, middle(), cell) })),
    preview(pen, { lattice }, cell) {
      const [from, angle] = [lattice.center(middle()), lattice.angleOf(facingToward(lattice, middle(), cell))];
      drawArrow(pen, from, toward(from, angle, POINTER_PIXELS * pen.px), 0, 3, ink(COLORS.sun));
      drawSun(pen, toward(from, angle, (POINTER_PIXELS + 30) * pen.px), 10);
    },
  };
}
