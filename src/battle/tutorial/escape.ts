// The tutorial's own rules: a saucer must leave the map, and a station sees it only when it thrusts in plain sight.
import { distance, ORIGIN, type Cell } from "../../rules/flight/cell.ts";
import { blockedSight, type SightBlock } from "../../rules/flight/sight.ts";
import { conclude } from "../endings/verdict.ts";
import { expectedMotion, skyOf } from "../space/sky.ts";
import type { Draft } from "../state/draft.ts";
import { findVessel, isActive, nameOf, vesselOf } from "../state/roster.ts";
import type { ShipId, StoredBattle } from "../state/state.ts";
import { teamOf } from "../state/teams.ts";

export interface Escape {
  readonly saucer: ShipId;
  readonly station: ShipId;
  /** The first turn in which the saucer was seen. */
  readonly seen: number | null;
  /** The turn in which it left the map. */
  readonly left: number | null;
}

/** The map ends this many cells from the planet. */
export const MAP_RADIUS = 12;
const LAST_TURN = 40;

/** The first ship is the saucer, and the second the station. */
export function newEscape([saucer, station]: readonly ShipId[]): Escape | null {
  return saucer && station ? { saucer, station, seen: null, left: null } : null;
}

/** The tutorial that a battle is, for as long as both its ships are in it. */
export function escapeOf(battle: StoredBattle): Escape | null {
  const { tutorial } = battle;
  return tutorial && findVessel(battle, tutorial.saucer) && findVessel(battle, tutorial.station) ? tutorial : null;
}

export function mapCenter({ map }: StoredBattle): Cell {
  return map.planets[0]?.cell ?? ORIGIN;
}

/** What hides a cell from the station once it has moved this turn. It never looks astern, though it never thrusts. */
export function coverAt(battle: StoredBattle, { station }: Escape, cell: Cell): SightBlock | null {
  const { facing } = vesselOf(battle, station);
  return blockedSight(skyOf(battle.map), { cell: expectedMotion(battle, station).cell, facing, thrusting: true }, cell);
}

/** At the end of each turn: was the saucer seen, and is it away? */
export function refereeEscape(draft: Draft): void {
  const { battle } = draft;
  const escape = escapeOf(battle);
  if (!escape) return;
  const { turn } = battle;
  const { cell, thisTurn } = vesselOf(battle, escape.saucer);
  const values = { ship: nameOf(battle, escape.saucer), station: nameOf(battle, escape.station), turn };
  const exposed = thisTurn.thrusted && coverAt(battle, escape, cell) === null;
  const away = distance(battle.map.grid, cell, mapCenter(battle)) > MAP_RADIUS;
  const seen = escape.seen ?? (exposed ? turn : null);
  draft.set({ tutorial: { ...escape, seen, left: away ? turn : null } });
  if (exposed) draft.emit("tutorial.seen", values, { ship: escape.saucer });
  if (!away && turn < LAST_TURN && isActive(battle, escape.saucer)) return;
  const { side } = vesselOf(battle, away && seen === null ? escape.saucer : escape.station);
  conclude(draft, { winner: teamOf(battle, side) });
}
