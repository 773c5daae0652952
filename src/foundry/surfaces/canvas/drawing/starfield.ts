// The backdrop of a space scene, the same for everyone from the scene's seed.
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Box } from "../../../documents/scenes/lattice.ts";
import { InkMesh } from "./ink-mesh.ts";
import { ink, Pen } from "./pen.ts";

const NEBULA_PIXELS = 512;
const NEBULA_TINTS = ["38,70,150", "88,48,140", "20,104,128", "30,52,120"];
const STAR_TINTS = [0xffffff, 0xcfe0ff, 0xa9c4ff, 0xfff1d6, 0xffd2a8];
const STARS = 2600;

function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat32(generator);
}

/** Soft clouds along a band, painted small: stretching them only makes them softer. */
function nebula(random: () => number): PIXI.Sprite {
  const picture = Object.assign(document.createElement("canvas"), { width: NEBULA_PIXELS, height: NEBULA_PIXELS });
  const paint = picture.getContext("2d");
  if (paint) {
    paint.fillStyle = "#050912";
    paint.fillRect(0, 0, NEBULA_PIXELS, NEBULA_PIXELS);
    const slope = random() * 1.6 - 0.8;
    for (let cloud = 0; cloud < 70; cloud++) {
      const along = random() - 0.5;
      const x = (0.5 + along) * NEBULA_PIXELS;
      const y = (0.5 + along * slope + (random() - random()) * 0.3) * NEBULA_PIXELS;
      const tint = NEBULA_TINTS[cloud % NEBULA_TINTS.length];
      const glow = paint.createRadialGradient(x, y, 0, x, y, (0.04 + random() * 0.16) * NEBULA_PIXELS);
      glow.addColorStop(0, `rgba(${tint},0.1)`);
      glow.addColorStop(1, `rgba(${tint},0)`);
      paint.fillStyle = glow;
      paint.fillRect(0, 0, NEBULA_PIXELS, NEBULA_PIXELS);
    }
  }
  return new PIXI.Sprite(new PIXI.Texture(new PIXI.BaseTexture(picture)));
}

export class Starfield {
  readonly container = new PIXI.Container();
  readonly #stars = new InkMesh();
  readonly #pen = new Pen();

  constructor(
    private readonly seed: number,
    private readonly sky: Box,
  ) {
    const clouds = Object.assign(nebula(seededRandom(seed)), sky);
    this.container.addChild(clouds, this.#stars.mesh);
    this.container.eventMode = "none";
  }

  /** Stars stay points at any zoom, and fainter than anything that matters. */
  draw(zoom: number): void {
    const random = seededRandom(this.seed);
    const { x, y, width, height } = this.sky;
    const strength = Math.min(1, 0.35 + zoom);
    this.#pen.clear(zoom);
    for (let star = 0; star < STARS; star++) {
      const at = { x: x + random() * width, y: y + random() * height };
      const bright = random() ** 5;
      const tint = STAR_TINTS[star % STAR_TINTS.length] ?? 0xffffff;
      this.#pen.dot(at, 0.55 + bright * 0.9, ink(tint, (0.4 + bright * 0.55) * strength));
    }
    this.#stars.show(this.#pen);
  }

  destroy(): void {
    if (!this.container.destroyed) this.container.destroy({ children: true, texture: true, baseTexture: true });
  }
}
