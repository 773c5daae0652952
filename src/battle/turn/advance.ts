import { expireConditions } from "../conditions/commands.ts";
import { bringInDue } from "../gm/reinforce.ts";
import type { Draft } from "../state/draft.ts";
import { NEW_TURN } from "../state/initial.ts";
import type { Phase } from "../state/phase.ts";
import { findVessel, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type ShipId } from "../state/state.ts";
import { PHASES } from "./phases.ts";
import { phaseOf, waitsOf } from "./waiting.ts";

function beginPhase(draft: Draft, phase: Phase): void {
  draft.set({ phase: phase.id });
  phase.begin?.(draft);
  draft.set({ queue: phase.groups(draft.battle) });
}

export function beginTurn(draft: Draft): void {
  const { battle } = draft;
  const turn = battle.turn + 1;
  draft.set({ turn });
  draft.emit("turn", { turn }, { quiet: true });
  expireConditions(draft);
  bringInDue(draft);
  for (const id of battle.order) {
    const effects = vesselOf(battle, id).effects.filter(({ until }) => until === null || until >= turn);
    draft.vessel(id, { effects, thisTurn: NEW_TURN });
  }
  if (PHASES[0]) beginPhase(draft, PHASES[0]);
}

function finishGroup(draft: Draft, group: readonly ShipId[]): void {
  const { battle } = draft;
  const ships = group.filter((id) => findVessel(battle, id));
  draft.set({ queue: battle.queue.slice(1) });
  phaseOf(battle).finish?.(draft, ships);
  for (const id of ships) if (vesselOf(battle, id).passed.length > 0) draft.vessel(id, { passed: [] });
}

/** Runs the battle on until somebody has a choice. */
export function advance(draft: Draft): void {
  const { battle } = draft;
  const firstTurn = battle.turn;
  while (!isOutOfBattle(battle) && !battle.ended && battle.pending.length === 0) {
    const [group] = battle.queue;
    if (group) {
      // Searched from the end for speed, since those who have yet to act tend to be there.
      if (group.findLast((id) => waitsOf(battle, id).length > 0)) return;
      finishGroup(draft, group);
      continue;
    }
    const next = PHASES[PHASES.indexOf(phaseOf(battle)) + 1];
    if (next) beginPhase(draft, next);
    else if (battle.turn === firstTurn) beginTurn(draft);
    // A whole turn went by with no choice for anyone. Ask the GM before the next, or this might never stop.
    else
      draft.ask({ kind: "nextTurn", ship: null, stations: [], options: ["nextTurn"], values: { turn: battle.turn } });
  }
}
