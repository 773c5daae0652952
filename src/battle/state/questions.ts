// What the optional rules change for all the other rules, as questions about a battle or a view. The core asks here,
// and reads no optional rule's state anywhere else. With no such rule in force, everyone knows of every ship.
import { distance, type Cell } from "../../rules/flight/cell.ts";
import type { Switches } from "../../rules/switches/switches.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import type { ShipId, SideId, StoredBattle } from "./state.ts";
import { isBystanderSide, teamOf } from "./teams.ts";

const NONE: Readonly<Record<ShipId, number>> = {};

/** Whether the battle is played with hidden movement, even if nothing is hidden just now. */
export function canShipsHide(switches: Partial<Switches> | undefined): boolean {
  return switches?.hiddenMovement ?? false;
}

/** Whether a side may be unaware of some ship. Once the battle has ended, nothing is secret. */
export function isAnythingHidden({ hunt, ended }: StoredBattle): boolean {
  return !!hunt && !ended;
}

function trackedBy({ hunt }: StoredBattle, team: string): Readonly<Record<ShipId, number>> {
  return (hunt && Object.hasOwn(hunt.intel, team) && hunt.intel[team]?.spotted) || NONE;
}

export function sideKnows(battle: StoredBattle, side: SideId, id: ShipId): boolean {
  if (!isAnythingHidden(battle)) return true;
  const vessel = Object.hasOwn(battle.vessels, id) ? battle.vessels[id] : undefined;
  if (!vessel || vessel.side === side) return vessel !== undefined;
  // Bystanders do not hide, and know what everyone does.
  if (isBystanderSide(battle, vessel.side)) return true;
  if (isBystanderSide(battle, side))
    return battle.sides.every((other) => other.bystander || sideKnows(battle, other.id, id));
  const team = teamOf(battle, side);
  return teamOf(battle, vessel.side) === team || Object.hasOwn(trackedBy(battle, team), id);
}

export function sidesKnowing(battle: StoredBattle, ...ships: ShipId[]): SideId[] {
  return battle.sides.map(({ id }) => id).filter((side) => ships.every((ship) => sideKnows(battle, side, ship)));
}

/** A list that holds every foe that a side knows of, and perhaps other ships. It is often empty while ships hide. */
export function possibleFoes(battle: StoredBattle, side: SideId): readonly ShipId[] {
  if (!isAnythingHidden(battle) || battle.sides.some(({ bystander }) => bystander)) return battle.order;
  return Object.keys(trackedBy(battle, teamOf(battle, side)));
}

/** Known to every side, so that its token, its sheet and what it does are no secret. */
export function isInTheOpen(battle: StoredBattle, id: ShipId): boolean {
  return !isAnythingHidden(battle) || battle.sides.every((side) => sideKnows(battle, side.id, id));
}

/** Known to no other team: it moves last and fires first. */
export function isUnseen(battle: StoredBattle, id: ShipId): boolean {
  const { hunt, ended, vessels } = battle;
  if (!hunt || ended || isBystanderSide(battle, vessels[id]?.side ?? "")) return false;
  return !Object.values(hunt.intel).some(({ spotted }) => Object.hasOwn(spotted, id));
}

/** Why a ship has no power for thrust, beams or radar. */
export function silenceRefusal(battle: StoredBattle, id: ShipId): Refusal | null {
  return isAnythingHidden(battle) && battle.vessels[id]?.silent ? refusal("runningSilent") : null;
}

/** The area of play, if it has an edge. Crossing that edge then takes the place of breaking off. */
export function boundaryOf({ hunt, ended }: StoredBattle): { readonly center: Cell; readonly radius: number } | null {
  return ended ? null : hunt;
}

/** Whether a ship that ends the turn on that cell leaves the battle. */
export function leavesBattleAt(battle: StoredBattle, id: ShipId, cell: Cell): boolean {
  const boundary = boundaryOf(battle);
  return !!boundary && isUnseen(battle, id) && distance(battle.map.grid, boundary.center, cell) > boundary.radius;
}

/** Whether the battle has a last turn, and has reached it. */
export function isOutOfTime({ hunt, turn }: StoredBattle): boolean {
  return !!hunt && turn >= hunt.lastTurn;
}

/** An exercise and not a fight: it has its own ending, and the autopilot offers no advice. */
export function isExercise({ tutorial }: StoredBattle): boolean {
  return !!tutorial;
}

/** Why no ship at all may use a weapon. */
export function ceasefireRefusal(battle: StoredBattle): Refusal | null {
  return isExercise(battle) ? refusal("tutorialHoldsFire") : null;
}
