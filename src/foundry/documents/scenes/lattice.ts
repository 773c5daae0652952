// Battle cells as canvas pixels. The cell at the middle of the scene is 0,0, so a fight stays centered when the grid
// changes. From one known center the rest follow, whichever rows or columns the scene offsets.
import { minus, type Cell } from "../../../rules/flight/cell.ts";
import { DIRECTIONS, facingCount, fromPlane, toPlane, turned } from "../../../rules/flight/grid.ts";

/** Canvas pixels: x right, y down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export type GridLayout = "square" | "hexRows" | "hexColumns";

const ROW_TILT = Math.PI / 6;
const DEGREES = 180 / Math.PI;

export class Lattice {
  readonly kind: "square" | "hex";
  /** The corners of a cell, from its center. */
  readonly corners: readonly Point[];
  readonly #cos: number;
  readonly #sin: number;
  /** A step along each of the grid's axes, in pixels. */
  readonly #alongX: Point;
  readonly #alongY: Point;
  readonly #angles: readonly number[];

  /** `size` is the pixels between neighboring centers, `origin` the center of cell 0,0, `bounds` the scene. */
  constructor(
    readonly layout: GridLayout,
    readonly size: number,
    readonly origin: Point,
    readonly bounds: Box,
  ) {
    this.kind = layout === "square" ? "square" : "hex";
    const tilt = layout === "hexRows" ? ROW_TILT : 0;
    this.#cos = Math.cos(tilt);
    this.#sin = Math.sin(tilt);
    this.#alongX = this.span({ x: 1, y: 0 });
    this.#alongY = this.span({ x: 0, y: 1 });
    this.#angles = DIRECTIONS[this.kind].map((direction) => this.span(direction)).map(({ x, y }) => Math.atan2(y, x));
    const [count, reach, first] =
      layout === "square" ? [4, size / Math.SQRT2, Math.PI / 4] : [6, size / 3 ** 0.5, tilt];
    this.corners = Array.from({ length: count }, (_, index) => {
      const angle = first + (index * 2 * Math.PI) / count;
      return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
    });
  }

  /** A vector in pixels. */
  span(vector: Cell): Point {
    const { x, y } = toPlane(this.kind, vector);
    return { x: (x * this.#cos + y * this.#sin) * this.size, y: (x * this.#sin - y * this.#cos) * this.size };
  }

  center({ x, y }: Cell): Point {
    return {
      x: this.origin.x + x * this.#alongX.x + y * this.#alongY.x,
      y: this.origin.y + x * this.#alongX.y + y * this.#alongY.y,
    };
  }

  cellAt(point: Point): Cell {
    const { x, y } = minus(point, this.origin);
    return fromPlane(this.kind, {
      x: (x * this.#cos + y * this.#sin) / this.size,
      y: (x * this.#sin - y * this.#cos) / this.size,
    });
  }

  /** Whether a cell is on the scene. A sliver along the edge is not. */
  holds(cell: Cell): boolean {
    const center = this.center(cell);
    const x = center.x - this.bounds.x;
    const y = center.y - this.bounds.y;
    const margin = this.size / 5;
    return Math.min(x, y, this.bounds.width - x, this.bounds.height - y) > margin;
  }

  /** The nearest point that lies `margin` pixels inside the scene, or its middle if it is too small for that. */
  within(point: Point, margin: number): Point {
    const { x, y, width, height } = this.bounds;
    const clamp = (value: number, middle: number, half: number): number =>
      middle + Math.sign(value - middle) * Math.min(Math.abs(value - middle), Math.max(0, half - margin));
    return { x: clamp(point.x, x + width / 2, width / 2), y: clamp(point.y, y + height / 2, height / 2) };
  }

  /** The same lattice slid by whole cells, so that `cell` is drawn where `at` was. */
  showing(cell: Cell, at: Cell): Lattice {
    return new Lattice(this.layout, this.size, this.center(minus(at, cell)), this.bounds);
  }

  /** Radians clockwise from the screen's east, as PIXI counts them. */
  angleOf(facing: number): number {
    return this.#angles[turned(this.kind, facing, 0)] as number;
  }

  /** The facing nearest to such an angle. */
  facingAt(angle: number): number {
    const steps = ((angle - this.angleOf(0)) / (2 * Math.PI)) * facingCount(this.kind);
    // The nudge settles a tie the same way every time, as for a new token on hex rows.
    return turned(this.kind, Math.round(steps + 1e-6), 0);
  }

  /** A token's rotation: 0 faces south, and it grows clockwise. */
  rotationOf(facing: number): number {
    return (Math.round(this.angleOf(facing) * DEGREES) + 270) % 360;
  }

  facingOf(rotation: number): number {
    return this.facingAt((rotation + 90) / DEGREES);
  }
}
