// How a boarding ends, whoever settled it.
import { complementOf, headcount, withLosses } from "../../rules/ship/complement.ts";
import type { Hands } from "../../rules/ship/ship.ts";
import { withdraw } from "../endings/leave.ts";
import { proposeEnding } from "../endings/verdict.ts";
import { isBoarding } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import type { Docking } from "../state/fight.ts";
import { nameOf, sheetOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** `defendersWin` takes the boarders' own ship. After `repelled` and `castOff` the ships part. */
export const BOARDING_OUTCOMES = ["boardersWin", "repelled", "defendersWin", "castOff"] as const;
export type BoardingOutcome = (typeof BOARDING_OUTCOMES)[number];

export function namesOf(battle: Battle, { boarder, boarded }: Docking): { ship: string; target: string } {
  return { ship: nameOf(battle, boarder), target: nameOf(battle, boarded) };
}

/** What a ship spends when its boarders are driven off that one. */
export function repulseFrom(target: ShipId): string {
  return `repelled:${target}`;
}

/** Takes hands off a ship, and says how many it had to lose. */
export function loseHands(draft: Draft, id: ShipId, lost: Partial<Hands>): Line[] {
  const before = sheetOf(draft.battle, id);
  const after = withLosses(before, lost);
  const [had, has] = [complementOf(before), complementOf(after)];
  if (headcount(had) === headcount(has)) return [];
  draft.sheet(id, after);
  const [crew, marines] = [had.crew - has.crew, had.marines - has.marines];
  const which = marines === 0 ? "crew" : crew === 0 ? "marines" : "both";
  return [{ code: `boarding.lost.${which}`, values: { ship: before.name, crew, marines } }];
}

function take(draft: Draft, prize: ShipId, captor: ShipId): void {
  draft.vessel(prize, { takenBy: captor });
  withdraw(draft, prize, "surrendered", "taken");
}

export function finishBoarding(draft: Draft, docking: Docking, outcome: BoardingOutcome): void {
  const { battle } = draft;
  const { boarder, boarded, afterFight } = docking;
  draft.set({ pending: battle.pending.filter((decision) => !isBoarding(decision)) });
  if (outcome === "boardersWin") take(draft, boarded, boarder);
  else if (outcome === "defendersWin") take(draft, boarder, boarded);
  else {
    if (outcome === "repelled") {
      draft.spend(boarder, repulseFrom(boarded));
      draft.vessel(boarded, { heldOut: true });
    }
    const code = outcome === "repelled" ? "boarding.repelled" : "castOff";
    draft.emit(code, namesOf(battle, docking), { ship: boarder, target: boarded });
    // In mid-turn a ship that looks beaten may yet be repaired.
    if (!afterFight) return;
  }
  // A GM who played on for the sake of this boarding is asked again.
  if (afterFight) draft.set({ declined: null });
  proposeEnding(draft);
}
