// Divides a hull of a given length, from the stern forward: drives, tanks, holds, quarters and bridge along one corridor.
import { clamp } from "../numbers.ts";
import { beamAt, type Form } from "./forms.ts";
import type { Needs } from "./needs.ts";
import { scatter, type Area, type Room, type RoomKind, type Segment } from "./plan.ts";

/** Port and starboard, as the way in which y runs from the corridor. */
export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

/** A space with its door, which has yet to be given a purpose. */
export interface Berth extends Area {
  readonly side: Side;
  readonly door: Segment;
  /** Nothing lies between it and the hull, so it can be an airlock or a turret. */
  readonly isOutboard: boolean;
}

/** A slice of the ship, with all that is built in it. */
export interface Section extends Area {
  readonly isNeck: boolean;
}

/** In squares. */
export interface Size {
  readonly length: number;
  /** The length that its tons warrant, by which all but the quarters are measured. */
  readonly byTons: number;
  /** Of a passage with its berths. Narrow ones give more places against the hull. */
  readonly widestRib: number;
}

export const GREATEST_BEAM = 34;
export const RIB_WIDTHS = [9, 7, 5] as const;
const DEEPEST = 15;
/** A hull that is this deep beside the corridor has passages across it. */
const LEAST_RIB_DEPTH = 5;
const BULKHEAD_SPACING = 10;
const LONGEST_HOLD = 9;

/** The main corridor lies from y = 0 to y = `aisle`, and the stern at x = 0. */
export class Frame {
  readonly rooms: Room[] = [];
  readonly doors: Segment[] = [];
  /** From the stern forward. */
  readonly berths: Berth[] = [];
  readonly tanks: Area[] = [];
  readonly sections: Section[] = [];
  readonly aisle: number;
  readonly halfBeam: number;
  /** The rooms on the center line, each with a door to the next. */
  readonly #line: Room[] = [];
  #x = 0;

