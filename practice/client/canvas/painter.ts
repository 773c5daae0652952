import type { Application, DisplayObject, Shader } from "pixi.js";

/** A shader may move things by itself, from a time that it is given. */
function numbersIn({ uniforms }: Shader): number[] {
  return Object.values(uniforms).flatMap((value) => (typeof value === "number" ? [value * 1000] : []));
}

/** All that could alter the picture, boiled down to a number. PIXI counts changes to each shape and transform. */
function signature(object: DisplayObject, seed: number): number {
  if (!object.visible || !object.renderable) return seed;
  const parts = [object.alpha * 1000, object.zIndex, Reflect.get(object.transform, "_localID") as number];
  if (object instanceof PIXI.Graphics) parts.push(Reflect.get(object.geometry, "dirty") as number, object.geometry.id);
  if (object instanceof PIXI.Graphics || object instanceof PIXI.Sprite) parts.push(Number(object.tint) || 0);
  if (object instanceof PIXI.Sprite) parts.push(object.texture.baseTexture.uid, object.texture.baseTexture.dirtyId);
  if (object instanceof PIXI.Mesh) parts.push(...object.geometry.buffers.map((buffer) => buffer._updateID));
  if (object instanceof PIXI.Mesh) parts.push(...numbersIn(object.shader));
  if (object instanceof PIXI.Text) parts.push(Number(object.dirty), object.style.styleID);
  let hash = parts.reduce((sum, part) => (Math.imul(sum, 31) + (part | 0)) | 0, seed);
  for (const child of object.children ?? []) hash = signature(child as DisplayObject, hash);
  return hash;
}

/** Milliseconds between looks at a stage on which nothing moves. */
const IDLE_PAUSE = 60;

/**
 * Foundry paints every frame, so systems change the stage without saying so. Where WebGL is done in software that
 * would take a whole core for each seat: here a frame is painted only when the stage differs from the last one.
 */
export function paintOnChange(app: Application): void {
  const { stage, renderer, ticker } = app;
  const look = (): number =>
    signature(stage, renderer.width * 4096 + renderer.height + renderer.background.backgroundColor.toNumber());
  let painted = 0;
  let moving = false;
  const paint = (): void => {
    moving = look() !== painted;
    if (!moving) return;
    app.render();
    painted = look();
  };
  ticker.remove(app.render, app).add(paint, undefined, PIXI.UPDATE_PRIORITY.LOW);

  // Merely asking for animation frames keeps a browser busy, so the tickers are wound here.
  const tickers = [PIXI.Ticker.system, ticker];
  for (const one of tickers) Object.assign(one, { autoStart: false }).stop();
  const tick = (): void => {
    try {
      for (const one of tickers) one.update();
    } finally {
      if (moving) requestAnimationFrame(tick);
      else setTimeout(tick, IDLE_PAUSE);
    }
  };
  tick();
}
