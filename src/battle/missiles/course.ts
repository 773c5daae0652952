// Where salvos are going. All of it takes a view as well as a battle.
import { cellsWithin, plus, type Cell } from "../../rules/flight/cell.ts";
import { drifted, type Motion } from "../../rules/flight/gravity.ts";
import { salvoFlight, type MissileDrive, type SalvoFlight } from "../../rules/missiles/homing.ts";
import { missileOf } from "../../rules/ship/mount.ts";
import { driftOf, expectedMotion, skyOf } from "../space/sky.ts";
import { refuse } from "../state/refused.ts";
import { findVessel } from "../state/roster.ts";
import type { Salvo } from "../state/salvo.ts";
import type { PhaseId, ShipId, StoredBattle } from "../state/state.ts";

const UNTIL_MISSILES_MOVE: readonly PhaseId[] = ["orders", "initiative", "move", "ordnance", "missiles"];

export function salvoOf(battle: StoredBattle, id: string): Salvo {
  return battle.salvos.find((salvo) => salvo.id === id) ?? refuse("noSuchSalvo");
}

/** The turn in which missiles next move. */
export function nextMissileTurn({ turn, phase }: StoredBattle): number {
  return UNTIL_MISSILES_MOVE.includes(phase) ? turn : turn + 1;
}

/** A ship as missiles will find it when they next move, if it does not thrust before then. */
export function asMissilesFind(battle: StoredBattle, id: ShipId): Motion {
  return nextMissileTurn(battle) > battle.turn ? driftOf(battle, id) : expectedMotion(battle, id);
}

/** Its thrust, and the moves that it has left. */
export function driveOf(salvo: Salvo): MissileDrive {
  const { thrust, endurance } = missileOf(salvo);
  return { thrust, endurance: endurance - salvo.flown };
}

/** Where a salvo's next move ends without thrust. */
export function salvoDrift({ map }: StoredBattle, { cell, vector, flown }: Salvo): Motion {
  return flown === 0 ? { cell, vector } : drifted(skyOf(map), { cell, vector });
}

/** The cells that a salvo can be steered to. */
export function salvoCells(battle: StoredBattle, salvo: Salvo): Cell[] {
  const { cell } = salvoDrift(battle, salvo);
  return cellsWithin(battle.map.grid, driveOf(salvo).thrust).map((thrust) => plus(cell, thrust));
}

/** The moves that a salvo will make if its target coasts. None are foreseen when the target is out of view. */
export function salvoCourse(battle: StoredBattle, salvo: Salvo): SalvoFlight {
  if (!findVessel(battle, salvo.target)) return { moves: [], closing: null };
  const target = asMissilesFind(battle, salvo.target);
  return salvoFlight(skyOf(battle.map), salvoDrift(battle, salvo), driveOf(salvo), target, salvo.steered);
}
