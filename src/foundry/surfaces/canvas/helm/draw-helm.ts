// The cells that a ship or salvo can reach, the move under the pointer, and the plotted course.
import { vesselOf } from "../../../../battle/state/roster.ts";
import { isZero, lengthOf, sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { Lattice } from "../../../documents/scenes/lattice.ts";
import { refusalText, t } from "../../../platform/words/words.ts";
import { RANKS, type Chart } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink, toward, type Pen } from "../drawing/pen.ts";
import { cellCorners, drawArrow, drawBrackets, drawCourse, drawDart, rangeOutline } from "../drawing/shapes.ts";
import { readoutArea } from "../screen-area.ts";
import { selection } from "../selection.ts";
import type { Plot } from "./courses.ts";
import type { MapState } from "./map-state.ts";
import { readoutOf } from "./piece-readout.ts";
import type { Steering, SteeringPreview } from "./steering.ts";
import { pieceUnderPointer, wouldPickSalvo, wouldSelect } from "./under-pointer.ts";

const OUTCOME_COLORS = { crash: COLORS.bad, land: COLORS.good, hit: COLORS.good, leave: COLORS.warn };
const TILE = 0.88;

function drawTile(pen: Pen, lattice: Lattice, cell: Cell, color: number, fill: number, width: number): void {
  const corners = cellCorners(lattice, cell, TILE);
  pen.fill(corners, ink(color, fill));
  pen.outline(corners, width, ink(color, Math.min(1, fill * 3.2)));
}

/** Under the ships. */
export function drawReach(pen: Pen, { cellPixels }: Chart, { steering, helmLattice, lattice }: MapState): void {
  if (!steering) return;
  if (helmLattice !== lattice) {
    const frame = rangeOutline(helmLattice, steering.drift, steering.thrust + 0.4);
    pen.fill(frame, ink(COLORS.void, 0.85));
    pen.outline(frame, 1.5, ink(COLORS.helm, 0.8), 10);
    const at = frame[0] ?? helmLattice.origin;
    pen.label({ text: t("canvas.move.offScene"), at, color: COLORS.helm, clear: 3, rank: RANKS.sight, plate: true });
  }
  for (const { cell, g, outcome } of steering.cells) {
    const color = outcome ? OUTCOME_COLORS[outcome] : COLORS.helm;
    const at = helmLattice.center(cell);
    drawTile(pen, helmLattice, cell, color, outcome || g === 0 ? 0.3 : 0.17 - (0.06 * g) / steering.thrust, 1);
    if (outcome === "crash" || outcome === "leave") pen.cross(at, cellPixels * 0.3, 2.5, ink(color));
    else if (outcome) drawBrackets(pen, at, cellPixels * 0.3, ink(color));
    else if (g === 0) pen.dot(at, 3, ink(color));
  }
}

function drawPreview(pen: Pen, chart: Chart, lattice: Lattice, steering: Steering, preview: SteeringPreview): void {
  const { cell, facing, course, crashes } = preview;
  const color = crashes ? COLORS.bad : COLORS.text;
  const [at, drift] = [lattice.center(cell), lattice.center(steering.drift)];
  const radius = Math.max(7, chart.cellPixels * 0.34);
  const points = [cell, ...course].map((each) => lattice.center(each));
  drawTile(pen, lattice, cell, color, 0.3, 2);
  pen.line(lattice.center(steering.from), at, 1.5, ink(color, 0.15), 0, ink(color, 0.8));
  drawArrow(pen, drift, at, 0, 2.5, ink(COLORS.warn));
  drawCourse(pen, points, crashes ? COLORS.bad : COLORS.helm);
  if (crashes) pen.cross(points.at(-1) ?? at, radius * 1.3, 3.5, ink(COLORS.bad));
  if (facing === null) return pen.dot(at, 5, ink(color));
  drawDart(pen, at, lattice.angleOf(facing), radius + 2, ink(COLORS.void));
  drawDart(pen, at, lattice.angleOf(facing), radius, ink(color));
}

function drawPlot(pen: Pen, chart: Chart, { helmLattice, steering, focus }: MapState, plot: Plot): void {
  const { lattice, view, cellPixels } = chart;
  const ship = steering?.ship ?? focus;
  if (!ship) return;
  let last = lattice.center(vesselOf(view, ship).cell);
  for (const [index, { cell, thrust, facing }] of plot.legs.entries()) {
    const at = lattice.center(cell);
    pen.line(last, at, 6, ink(COLORS.good, 0.14));
    pen.line(last, at, 1.5, ink(COLORS.good, 0.9));
    pen.dot(at, 4, ink(COLORS.good));
    const burns = !isZero(thrust);
    if (burns)
      pen.line(at, toward(at, lattice.angleOf(facing), -18 * pen.px), 4, ink(COLORS.warn), 0, ink(COLORS.bad, 0));
    const text = t(burns ? "canvas.course.burn" : "canvas.course.coast", {
      turn: index + 1,
      g: lengthOf(lattice.kind, thrust),
    });
    pen.label({ text, at, color: COLORS.good, clear: 7, rank: RANKS.planet });
    last = at;
  }
  if (plot.arrives) pen.ring(last, Math.max(9, cellPixels * 0.3), 2, ink(COLORS.good));
  const next = plot.legs[0];
  if (next && steering && sameCell(steering.usual, next.cell))
    drawTile(pen, helmLattice, next.cell, COLORS.good, 0.32, 2.5);
}

function drawPieceReadout(pen: Pen, chart: Chart): void {
  const piece = pieceUnderPointer(chart);
  const readout = piece && readoutOf(chart.view, piece);
  if (!piece || !readout) return;
  const { at, radius } = piece;
  pen.ring(at, radius * 1.18 + 1, 1, ink(COLORS.text, 0.7));
  const place = { at, clear: radius * 1.18 + 24, within: readoutArea(at) };
  pen.label({ ...readout, ...place, color: COLORS.text, rank: RANKS.cursor, plate: true });
}

/** Over the ships. */
export function drawIntent(pen: Pen, chart: Chart, now: MapState): void {
  const { steering, aimed, preview, helmLattice, plot } = now;
  const { prompt, hover, cursor } = selection();
  if (plot) drawPlot(pen, chart, now, plot);
  if (prompt && hover) {
    drawTile(pen, chart.lattice, hover, COLORS.text, 0.2, 2);
    prompt.preview?.(pen, chart, hover);
  }
  const steered = chart.salvos.find(({ salvo }) => salvo.id === steering?.salvo?.id);
  if (steered) drawBrackets(pen, steered.at, steered.radius + 2, ink(COLORS.text));
  if (!steering || !aimed || !preview || (!cursor && wouldPickSalvo(now, chart))) return drawPieceReadout(pen, chart);
  const refused = isRefusal(preview);
  if (refused) pen.outline(cellCorners(helmLattice, aimed, TILE), 1.5, ink(COLORS.dim), 7);
  else drawPreview(pen, chart, helmLattice, steering, preview);
  const twice = !cursor && wouldSelect(now) ? [t("canvas.move.twice")] : [];
  pen.label({
    within: readoutArea(helmLattice.center(aimed)),
    text: refused ? refusalText(preview) : [...preview.lines, ...twice].join("\n"),
    at: helmLattice.center(aimed),
    color: refused ? COLORS.warn : preview.crashes ? COLORS.bad : COLORS.text,
    clear: chart.cellPixels * 0.6 + 16,
    rank: RANKS.cursor,
    plate: true,
  });
}
