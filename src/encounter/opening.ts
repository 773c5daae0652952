// How the battle begins, after the way that the encounter went.
import type { FirstSighting } from "../battle/ship/add-vessels.ts";
import type { Effect } from "../battle/state/state.ts";
import { distance, minus, plus, sameCell, type Cell } from "../rules/flight/cell.ts";
import { planetAt, type Space } from "../rules/flight/gravity.ts";
import { fromPlane, toPlane } from "../rules/flight/grid.ts";
import { clamp } from "../rules/numbers.ts";
import { isBetrayed, isDetected, isIdentified } from "./contacts.ts";
import { EVERY_ROLL, preparationEffects } from "./preparation.ts";
import { blackedOut, pursuitOf } from "./pursuit.ts";
import type { Encounter } from "./state.ts";

export interface BattleOpening {
  readonly range: number;
  /** Cells a turn toward the other side. A ship that runs has less than none. */
  readonly speed: number;
  readonly enemySpeed: number;
  readonly surprised: boolean;
  /** What the enemy knows of the ship, in a hunt. */
  readonly known: FirstSighting;
  readonly effects: readonly Effect[];
  readonly enemies: readonly { readonly contact: number; readonly known: FirstSighting | null }[];
  /** The contacts that fight on the crew's side. */
  readonly allies: readonly number[];
}

const AMBUSH = { range: 4, speed: 0, enemySpeed: 1 };
const MEETING = { range: 12, speed: 1, enemySpeed: 1 };
const INTERCEPTION = { range: 8, speed: 0, enemySpeed: 1 };
const BLACKOUT_DM = -2;

function blackoutEffects(state: Encounter): Effect[] {
  const out = blackedOut(state);
  return state.crew
    .filter(({ id }) => out.includes(id))
    .flatMap(({ stations }) => (stations.length > 0 ? stations.map((station) => ({ station })) : [{}]))
    .flatMap((only) =>
      EVERY_ROLL.map((applies): Effect => ({
        source: "blackedOut",
        on: "own",
        until: 1,
        value: BLACKOUT_DM,
        applies,
        ...only,
      })),
    );
}

export function openingOf(state: Encounter): BattleOpening {
  const enemies = state.contacts.flatMap((each, contact): BattleOpening["enemies"] => {
    const sighting = isIdentified(state, contact) ? "spotted" : "detected";
    return each.hostile ? [{ contact, known: isDetected(state, each) ? sighting : null }] : [];
  });
  const { rounds, won, failed } = pursuitOf(state);
  const chase = { range: clamp(8 + 2 * (won - failed), 2, 24), speed: -2, enemySpeed: 2 + failed };
  const hasRun = rounds.length > 0;
  const surprised = !hasRun && enemies.every(({ known }) => known === null);
  // A crew that chose to run and flew no round is still on its old course too.
  const isOnCourse = state.choice === "hold" || state.choice === "flight";
  return {
    ...(hasRun ? chase : surprised ? AMBUSH : isOnCourse ? INTERCEPTION : MEETING),
    surprised,
    known: isOnCourse || surprised || isBetrayed(state) ? "spotted" : "detected",
    effects: [...preparationEffects(state), ...blackoutEffects(state)],
    enemies,
    allies: state.contacts.flatMap(({ allied }, contact) => (allied ? [contact] : [])),
  };
}

interface StartingMotion {
  readonly cell: Cell;
  readonly vector: Cell;
}

/**
 * The ship, its enemies and its allies, in that order. Each enemy keeps the bearing that it has on the map, at the
 * opening's range, or just beyond if that cell is taken.
 * The ship heads for the first, or away, and its allies keep station on it.
 */
export function placed(
  space: Space,
  opening: BattleOpening,
  own: Cell,
  enemies: readonly Cell[],
  allies: readonly Cell[] = [],
): StartingMotion[] {
  const { grid } = space;
  const along = (cell: Cell, length: number): Cell => {
    const away = distance(grid, own, cell);
    const { x, y } = toPlane(grid, away === 0 ? { x: 1, y: 0 } : minus(cell, own));
    const share = length / (away || 1);
    return fromPlane(grid, { x: x * share, y: y * share });
  };
  const taken = [own, ...allies];
  const freeCell = (cell: Cell, range: number): Cell => {
    const place = plus(own, along(cell, range));
    const isTaken = range > 0 && taken.some((other) => sameCell(other, place));
    if (isTaken || planetAt(space, place)) return freeCell(cell, range + 1);
    taken.push(place);
    return place;
  };
  const vector = along(enemies[0] ?? own, opening.speed);
  return [
    { cell: own, vector },
    ...enemies.map((cell) => ({ cell: freeCell(cell, opening.range), vector: along(cell, -opening.enemySpeed) })),
    ...allies.map((cell) => ({ cell, vector })),
  ];
}
