import type { DeckPlan, Room } from "../../../../rules/deck/plan.ts";
import { t } from "../../../platform/words/words.ts";
import { paintDeck } from "./paint.ts";

/** Among the scene's art: above its background, below tiles and tokens. There light and fog fall on it. */
const SORT_LAYER = 100;

function labelOf({ kind, name }: Room): string {
  return kind === "corridor" ? "" : (name ?? t(`deck.room.${kind}`));
}

/** Lays the plan over the viewed scene as a background would lie, and returns what takes it away. */
export function showPlan(scene: Scene.Implementation, plan: DeckPlan): () => void {
  const sheet = paintDeck(plan, { room: labelOf, fuel: t("deck.fuel") });
  const sprite = new PIXI.Sprite(PIXI.Texture.from(sheet, { mipmap: PIXI.MIPMAP_MODES.ON }));
  const { texture } = sprite;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  canvas?.primary?.addChild(Object.assign(sprite, { x, y, width, height, elevation: 0, sortLayer: SORT_LAYER }));
  return () => {
    if (!sprite.destroyed) sprite.destroy();
    texture.destroy(true);
  };
}
