// Gives each berth of a frame its purpose.
import type { Berth } from "./frame.ts";
import type { Needs } from "./needs.ts";
import type { Purpose, Room, RoomKind, Segment } from "./plan.ts";

/** What fills the berths that the design leaves over. The last few repeat. */
const SPARE: readonly RoomKind[] = [
  "galley",
  "sickBay",
  "armory",
  "lifeSupport",
  "workshop",
  "stores",
  "bunkRoom",
  "lounge",
];
const SPARE_IN_CRAFT: readonly RoomKind[] = ["stores", "lifeSupport", "cabin", "stores"];
const REPEATING = 4;

export interface Allotted {
  readonly airlock: Berth;
  readonly rooms: readonly Room[];
  readonly doors: readonly Segment[];
}

function spareKind({ isCraft }: Needs, index: number): RoomKind {
  const kinds = isCraft ? SPARE_IN_CRAFT : SPARE;
  return kinds[index] ?? kinds.at(((index - kinds.length) % REPEATING) - REPEATING) ?? "stores";
}

/** Two berths along one passage, which can be knocked into one room. */
function areNeighbors(a: Berth, b: Berth): boolean {
  return !a.isOutboard && !b.isOutboard && a.x === b.x && (a.y + a.height === b.y || b.y + b.height === a.y);
}

/** `null` when the berths are too few for what the design must show. */
export function allot(berths: readonly Berth[], needs: Needs): Allotted | null {
  const outboard = berths.filter(({ isOutboard }) => isOutboard);
  const port = outboard.filter(({ side }) => side < 0);
  const airlock = port[Math.floor((port.length - 1) / 2)];
  const { guns } = needs;
  if (!airlock || outboard.length <= guns.length || berths.length <= guns.length + needs.rooms.length) return null;

  const rooms: Room[] = [];
  const doors: Segment[] = [];
  const free = new Set(berths.toReversed());
  const give = (purpose: Purpose, berth: Berth, other = berth): void => {
    const y = Math.min(berth.y, other.y);
    const height = Math.max(berth.y + berth.height, other.y + other.height) - y;
    rooms.push({ ...purpose, x: berth.x, y, width: berth.width, height });
    doors.push(berth.door);
    free.delete(berth);
    free.delete(other);
  };

  give({ kind: "airlock" }, airlock);
  guns.forEach((gun, index) => {
    // They take the sides in turn, from the stern forward.
    const open = outboard.filter((berth) => free.has(berth));
    const berth = open.find(({ side }) => side === (index % 2 === 0 ? 1 : -1)) ?? open[0];
    if (berth) give(gun, berth);
  });

  const more = Math.min(needs.moreStaterooms, Math.floor((free.size - needs.rooms.length) * 0.6));
  const last = needs.rooms.findLastIndex(({ kind }) => kind === "stateroom");
  const wanted = needs.rooms.toSpliced(
    last + 1,
    0,
    ...Array.from({ length: more }, () => ({ kind: "stateroom" as const })),
  );
  for (let index = 0; free.size > 0; index++) {
    const [berth, next] = free;
    if (!berth) break;
    const purpose = wanted[index] ?? { kind: spareKind(needs, index - wanted.length) };
    const canSpare = free.size > wanted.length - index + REPEATING;
    const isDouble = next && canSpare && purpose.kind !== "stateroom" && areNeighbors(berth, next);
    give(purpose, berth, isDouble ? next : berth);
  }
  return { airlock, rooms, doors };
}
