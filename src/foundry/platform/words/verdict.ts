import { winnerName } from "../../../battle/endings/verdict.ts";
import type { Battle } from "../../../battle/state/state.ts";
import { t } from "./words.ts";

/** A battle that has not ended reads as undecided. */
export function verdictText(battle: Battle): string {
  const verdict = battle.ended ?? { winner: null };
  const values = { winner: winnerName(battle, verdict), turns: battle.turn };
  return t(verdict.winner === null ? "event.drawn" : "event.won", values);
}
