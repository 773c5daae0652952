// Gathers a step's particles, and makes the small figures that several effects share.
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { bearing, gap, toward } from "../../../surfaces/canvas/drawing/pen.ts";
import { between, type Particle } from "./particles.ts";
import type { Scenery } from "./scenery.ts";

export interface Spray {
  readonly count: number;
  /** How far the fastest fly. */
  readonly reach: number;
  readonly lasts: number;
  /** With none, they fly every way. */
  readonly angle?: number | undefined;
  readonly spread?: number;
}

export const TURN = 2 * Math.PI;
export const FLAME = 0xff9a3c;
/** In screen pixels. From afar, effects stay as large as they would be in a cell of this size. */
const LEAST_UNIT = 30;

export class Brush {
  readonly particles: Particle[] = [];
  /** The canvas pixels that effects are measured in: a cell, or more from afar. */
  readonly unit: number;
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  /** `detail` is the share of sparks and smoke to draw, which is less in a crowd. */
  constructor(
    readonly scenery: Scenery,
    readonly detail: number,
    seed: number,
  ) {
    this.unit = Math.max(scenery.lattice.size, LEAST_UNIT / scenery.zoom);
    this.#generator = xoroshiro128plus(seed);
    this.#generator.jump();
  }

  random(least = 0, most = 1): number {
    return least + (most - least) * uniformFloat32(this.#generator);
  }

  /** So many of something small, or fewer in a crowd. */
  some(count: number): number {
    return Math.ceil(count * this.detail);
  }

  /** In a crowd, touches that could not be made out are left off. */
  get isCrowded(): boolean {
    return this.detail < 0.3;
  }

  near(point: Point, reach: number): Point {
    return toward(point, this.random(0, TURN), reach * Math.sqrt(this.random()));
  }

  add(particle: Particle): void {
    this.particles.push(particle);
  }

  /** A particle that stands still and reaches from one point to another. */
  stretch(from: Point, to: Point, particle: Omit<Particle, "from" | "length">): void {
    this.add({ ...particle, from: between(from, to, 0.5), angle: bearing(from, to), length: gap(from, to) });
  }

  /** A point of light with the streak that it would leave on a lens. */
  flash(from: Point, at: number, size: number, color: number, lasts = 0.3): void {
    const flash = { shape: "glow", at, lasts, color, from, ease: "slowing", rise: 0.1, fall: 0.85 } as const;
    this.add({ ...flash, length: size * 0.8, grows: 1.4 });
    if (!this.isCrowded) this.add({ ...flash, length: size * 1.5, width: size * 0.11, grows: 1.6, strength: 0.8 });
  }

  ring(from: Point, at: number, size: number, color: number, lasts: number, strength = 0.7): void {
    this.add({
      shape: "ring",
      at,
      lasts,
      color,
      from,
      ease: "slowing",
      length: size / 8,
      grows: 8,
      strength,
      fall: 0.9,
    });
  }

  fireball(from: Point, at: number, size: number, lasts: number, to = from): void {
    const angle = this.random(0, TURN);
    this.add({
      shape: "fire",
      at,
      lasts,
      color: FLAME,
      from,
      to,
      angle,
      ease: "slowing",
      length: size * 0.35,
      grows: 3,
      fall: 0.45,
    });
  }

  sparks(from: Point, at: number, color: number, { count, reach, lasts, angle, spread = 1 }: Spray): void {
    for (let spark = this.some(count); spark > 0; spark--) {
      const way = angle === undefined ? this.random(0, TURN) : angle + spread * (this.random() - this.random());
      const speed = this.random(0.3, 1);
      const size = { length: this.unit * (0.14 + 0.36 * speed), width: this.unit * 0.11, grows: 0.4 };
      const timing = { at: at + this.random(0, 0.06), lasts: lasts * this.random(0.55, 1) };
      this.add({
        shape: "comet",
        ...timing,
        color,
        from,
        to: toward(from, way, reach * speed),
        ease: "slowing",
        ...size,
        fall: 0.5,
        strength: 1.3,
      });
    }
  }

  /** A ribbon that is laid along a path as something passes, and then fades. `path` takes a part of the journey's time. */
  trail(
    path: (part: number) => Point,
    at: number,
    lasts: number,
    look: Pick<Particle, "color" | "width" | "lasts" | "strength">,
  ): void {
    const pieces = Math.max(4, this.some(26));
    for (let piece = 1; piece < pieces; piece++) {
      const [from, to] = [path((piece - 1) / pieces), path((piece + 1) / pieces)];
      this.stretch(from, to, {
        shape: "trail",
        at: at + (lasts * (piece + 0.4)) / pieces,
        rise: 0.08,
        fall: 0.92,
        ...look,
      });
    }
  }
}
