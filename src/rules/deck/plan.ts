// A deck plan as plain data, in squares. The bow is to the right, and port is up.

export const SQUARE_METERS = 1.5;

export interface Square {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Square {
  readonly width: number;
  readonly height: number;
}

/** Along the grid's lines, left to right or top to bottom. */
export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

export type RoomKind =
  | "bridge"
  | "cockpit"
  | "drives"
  | "powerPlant"
  | "jumpDrive"
  | "hold"
  | "stateroom"
  | "bunkRoom"
  | "cabin"
  | "lowBerths"
  | "lounge"
  | "galley"
  | "sickBay"
  | "armory"
  | "workshop"
  | "stores"
  | "lifeSupport"
  | "fitting"
  | "turret"
  | "gunRoom"
  | "airlock"
  | "tube"
  | "corridor";

export interface Purpose {
  readonly kind: RoomKind;
  /** A fitting goes by the name that the design gives it. */
  readonly name?: string;
}

export interface Room extends Area, Purpose {}

export type Heading = "fore" | "aft" | "port" | "starboard";

export type FurnitureKind =
  "bunk" | "pod" | "locker" | "table" | "bench" | "console" | "seat" | "engine" | "reactor" | "crate" | "gun";

export interface Furniture extends Area {
  readonly kind: FurnitureKind;
  /** Toward the wall that it stands against. */
  readonly heading: Heading;
}

export interface DeckPlan {
  /** Of the whole sheet, with a margin around the hull. */
  readonly width: number;
  readonly height: number;
  /** The hull, which holds every room but the docking tube. */
  readonly outline: readonly Square[];
  readonly rooms: readonly Room[];
  readonly doors: readonly Segment[];
  readonly tanks: readonly Area[];
  /** Open girders between the modules of a hull that has them. */
  readonly girders: readonly Area[];
  readonly furniture: readonly Furniture[];
}

export function squaresOf({ x, y, width, height }: Area): Square[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
}

export function holds({ x, y, width, height }: Area, square: Square): boolean {
  return square.x >= x && square.x < x + width && square.y >= y && square.y < y + height;
}

export function keyOf({ x, y }: Square): string {
  return `${x},${y}`;
}

/** For each square's length of a segment, the two squares that it lies between. */
export function sidesOf([x1, y1, x2, y2]: Segment): [Square, Square][] {
  return Array.from({ length: x2 - x1 + y2 - y1 }, (_, at) =>
    x1 === x2
      ? [
          { x: x1 - 1, y: y1 + at },
          { x: x1, y: y1 + at },
        ]
      : [
          { x: x1 + at, y: y1 - 1 },
          { x: x1 + at, y: y1 },
        ],
  );
}

/** From 0 up to 1, and always the same for the same two whole numbers. */
export function scatter(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + 101, 0x9e3779b1) ^ Math.imul(b + 211, 0x85ebca6b), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 0) / 2 ** 32;
}
