// Runs in a bare page that has PIXI: frames of a map with its stars, tokens and overlays, with a step playing or not.
import type { BattleView } from "../../src/battle/view.ts";
import { Lattice } from "../../src/foundry/documents/scenes/lattice.ts";
import { dartArt } from "../../src/foundry/features/spectacle/drawing/hull.ts";
import { Show } from "../../src/foundry/features/spectacle/drawing/show.ts";
import type { SeenStep } from "../../src/foundry/features/spectacle/script/cues.ts";
import { changesIn, viewAt } from "../../src/foundry/features/spectacle/script/interim.ts";
import { scriptOf } from "../../src/foundry/features/spectacle/script/script.ts";
import { chartOf } from "../../src/foundry/surfaces/canvas/drawing/chart.ts";
import { PlottingBoard } from "../../src/foundry/surfaces/canvas/drawing/plotting-board.ts";
import { Starfield } from "../../src/foundry/surfaces/canvas/drawing/starfield.ts";
import {
  STANDARD_GROUND_OVERLAYS,
  STANDARD_TOP_OVERLAYS,
} from "../../src/foundry/surfaces/canvas/overlays/standard.ts";

const SCENE = { x: 0, y: 0, width: 6100, height: 4100 };
const ZOOM = 0.185;

/**
 * Returns a function that renders that many frames after the step. Playing, they span the whole show, and bear the
 * cost of writing its script, making it, and drawing the map again as it goes.
 */
export function prepare(step: SeenStep): (name: "playing" | "still", count: number) => void {
  const renderer = new PIXI.Renderer({ width: 1366, height: 768 });
  const { gl } = renderer;
  // Filling pixels is the graphics card's work. In software it would only crowd out the thread being timed.
  gl.enable(gl.RASTERIZER_DISCARD);
  const lattice = new Lattice("square", 100, { x: 3050, y: 2050 }, SCENE);
  const [stage, stars, board] = [new PIXI.Container(), new Starfield(1, SCENE), new PlottingBoard()];
  const art = dartArt(lattice.size, 0xffffff);
  const tokens = new Map(
    Object.values(step.after.vessels).map(({ id, cell }) => [
      id,
      Object.assign(new PIXI.Sprite(art.texture), lattice.center(cell)),
    ]),
  );
  stars.draw(ZOOM);
  stage.addChild(stars.container, ...tokens.values(), board.container);
  stage.scale.set(ZOOM);
  const overlays = [...STANDARD_GROUND_OVERLAYS, ...STANDARD_TOP_OVERLAYS];
  const drawMap = (view: BattleView): void => {
    const chart = chartOf(view, lattice, { zoom: ZOOM, focus: view.order[0] ?? null, tokenCells: () => 1 });
    board.show(chart, (pen) => overlays.forEach((overlay) => overlay.draw(pen, chart)));
  };

  const still = (count: number): void => {
    drawMap(step.after);
    for (let frame = 0; frame < count; frame++) renderer.render(stage);
  };
  const playing = (count: number): void => {
    const script = scriptOf(step);
    const show = new Show(script, { lattice, zoom: ZOOM, isCalm: false, artOf: () => art, tokenCells: () => 1 });
    const changes = changesIn(script);
    stage.addChild(show.container);
    for (let frame = 0; frame < count; frame++) {
      const time = (show.ends * frame) / count;
      if (frame === 0 || (changes[0] ?? Infinity) <= time) {
        while ((changes[0] ?? Infinity) <= time) changes.shift();
        drawMap(viewAt(script, time, step.after));
        for (const [ship, hull] of show.hulls) {
          hull.container.visible = time < hull.ends;
          Object.assign(tokens.get(ship) ?? {}, { renderable: !hull.container.visible });
        }
      }
      show.show(time, ZOOM);
      renderer.render(stage);
    }
    show.destroy();
  };

  return (name, count) => {
    ({ playing, still })[name](count);
    // Reading a pixel waits for these frames, which would otherwise hold up the next round.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  };
}
