// What stands in each room. It is for the eye and for cover, and never lies in a doorway.
import {
  holds,
  keyOf,
  scatter,
  sidesOf,
  squaresOf,
  type Area,
  type Furniture,
  type FurnitureKind,
  type Heading,
  type Room,
  type RoomKind,
  type Segment,
} from "./plan.ts";

/** A piece as seen from the door: `along` the far wall and `out` from it, with its size in those two directions. */
type Piece = readonly [kind: FurnitureKind, along: number, out: number, wide?: number, deep?: number];
type Furnisher = (wide: number, deep: number) => Piece[];

/** Where pieces of one size begin, set evenly about the middle with `gap` between them. */
function spaced(length: number, size: number, gap: number): number[] {
  const count = Math.max(1, Math.floor((length + gap) / (size + gap)));
  const start = Math.floor((length - count * (size + gap) + gap) / 2);
  return Array.from({ length: count }, (_, index) => start + index * (size + gap));
}

function row(kind: FurnitureKind, wide: number, out = 0, gap = 0): Piece[] {
  return spaced(wide, 1, gap).map((along) => [kind, along, out]);
}

const crates: Furnisher = (wide, deep) =>
  squaresOf({ x: 0, y: 0, width: wide, height: deep })
    .filter(({ x, y }) => Math.abs(x - (wide - 1) / 2) > 1 && y % 3 < 2 && scatter(x * wide, y + deep) < 0.5)
    .map(({ x, y }) => ["crate", x, y]);

const helm: Furnisher = (wide, deep) => [
  ["console", 0, 0, wide, 1],
  ...(wide <= 4 ? spaced(wide, 1, 0).slice(1, -1) : spaced(wide - 2, 1, wide % 2 || 2).map((at) => at + 1)).map(
    (along): Piece => ["seat", along, 1],
  ),
  ...(deep > 3 ? [0, wide - 1].map((along): Piece => ["console", along, deep - 2, 1, 2]) : []),
];

const reactor: Furnisher = (wide, deep) => {
  const size = Math.max(1, Math.min(3, wide - 2, deep - 1));
  return [["reactor", Math.floor((wide - size) / 2), 0, size, size]];
};

const bench: Furnisher = (wide) => [["bench", 0, 0, wide, 1]];
const lockers: Furnisher = (wide) => row("locker", wide);
const gun: Furnisher = (wide) => [["gun", 0, 0, wide, 1]];

const FURNISHERS: Partial<Record<RoomKind, Furnisher>> = {
  bridge: helm,
  cockpit: helm,
  drives: (wide, deep) => {
    const size = wide <= 5 ? wide - 2 : 2;
    return spaced(wide, size, 2 - (wide % 2)).map((along) => ["engine", along, 0, size, Math.max(1, deep - 2)]);
  },
  powerPlant: reactor,
  jumpDrive: reactor,
  lifeSupport: (wide) => row("reactor", wide),
  hold: (wide, deep) => (wide > 3 ? crates(wide, deep) : row("crate", wide)),
  stores: (wide, deep) => [...row("crate", wide), ...(deep > 3 ? row("crate", wide, 1, 1) : [])],
  stateroom: (wide) => [["bunk", 0, 0, 2, 1], ...row("locker", wide).slice(2).slice(-1)],
  bunkRoom: (wide) => spaced(wide, 2, 0).map((along) => ["bunk", along, 0, 2, 1]),
  cabin: (wide) => row("seat", wide),
  lowBerths: (wide) => row("pod", wide),
  sickBay: (wide) => spaced(wide, 2, 1).map((along) => ["bunk", along, 0, 2, 1]),
  lounge: (wide) => spaced(wide, 2, 1).map((along) => ["table", along, 0, 2, 1]),
  galley: bench,
  workshop: bench,
  fitting: (wide) => [["console", 0, 0, wide, 1]],
  armory: lockers,
  turret: gun,
  gunRoom: gun,
};

/** The way that one faces on coming in by that door. */
function headingFrom(room: Room, [x1, y1, x2]: Segment): Heading {
  if (x1 === x2) return x1 === room.x ? "fore" : "aft";
  return y1 === room.y ? "starboard" : "port";
}

function areaOf(room: Room, heading: Heading, [, along, out, wide = 1, deep = 1]: Piece): Area {
  const { x, y, width, height } = room;
  if (heading === "fore" || heading === "aft")
    return { x: heading === "aft" ? x + out : x + width - out - deep, y: y + along, width: deep, height: wide };
  return { x: x + along, y: heading === "port" ? y + out : y + height - out - deep, width: wide, height: deep };
}

export function furnitureOf(rooms: readonly Room[], doors: readonly Segment[]): Furniture[] {
  const taken = new Set(doors.flatMap(sidesOf).flat().map(keyOf));
  return rooms.flatMap((room) => {
    const door = doors.find((each) => sidesOf(each)[0]?.some((square) => holds(room, square)));
    const heading = room.kind === "drives" || !door ? "aft" : headingFrom(room, door);
    const isLengthwise = heading === "fore" || heading === "aft";
    const [wide, deep] = isLengthwise ? [room.height, room.width] : [room.width, room.height];
    return (FURNISHERS[room.kind]?.(wide, deep) ?? []).flatMap((piece) => {
      const area = areaOf(room, heading, piece);
      const squares = squaresOf(area);
      if (squares.some((square) => !holds(room, square) || taken.has(keyOf(square)))) return [];
      for (const square of squares) taken.add(keyOf(square));
      return [{ ...area, kind: piece[0], heading }];
    });
  });
}
