import { starSeedOf } from "../../documents/scenes/space-scene.ts";
import { callHook } from "../../platform/casts.ts";
import type { Chart } from "./drawing/chart.ts";
import { PlottingBoard } from "./drawing/plotting-board.ts";
import { Starfield } from "./drawing/starfield.ts";
import { drawIntent, drawReach } from "./helm/draw-helm.ts";
import { chartNow, mapState, zoomNow, type MapState } from "./helm/map-state.ts";
import { poseTokens } from "./input/token-poses.ts";
import { onRefresh, onRepaint, refresh } from "./selection.ts";
import { GROUND_OVERLAYS, INTERIM_CHARTS, TOP_OVERLAYS } from "./slots.ts";
import { isShown } from "./toggles.ts";

export const LAYER = "vectorBroadside";

/** Above the tokens' borders and below Foundry's rulers and cursors. */
const Z_INDEX = 450;
/** Among the scene's art: above its background, below tiles and tokens. */
const STARS_SORT_LAYER = 100;

/** Shows the battle and takes no clicks, so Foundry's tokens work as ever beneath it. */
export class BattleLayer extends foundry.canvas.layers.CanvasLayer {
  #board: PlottingBoard | null = null;
  #stars: Starfield | null = null;
  #zoom = 0;
  #present: { readonly now: MapState; readonly chart: Chart } | null = null;

  constructor() {
    super();
    onRefresh(() => this.#redraw());
    onRepaint(() => this.#paint());
  }

  static override get layerOptions(): foundry.canvas.layers.CanvasLayer.LayerOptions {
    return { ...super.layerOptions, name: LAYER };
  }

  protected override async _draw(): Promise<void> {
    Object.assign(this, { zIndex: Z_INDEX, eventMode: "none" });
    this.#board = new PlottingBoard();
    this.addChild(this.#board.container);
    const scene = canvas?.scene;
    const seed = scene ? starSeedOf(scene) : null;
    if (scene && seed !== null) {
      this.#stars = new Starfield(seed, { x: 0, y: 0, width: scene.dimensions.width, height: scene.dimensions.height });
      canvas?.primary?.addChild(Object.assign(this.#stars.container, { elevation: 0, sortLayer: STARS_SORT_LAYER }));
    }
    this.#zoom = 0;
    refresh();
  }

  protected override async _tearDown(options: Record<string, never>): Promise<void> {
    this.#stars?.destroy();
    this.#stars = this.#board = this.#present = null;
    await super._tearDown(options);
  }

  #redraw(): void {
    const board = this.#board;
    if (!board) return;
    if (this.#zoom !== zoomNow()) this.#stars?.draw((this.#zoom = zoomNow()));
    const now = mapState();
    board.container.visible = now !== null;
    this.#present = now && { now, chart: chartNow(now) };
    this.#paint();
  }

  #paint(): void {
    const board = this.#board;
    if (!board || !this.#present) return poseTokens(null, undefined);
    const { now, chart } = this.#present;
    const shown = INTERIM_CHARTS.parts.map((interim) => interim(now)).find(Boolean) ?? chart;
    poseTokens(shown, now.battle);
    board.show(chart, (pen) => {
      for (const overlay of GROUND_OVERLAYS.parts) if (isShown(overlay)) overlay.draw(pen, shown);
      drawReach(pen, chart, now);
      for (const overlay of TOP_OVERLAYS.parts) if (isShown(overlay)) overlay.draw(pen, shown);
      drawIntent(pen, chart, now);
      callHook("vectorBroadside.drawLayer", pen, chart);
    });
  }
}
