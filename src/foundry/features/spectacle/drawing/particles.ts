// Everything that glows is a particle whose whole life is written down beforehand. The graphics card works out where
// each is from the time alone, so a frame costs the page the same however many there are.
import type { Point } from "../../../documents/scenes/lattice.ts";

/** The shader numbers them in this order. */
export const SHAPES = [
  "glow",
  "ray",
  "helix",
  "lightning",
  "comet",
  "plume",
  "trail",
  "line",
  "ring",
  "fire",
  "dust",
  "screen",
] as const;
export const EASES = ["even", "slowing", "gliding", "quickening"] as const;

/** Places and sizes are canvas pixels, and times are seconds. */
export interface Particle {
  readonly shape: (typeof SHAPES)[number];
  readonly at: number;
  readonly lasts: number;
  readonly color: number;
  readonly from: Point;
  readonly to?: Point;
  /** Its path bends toward this point. */
  readonly via?: Point;
  /** How it moves and grows over its life. */
  readonly ease?: (typeof EASES)[number];
  /** With none, it points along its path. */
  readonly angle?: number;
  readonly length: number;
  readonly width?: number;
  /** Its size at the end, against its size at the start. */
  readonly grows?: number;
  readonly strength?: number;
  /** The parts of its life over which it fades in and out. */
  readonly rise?: number;
  readonly fall?: number;
  /** For a ray: it fades toward its far end. */
  readonly peters?: boolean;
}

export const VERTEX_FLOATS = 24;
/** In place of an angle. */
export const ALONG_PATH = 100;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];

export function between(a: Point, b: Point, part: number): Point {
  return { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part };
}

/** The point that a particle reaches at that part of its path. */
export function along(from: Point, via: Point, to: Point, part: number): Point {
  return between(between(from, via, part), between(via, to, part), part);
}

/** The ease `gliding`. */
export function smooth(part: number): number {
  const within = Math.min(1, Math.max(0, part));
  return within * within * (3 - 2 * within);
}

/** Four vertices for each particle, in the order of the shader's attributes. */
export function verticesOf(particles: readonly Particle[]): Float32Array {
  const floats = new Float32Array(particles.length * 4 * VERTEX_FLOATS);
  particles.forEach((particle, index) => {
    const { from, to = from, via = between(from, to, 0.5), length, width = length, color } = particle;
    const { grows = 1, strength = 1, rise = 0.05, fall = 0.7 } = particle;
    const angle = particle.angle ?? (to === from ? 0 : ALONG_PATH);
    const first = index * 4 * VERTEX_FLOATS;
    let at = first;
    const attribute = (x: number, y: number, z: number, w: number): void => {
      floats[at++] = x;
      floats[at++] = y;
      floats[at++] = z;
      floats[at++] = w;
    };
    attribute(from.x, from.y, to.x, to.y);
    attribute(0, 0, particle.at, particle.lasts);
    attribute(via.x, via.y, angle, particle.peters ? 1 : 0);
    attribute(length / 2, width / 2, grows, EASES.indexOf(particle.ease ?? "even"));
    attribute(SHAPES.indexOf(particle.shape), (index * 0.618) % 1, rise, fall);
    attribute((color >> 16) / 255, ((color >> 8) & 0xff) / 255, (color & 0xff) / 255, strength);
    for (let corner = 0; corner < 4; corner++) {
      const vertex = first + corner * VERTEX_FLOATS;
      floats.copyWithin(vertex, first, at);
      floats[vertex + 4] = CORNERS[2 * corner] ?? 0;
      floats[vertex + 5] = CORNERS[2 * corner + 1] ?? 0;
    }
  });
  return floats;
}
