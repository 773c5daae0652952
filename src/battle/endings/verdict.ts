import { word, type Value, type Values } from "../../rules/words.ts";
import { achievementOf, goalStatus, hasEluded, isInPlay, type GoalStatus } from "../sides/goals.ts";
import { isDogfight } from "../space/dogfight.ts";
import type { Decision, DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { isExercise, isOutOfTime } from "../state/questions.ts";
import { anyFoe, isBeaten, isBystander, rangeBetween, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId, Verdict } from "../state/state.ts";
import { teamOf } from "../state/teams.ts";

export const QUIET_TURNS_TO_DRAW = 20;
const DOGFIGHT_RANGE = 25;

function teamsOf(battle: Battle, ships: readonly ShipId[]): Set<string> {
  return new Set(ships.map((id) => teamOf(battle, vesselOf(battle, id).side)));
}

function teamsWhoseGoalIs(battle: Battle, status: GoalStatus): Set<string> {
  return new Set(battle.sides.filter((side) => goalStatus(battle, side) === status).map(({ team }) => team));
}

/** Small craft that jink can miss each other for a long time, and still be fighting. */
function isDogfightOn(battle: Battle): boolean {
  const isFighting = (id: ShipId): boolean =>
    !isBeaten(battle, id) &&
    anyFoe(battle, id, (foe) => !isBeaten(battle, foe) && rangeBetween(battle, id, foe) <= DOGFIGHT_RANGE);
  return isDogfight(battle) && battle.order.some(isFighting);
}

/** A lull is no draw while a reinforcement is due, or a side is holding out for a turn to come. */
function isQuiet(battle: Battle): boolean {
  const { turn, lastAction, sides, vessels } = battle;
  if (turn - lastAction < QUIET_TURNS_TO_DRAW) return false;
  if (turn - lastAction < 2 * QUIET_TURNS_TO_DRAW && isDogfightOn(battle)) return false;
  const isDue = Object.values(vessels).some(({ status, arrives }) => status === "reserve" && arrives !== null);
  return !isDue && !sides.some(({ goal }) => goal && "lastUntil" in goal && goal.lastUntil > turn);
}

/** Who would win if the battle ended now, or `null` while it is still a fight. */
export function verdictOf(battle: Battle): Verdict | null {
  if (isExercise(battle)) return null;
  const [achiever, tied] = teamsWhoseGoalIs(battle, "met");
  if (achiever !== undefined) return { winner: tied === undefined ? achiever : null };
  const failed = teamsWhoseGoalIs(battle, "failed");
  const fighters = battle.order.filter((id) => !isBystander(battle, id));
  const inPlay = teamsOf(
    battle,
    fighters.filter((id) => isInPlay(battle, id) || hasEluded(battle, id)),
  );
  const [winner = null, rival] = [...inPlay].filter((team) => !failed.has(team));
  if (teamsOf(battle, fighters).size < 2) {
    // With no enemy, there is only a goal to fail.
    if (!battle.sides.some(({ goal }) => goal)) return null;
    if (winner === null) return { winner };
  } else if (rival === undefined) return { winner };
  return isOutOfTime(battle) || isQuiet(battle) ? { winner: null } : null;
}

export function winnerName(battle: Battle, { winner }: Verdict): Value {
  const allies = battle.sides.filter(({ team }) => team === winner);
  // A side whose ships never came has no share in it.
  const came = allies.filter(({ id }) =>
    Object.values(battle.vessels).some(({ side, status }) => side === id && status !== "reserve"),
  );
  return winner === null
    ? word("verdict.nobody")
    : (came.length > 0 ? came : allies).map(({ name }) => name).join(", ");
}

function drawCause(battle: Battle): Value {
  if (teamsWhoseGoalIs(battle, "met").size > 0) return word("verdict.goalsTied");
  if (battle.order.every((id) => isBeaten(battle, id) || isBystander(battle, id))) return word("verdict.allBeaten");
  if (teamsWhoseGoalIs(battle, "failed").size > 0) return word("verdict.goalsFailed");
  return word(isOutOfTime(battle) ? "verdict.outOfTime" : "verdict.quiet");
}

function endingValues(battle: Battle, verdict: Verdict): Values {
  const winner = winnerName(battle, verdict);
  if (verdict.winner === null) return { winner, cause: drawCause(battle) };
  const goal = achievementOf(battle, verdict.winner);
  return goal ? { winner, goal } : { winner };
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
  const goal = achievementOf(battle, verdict.winner);
  draft.set({ ended: verdict, pending: [], queue: [] });
  if (goal) draft.emit("goalMet", { goal });
  draft.emit(verdict.winner === null ? "drawn" : "won", { winner: winnerName(battle, verdict), turns: battle.turn });
}

export function answerEnding(draft: Draft, { verdict }: DecisionOf<"ending">, option: string): void {
  if (!stillHolds(draft.battle, verdict)) proposeEnding(draft);
  else if (option === "end") conclude(draft, verdict);
  else draft.set({ declined: verdict });
}
