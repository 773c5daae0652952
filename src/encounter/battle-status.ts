// What an encounter needs to know of the battle that it has led to.
import { winnerName } from "../battle/ending.ts";
import { findVessel, teamOf } from "../battle/roster.ts";
import type { Battle, ShipId } from "../battle/state.ts";
import type { BattleStatus, StoredEncounter } from "./state.ts";

export function isBattleOn({ battle, battleStatus }: StoredEncounter): boolean {
  return battle !== null && !battleStatus.over;
}

function fateIn(battle: Battle, ship: ShipId, hasJumped: () => boolean): BattleStatus["fate"] {
  const vessel = findVessel(battle, ship);
  if (!vessel) return null;
  if (vessel.status === "surrendered") return "surrendered";
  if (vessel.status === "gone") return hasJumped() ? "jumped" : "brokeOff";
  const winner = battle.ended?.winner ?? null;
  return winner === null || winner === teamOf(battle, vessel.side) ? null : "defeated";
}

/** A battle keeps only that a ship has gone. Its history says how, and `hasJumped` asks it. */
export function statusOf(battle: Battle, ship: ShipId, hasJumped: () => boolean): BattleStatus {
  const { ended, turn } = battle;
  const verdict = ended && {
    code: ended.winner === null ? "drawn" : "won",
    values: { winner: winnerName(battle, ended), turns: turn },
  };
  return { over: ended !== null, fate: fateIn(battle, ship, hasJumped), verdict };
}
