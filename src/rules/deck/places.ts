// Where two parties stand as a boarding begins.
import { keyOf, sidesOf, squaresOf, type DeckPlan, type RoomKind, type Square } from "./plan.ts";
import { roomsBySquare } from "./walls.ts";

/** The defenders leave this many squares of corridor between themselves and the airlock. */
const STAND_OFF = 3;
const POSTS: readonly (readonly RoomKind[])[] = [["bridge", "cockpit"], ["drives"], ["hold", "lounge"]];

interface Place extends Square {
  readonly kind: RoomKind;
  /** From the airlock. */
  readonly steps: number;
}

/** Every square of the deck, nearest to the airlock first. */
function walkFromAirlock(plan: DeckPlan): Place[] {
  const rooms = roomsBySquare(plan);
  const doorways = new Set(
    plan.doors.flatMap(sidesOf).flatMap(([a, b]) => [keyOf(a) + "/" + keyOf(b), keyOf(b) + "/" + keyOf(a)]),
  );
  const lock = plan.rooms.filter(({ kind }) => kind === "airlock").flatMap(squaresOf);
  const reached = new Map(lock.map((at): [string, Place] => [keyOf(at), { ...at, kind: "airlock", steps: 0 }]));
  for (const [from, { x, y, steps }] of reached) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const [to, room] = [keyOf(next), rooms.get(keyOf(next))];
      if (room && !reached.has(to) && (room === rooms.get(from) || doorways.has(`${from}/${to}`)))
        reached.set(to, { ...next, kind: room.kind, steps: steps + 1 });
    }
  }
  return [...reached.values()];
}

/** From the inner door back into the docking tube. */
export function boardersPlaces(plan: DeckPlan): Square[] {
  return plan.rooms
    .filter(({ kind }) => kind === "airlock" || kind === "tube")
    .flatMap(squaresOf)
    .sort((a, b) => b.y - a.y);
}

/** The first `together` hold the corridor. Those after them go in turn to the bridge, the drives, the hold and the corridor. */
export function defendersPlaces(plan: DeckPlan, count: number, together: number): Square[] {
  const furnished = new Set(plan.furniture.flatMap(squaresOf).map(keyOf));
  const inside = walkFromAirlock(plan).filter(({ kind }) => kind !== "airlock" && kind !== "tube");
  const clear = inside.filter((place) => !furnished.has(keyOf(place)));
  // Every other square, so that they can pass each other.
  const apart = clear.filter(({ x, y, steps }) => (x + y) % 2 === 0 && steps > STAND_OFF);
  const guard = apart.filter(({ kind }) => kind === "corridor");
  const posts = [...POSTS.map((kinds) => apart.filter(({ kind }) => kinds.includes(kind))), guard];
  const chosen = new Set<Place>();
  for (let index = 0; index < count; index++) {
    const post = index < together ? guard : (posts[(index - together) % posts.length] ?? guard);
    const place = [...post, ...guard, ...apart, ...clear, ...inside].find((each) => !chosen.has(each));
    if (place) chosen.add(place);
  }
  return [...chosen].map(({ x, y }) => ({ x, y }));
}
