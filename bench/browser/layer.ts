// Runs in a bare page that has PIXI: the layer's redraw of a fleet action, against PIXI drawing one arrow for each piece.
import type { BattleView } from "../../src/battle/view.ts";
import { Lattice } from "../../src/foundry/documents/scenes/lattice.ts";
import { chartOf } from "../../src/foundry/surfaces/canvas/drawing/chart.ts";
import { bearing, toward } from "../../src/foundry/surfaces/canvas/drawing/pen.ts";
import { PlottingBoard } from "../../src/foundry/surfaces/canvas/drawing/plotting-board.ts";
import {
  STANDARD_TOP_OVERLAYS,
  STANDARD_GROUND_OVERLAYS,
} from "../../src/foundry/surfaces/canvas/overlays/standard.ts";
import { plus } from "../../src/rules/flight/cell.ts";

const SCENE = { x: 0, y: 0, width: 6100, height: 4100 };
const ZOOM = 0.185;

/** Returns a function that redraws one of the two from scratch, that many times, through PIXI's render call. */
export function prepare(view: BattleView): (name: "layer" | "bare", count: number) => void {
  const renderer = new PIXI.Renderer({ width: 1366, height: 768 });
  const { gl } = renderer;
  // Filling pixels is the graphics card's work. In software it would only crowd out the thread being timed.
  gl.enable(gl.RASTERIZER_DISCARD);
  const lattice = new Lattice("square", 100, { x: 3050, y: 2050 }, SCENE);
  const board = new PlottingBoard();
  const arrows = new PIXI.Graphics();
  const overlays = [...STANDARD_GROUND_OVERLAYS, ...STANDARD_TOP_OVERLAYS];
  for (const each of [board.container, arrows]) each.scale.set(ZOOM);

  const layer = (): void => {
    const chart = chartOf(view, lattice, { zoom: ZOOM, focus: view.order[0] ?? null, tokenCells: () => 1 });
    board.show(chart, (pen) => overlays.forEach((overlay) => overlay.draw(pen, chart)));
    renderer.render(board.container);
  };
  const pieces = [...Object.values(view.vessels), ...view.salvos].map(({ cell, vector }) => {
    const [from, to] = [lattice.center(cell), lattice.center(plus(cell, vector))];
    return { from, to, left: toward(to, bearing(to, from) + 0.5, 40), right: toward(to, bearing(to, from) - 0.5, 40) };
  });
  const bare = (): void => {
    arrows.clear().lineStyle(8, 0xffffff);
    for (const { from, to, left, right } of pieces) {
      arrows
        .moveTo(from.x, from.y)
        .lineTo(to.x, to.y)
        .moveTo(left.x, left.y)
        .lineTo(to.x, to.y)
        .lineTo(right.x, right.y);
    }
    renderer.render(arrows);
  };

  return (name, count) => {
    for (let done = 0; done < count; done++) ({ layer, bare })[name]();
    // Reading a pixel waits for these frames, which would otherwise hold up the next round.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
}
