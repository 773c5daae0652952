import { winnerName } from "../../../battle/ending.ts";
import type { Battle } from "../../../battle/state.ts";
import { t } from "./words.ts";

/** A battle that has not ended reads as undecided. */
export function verdictText(battle: Battle): string {
  const verdict = battle.ended ?? { winner: null };
  const values = { winner: winnerName(battle, verdict), turns: battle.turn };
  return t(verdict.winner === null ? "event.drawn" : "event.won", values);
}
