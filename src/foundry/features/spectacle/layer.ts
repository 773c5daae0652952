export const SPECTACLE_LAYER = "vectorBroadsideSpectacle";

/** Just above the battle's own layer. */
const Z_INDEX = 451;

let drawn: SpectacleLayer | null = null;

/** Empty unless a step is playing. It takes no clicks. */
export class SpectacleLayer extends foundry.canvas.layers.CanvasLayer {
  static override get layerOptions(): foundry.canvas.layers.CanvasLayer.LayerOptions {
    return { ...super.layerOptions, name: SPECTACLE_LAYER };
  }

  protected override async _draw(): Promise<void> {
    drawn = Object.assign(this, { zIndex: Z_INDEX, eventMode: "none" });
  }
}

export function spectacleLayer(): SpectacleLayer | null {
  return drawn;
}
