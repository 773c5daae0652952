// The guided route of seventeen turns, and what each part of it teaches.
import { cellsWithin, minus, ORIGIN, plus, sameCell, type Cell } from "../../rules/flight/cell.ts";
import { drifted, type Motion } from "../../rules/flight/gravity.ts";
import { isRefusal } from "../../rules/words.ts";
import { planMove } from "../flight/moves.ts";
import { vesselOf } from "../state/roster.ts";
import type { Battle } from "../state/state.ts";
import { coverAt, MAP_RADIUS, mapCenter, type Escape } from "./escape.ts";

export const GUIDED_TURNS = 17;

type LessonId =
  | ("drift" | "arcs" | "gravity" | "patience" | "swing" | "rim" | "breakAway" | "coast")
  | ("ownCourse" | "seen" | "stranded" | "leftSeen" | "record" | "escaped");

/** By the turn in which each begins. Shown as `VB.tutorial.lesson.<id>`. */
const LESSONS: readonly { readonly id: LessonId; readonly turn: number; readonly thrust?: Cell }[] = [
  { id: "drift", turn: 1, thrust: { x: 0, y: -1 } },
  { id: "arcs", turn: 2, thrust: { x: -1, y: 0 } },
  { id: "gravity", turn: 3, thrust: { x: -1, y: 1 } },
  { id: "patience", turn: 4 },
  { id: "swing", turn: 7 },
  { id: "rim", turn: 10 },
  { id: "breakAway", turn: 12, thrust: { x: -1, y: -1 } },
  { id: "coast", turn: 13 },
];

const SPACE = { grid: "square", planets: [{ ...ORIGIN, gravity: 1 }] } as const;

/** The saucer at the start and after each turn, with the planet at 0,0. */
function flyRoute(): Motion[] {
  let now: Motion = { cell: { x: 1, y: 0 }, vector: { x: 0, y: -1 } };
  const route = [now];
  for (let turn = 1; turn <= GUIDED_TURNS; turn++) {
    const { cell, vector } = drifted(SPACE, now);
    const thrust = LESSONS.find((lesson) => lesson.turn === turn)?.thrust ?? ORIGIN;
    route.push((now = { cell: plus(cell, thrust), vector: plus(vector, thrust) }));
  }
  return route;
}

const ROUTE = flyRoute();

export interface Lesson {
  readonly id: LessonId;
  /** Where the guided route goes next, while the saucer is on it. */
  readonly next: Cell | null;
  readonly thrusts: boolean;
}

function endOf({ seen, left }: Escape): LessonId {
  if (left === null) return "stranded";
  if (seen !== null) return "leftSeen";
  return left < GUIDED_TURNS ? "record" : "escaped";
}

/** What to tell the saucer's pilot now. */
export function lessonOf(battle: Battle, escape: Escape): Lesson {
  const unguided = (id: LessonId): Lesson => ({ id, next: null, thrusts: false });
  if (battle.ended) return unguided(endOf(escape));
  if (escape.seen !== null) return unguided("seen");

  const { cell, vector } = vesselOf(battle, escape.saucer);
  const [from, to] = [ROUTE[battle.turn - 1], ROUTE[battle.turn]];
  const lesson = LESSONS.findLast(({ turn }) => turn <= battle.turn);
  const center = mapCenter(battle);
  if (!from || !to || !lesson || battle.map.grid !== SPACE.grid) return unguided("ownCourse");
  if (!sameCell(minus(cell, center), from.cell) || !sameCell(vector, from.vector)) return unguided("ownCourse");
  const move = planMove(battle, escape.saucer, { cell: plus(center, to.cell) });
  return isRefusal(move) ? unguided("ownCourse") : { id: lesson.id, next: move.cell, thrusts: move.g > 0 };
}

/** Every cell of the map in which the saucer may thrust unseen this turn. */
export function coverOf(battle: Battle, escape: Escape): Cell[] {
  return cellsWithin(battle.map.grid, MAP_RADIUS)
    .map((offset) => plus(mapCenter(battle), offset))
    .filter((cell) => coverAt(battle, escape, cell) !== null);
}
