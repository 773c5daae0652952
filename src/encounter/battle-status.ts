// What an encounter needs to know of the battle that it has led to.
import { winnerName } from "../battle/endings/verdict.ts";
import type { Line } from "../battle/state/event.ts";
import { findVessel } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { teamOf } from "../battle/state/teams.ts";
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
export function battleStatusOf(battle: Battle, ship: ShipId, hasJumped: () => boolean): BattleStatus {
  const { ended, turn } = battle;
  const verdict: Line | null = ended && {
    code: ended.winner === null ? "drawn" : "won",
    values: { winner: winnerName(battle, ended), turns: turn },
  };
  return { over: ended !== null, fate: fateIn(battle, ship, hasJumped), verdict };
}
