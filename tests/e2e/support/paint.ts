import type { Page } from "@playwright/test";

/**
 * Filling pixels in software is the dearest part of a test, and few tests look at them. PIXI still renders each frame
 * (transforms, geometry, textures, shaders, and any error in them); only WebGL's last step waits for `withPixels`.
 */
export function holdPixels() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["clear", "drawArrays", "drawElements"]) {
    const fill = gl[name];
    gl[name] = function (...args) {
      if (window.wantsPixels) fill.apply(this, args);
    };
  }
}

/** Really paints the canvas, and keeps it painted while `look` runs. */
export async function withPixels<T>(page: Page, look: () => Promise<T>): Promise<T> {
  await page.evaluate(() => {
    window.wantsPixels = true;
    window.canvas?.app?.render();
  });
  try {
    return await look();
  } finally {
    await page.evaluate(() => (window.wantsPixels = false));
  }
}

/** The red, green and blue that the canvas really paints at a point of the scene. */
export function colorAt(page: Page, point: { x: number; y: number }): Promise<number[]> {
  return withPixels(page, () =>
    page.evaluate((point) => {
      const { x, y } = canvas.clientCoordinatesFromCanvas(point);
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      // WebGL keeps its picture only until the page has shown it.
      canvas.app.render();
      copy.drawImage(canvas.app.view, -Math.floor(x), -Math.floor(y));
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    }, point),
  );
}

/** Stops the clock by which the tab plays steps and paints. Only `runClock` moves it on. */
export function holdClock(page: Page) {
  return page.evaluate(async () => {
    // The system loads this with the first battle, and plays nothing until it has.
    await import("/systems/vector-broadside/chunks/player.js");
    window.heldAt = performance.now();
    performance.now = () => window.heldAt;
  });
}

export function runClock(page: Page, seconds: number) {
  return page.evaluate(async (seconds) => {
    window.heldAt += 1000 * seconds;
    canvas.app.ticker.update();
    // The map is drawn again on the next animation frame.
    await new Promise(requestAnimationFrame);
  }, seconds);
}
