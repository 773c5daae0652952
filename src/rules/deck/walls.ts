import { keyOf, sidesOf, squaresOf, type DeckPlan, type Room, type Segment } from "./plan.ts";

export function roomsBySquare({ rooms }: DeckPlan): Map<string, Room> {
  return new Map(rooms.flatMap((room) => squaresOf(room).map((square) => [keyOf(square), room] as const)));
}

/** Every edge of a room that is no door, once, in lengths as long as they can be. */
export function wallsOf(plan: DeckPlan): Segment[] {
  const rooms = roomsBySquare(plan);
  const doorways = new Set(plan.doors.flatMap(sidesOf).map((pair) => pair.map(keyOf).join()));
  const walls: Segment[] = [];
  const follow = (line: Segment): void => {
    const isUpright = line[0] === line[2];
    let start: number | null = null;
    // The sheet's margin is empty, so every wall ends before its line does.
    sidesOf(line).forEach((pair, at) => {
      const [one, other] = pair.map((square) => rooms.get(keyOf(square)));
      const isWall = one !== other && !doorways.has(pair.map(keyOf).join());
      if (isWall) return void (start ??= at);
      if (start !== null) walls.push(isUpright ? [line[0], start, line[0], at] : [start, line[1], at, line[1]]);
      start = null;
    });
  };
  for (let x = 1; x < plan.width; x++) follow([x, 0, x, plan.height]);
  for (let y = 1; y < plan.height; y++) follow([0, y, plan.width, y]);
  return walls;
}
