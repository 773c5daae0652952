import { starSeedOf } from "../../documents/scenes/space-scene.ts";
import { callHook } from "../../platform/casts.ts";
import { PlottingBoard } from "./drawing/plotting-board.ts";
import { Starfield } from "./drawing/starfield.ts";
import { drawIntent, drawReach } from "./helm/draw-helm.ts";
import { chartNow, mapState, zoomNow } from "./helm/map-state.ts";
import { poseTokens } from "./input/token-poses.ts";
import { onRefresh, refresh } from "./selection.ts";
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

  constructor() {
    super();
    onRefresh(() => this.#redraw());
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
    this.#stars = this.#board = null;
    await super._tearDown(options);
  }

  #redraw(): void {
    const board = this.#board;
    if (!board) return;
    if (this.#zoom !== zoomNow()) this.#stars?.draw((this.#zoom = zoomNow()));
    const now = mapState();
    board.container.visible = now !== null;
    if (!now) return poseTokens(null, undefined);
    const chart = chartNow(now);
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
