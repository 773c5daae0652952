import { canStillFire, isBuiltArmed } from "../../rules/ship/arms.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { word, type Value, type Values } from "../../rules/words.ts";
import { isExercise, isOutOfTime } from "../state/conditions.ts";
import type { Decision, DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { isActive, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId, Verdict } from "../state/state.ts";
import { teamOf } from "../state/teams.ts";

export const QUIET_TURNS_TO_DRAW = 20;

export function isBeaten(battle: Battle, id: ShipId): boolean {
  const { status, arrives } = vesselOf(battle, id);
  if (!isActive(battle, id)) return status !== "reserve" || arrives === null;
  const ship = sheetOf(battle, id);
  return isBuiltArmed(ship) ? !canStillFire(ship) : ratingsOf(ship).thrust === 0;
}

/** Who would win if the battle ended now, or `null` while it is still a fight. */
export function verdictOf(battle: Battle): Verdict | null {
  const teamsOf = (ships: readonly ShipId[]): Set<string> =>
    new Set(ships.map((id) => teamOf(battle, vesselOf(battle, id).side)));
  if (isExercise(battle) || teamsOf(battle.order).size < 2) return null;
  const [winner = null, rival] = teamsOf(battle.order.filter((id) => !isBeaten(battle, id)));
  if (rival === undefined) return { winner };
  return isOutOfTime(battle) || battle.turn - battle.lastAction >= QUIET_TURNS_TO_DRAW ? { winner: null } : null;
}

export function winnerName(battle: Battle, { winner }: Verdict): Value {
  const sides = battle.sides.filter(({ team }) => team === winner);
  return winner === null ? word("verdict.nobody") : sides.map(({ name }) => name).join(", ");
}

function drawCause(battle: Battle): Value {
  if (battle.order.every((id) => isBeaten(battle, id))) return word("verdict.allBeaten");
  return word(isOutOfTime(battle) ? "verdict.outOfTime" : "verdict.quiet");
}

function endingValues(battle: Battle, verdict: Verdict): Values {
  return { winner: winnerName(battle, verdict), ...(verdict.winner === null && { cause: drawCause(battle) }) };
}

/** Asks the GM whether to end the battle, unless they have already chosen to play on from this same result. */
export function proposeEnding(draft: Draft): void {
  const { battle } = draft;
  const verdict = verdictOf(battle);
  if (!verdict) return draft.set({ declined: null });
  if (battle.declined?.winner === verdict.winner || battle.pending.some(({ kind }) => kind === "ending")) return;
  const values = endingValues(battle, verdict);
  draft.ask({ kind: "ending", verdict, ship: null, stations: [], options: ["end", "playOn"], values });
}

function stillHolds(battle: Battle, { winner }: Verdict): boolean {
  return verdictOf(battle)?.winner === winner;
}

/** The open question of whether to end, if a ship has been destroyed, mended, added or removed so that it is untrue. */
export function outdatedEnding(battle: Battle): Decision | undefined {
  return battle.pending.find((decision) => decision.kind === "ending" && !stillHolds(battle, decision.verdict));
}

/** Withdraws an outdated question, and asks the one that holds now, if any. */
export function reviewEnding(draft: Draft): void {
  const outdated = outdatedEnding(draft.battle);
  if (!outdated) return;
  draft.set({ pending: draft.battle.pending.filter((decision) => decision !== outdated) });
  proposeEnding(draft);
}

export function conclude(draft: Draft, verdict: Verdict): void {
  const { battle } = draft;
  draft.set({ ended: verdict, pending: [], queue: [] });
  draft.emit(verdict.winner === null ? "drawn" : "won", { winner: winnerName(battle, verdict), turns: battle.turn });
}

export function answerEnding(draft: Draft, { verdict }: DecisionOf<"ending">, option: string): void {
  if (!stillHolds(draft.battle, verdict)) proposeEnding(draft);
  else if (option === "end") conclude(draft, verdict);
  else draft.set({ declined: verdict });
}