  constructor(
    readonly needs: Needs,
    readonly form: Form,
    readonly size: Size,
  ) {
    const { length, byTons } = size;
    this.aisle = needs.isCraft ? 1 : 2;
    this.halfBeam = Math.min(GREATEST_BEAM, (length + byTons) / 2 / form.slimness) / 2;
    const bridge = clamp(Math.round(byTons * 0.13), 3, 6);
    this.#drives();
    this.#tanks();
    this.#holds();
    this.#quarters(length - bridge - this.#neckLength);
    this.#neck();
    const depth = clamp(this.#evenDepth(bridge), 1, 4);
    this.#across(needs.isCraft ? "cockpit" : "bridge", Math.max(bridge, length - this.#x), depth);
    this.rooms.push(...this.#line);
    this.doors.push(...this.#line.slice(1).map(({ x }): Segment => [x, 0, x, this.aisle]));
  }

  get #neckLength(): number {
    return Math.min(this.form.neck ?? 0, this.needs.isCraft ? 1 : Infinity);
  }

  /** The whole squares between the corridor and the hull, all along the next `width`. */
  #depth(width: number, side: Side): number {
    const beam = Math.min(...[this.#x, this.#x + width].map((x) => beamAt(this.form, x / this.size.length)));
    const dent = this.form.lopsided ? 1 - 0.45 * scatter(this.#x, side) : 1;
    return Math.min(DEEPEST, Math.floor(beam * dent * this.halfBeam - this.aisle / 2 - 0.3));
  }

  #evenDepth(width: number): number {
    return Math.min(...SIDES.map((side) => this.#depth(width, side)));
  }

  /** `from` squares out from the corridor. */
  #beside(side: Side, x: number, width: number, from: number, height: number): Area {
    return { x, y: side < 0 ? -from - height : this.aisle + from, width, height };
  }

  /** In the wall of an area that faces the corridor. */
  #innerDoor(side: Side, { x, y, width, height }: Area, span = 1): Segment {
    const [left, line] = [x + Math.floor((width - span) / 2), side < 0 ? y + height : y];
    return [left, line, left + span, line];
  }

  #sideRoom(kind: RoomKind, side: Side, area: Area, span = 1): void {
    this.rooms.push({ ...area, kind });
    this.doors.push(this.#innerDoor(side, area, span));
  }

  #advance(width: number, [port = 0, starboard = port]: readonly number[]): void {
    const height = port + this.aisle + starboard;
    this.sections.push({ x: this.#x, y: -port, width, height, isNeck: height === this.aisle });
    this.#x += width;
  }

  /** A room that the corridor runs into. */
  #across(kind: RoomKind, width: number, depth: number, reach = depth): void {
    this.#line.push({ kind, x: this.#x, y: -depth, width, height: this.aisle + 2 * depth });
    this.#advance(width, [reach]);
  }

  /** The corridor, with what has been built to those depths on either side. */
  #corridor(width: number, depths: readonly number[]): void {
    const last = this.#line.at(-1);
    if (last?.kind === "corridor" && last.width < BULKHEAD_SPACING)
      this.#line.splice(-1, 1, { ...last, width: last.width + width });
    else this.#line.push({ kind: "corridor", x: this.#x, y: 0, width, height: this.aisle });
    this.#advance(width, depths);
  }

  #neck(): void {
    if (this.#neckLength > 0 && !this.sections.at(-1)?.isNeck) this.#corridor(this.#neckLength, [0]);
  }

  #drives(): void {
    const width = clamp(Math.round(this.size.byTons * 0.14), this.needs.isCraft ? 2 : 4, 7);
    const depth = clamp(this.#evenDepth(width), 1, 10);
    const core = depth >= 6 ? Math.floor(depth / 2) : depth;
    for (const side of core < depth ? SIDES : []) {
      const other = this.needs.hasJumpDrive ? "jumpDrive" : "workshop";
      const area = this.#beside(side, 0, width, core, depth - core);
      this.rooms.push({ ...area, kind: side < 0 ? "powerPlant" : other });
      // At the forward end, clear of the engines.
      this.doors.push(this.#innerDoor(side, { ...area, x: width - 1, width: 1 }));
    }
    this.#across("drives", width, core, depth);
    this.#neck();
  }

  #tanks(): void {
    const width = Math.round(this.size.byTons * this.needs.fuelShare * 0.35);
    if (width < 2) return;
    const depths = SIDES.map((side) => {
      const depth = Math.max(2, this.#depth(width, side));
      this.tanks.push(this.#beside(side, this.#x, width, 0, depth));
      return depth;
    });
    this.#corridor(width, depths);
    this.#neck();
  }

  #holds(): void {
    if (this.needs.holdShare === 0) return;
    const total = Math.max(3, Math.round(this.size.byTons * this.needs.holdShare * 0.65));
    const count = Math.ceil(total / LONGEST_HOLD);
    const width = Math.floor(total / count);
    for (let made = 0; made < count; made++) {
      const depth = Math.max(2, this.#evenDepth(width));
      if (depth <= 6) this.#across("hold", width, depth);
      else {
        for (const side of SIDES)
          this.#sideRoom("hold", side, this.#beside(side, this.#x, width, 0, depth), 2 - (width % 2));
        this.#corridor(width, [depth]);
      }
      this.#neck();
    }
  }

  #quarters(end: number): void {
    let moduleStart = this.#x;
    while (end - this.#x >= 2) {
      const left = end - this.#x;
      const rib = RIB_WIDTHS.find(
        (width) =>
          width <= Math.min(left, this.size.widestRib) && this.#evenDepth(width) >= (width === 9 ? 9 : LEAST_RIB_DEPTH),
      );
      if (rib) this.#rib(rib);
      else this.#flanks(left === 3 || (left === 4 && this.#evenDepth(left) >= LEAST_RIB_DEPTH) ? left : 2);
      if (this.#x - moduleStart < 6 || end - this.#x < this.#neckLength + 4) continue;
      this.#neck();
      moduleStart = this.#x;
    }
  }

  /** One berth on each side of the corridor. */
  #flanks(width: number): void {
    const depths = SIDES.map((side) => {
      const area = this.#beside(side, this.#x, width, 0, clamp(this.#depth(width, side), 2, width + 2));
      this.berths.push({ ...area, side, door: this.#innerDoor(side, area), isOutboard: true });
      return area.height;
    });
    this.#corridor(width, depths);
  }

  /** A passage out to each side, with berths along it and one at its end. */
  #rib(width: number): void {
    const wing = (width - 1) / 2;
    const middle = this.#x + wing;
    const depths = SIDES.map((side) => {
      const depth = this.#depth(width, side);
      const reach = depth - 2;
      this.#sideRoom("corridor", side, this.#beside(side, middle, 1, 0, reach));
      const end = this.#beside(side, middle - 1, 3, reach, 2);
      this.berths.push({ ...end, side, door: this.#innerDoor(side, end), isOutboard: true });
      const rows = Math.max(1, Math.floor(reach / (wing === 3 ? 2 : 3)));
      for (const x of [this.#x, middle + 1]) {
        for (let row = 0; row < rows; row++) {
          const [from, to] = [Math.ceil((row * reach) / rows), Math.ceil(((row + 1) * reach) / rows)];
          const area = this.#beside(side, x, wing, from, to - from);
          const [line, { y }] = [Math.max(x, middle), this.#beside(side, x, wing, from, 1)];
          this.berths.push({ ...area, side, door: [line, y, line, y + 1], isOutboard: false });
        }
      }
      return depth;
    });
    this.#corridor(width, depths);
  }
}
