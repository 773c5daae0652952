import { isRefusal } from "../../rules/words.ts";
import { risksOfTurn } from "../damage/order-risks.ts";
import { jumpIfDue } from "../endings/leave.ts";
import { checkMorale } from "../endings/morale.ts";
import { proposeEnding } from "../endings/verdict.ts";
import { doStandingJobs, jobChoices } from "../jobs/turn-end.ts";
import { reprogram } from "../ship/computer.ts";
import { driftReadiness } from "../ship/readiness.ts";
import type { Phase } from "../state/phase.ts";
import { isActive, vesselOf } from "../state/roster.ts";
import { planRepair, tryRepair } from "./repair.ts";

/** Repairs, jobs left undone, reprogramming and readiness, and then the question of whether the battle is over. */
export const upkeepPhase: Phase = {
  id: "upkeep",

  groups: (battle) => [battle.order.filter((id) => vesselOf(battle, id).status === "active")],

  choices(battle, id) {
    const jobs = jobChoices(battle, id);
    const { status, standing } = vesselOf(battle, id);
    // It may have surrendered since the phase began.
    if (status !== "active" || standing.repair !== "ask" || isRefusal(planRepair(battle, id))) return jobs;
    return [{ station: "engineer", action: "repair" }, ...jobs];
  },

  finish(draft, group) {
    const { battle } = draft;
    for (const id of group) {
      const plan = vesselOf(battle, id).standing.repair === "auto" ? planRepair(battle, id) : null;
      if (plan && !isRefusal(plan)) tryRepair(draft, id, plan);
      if (!isActive(battle, id)) continue;
      doStandingJobs(draft, id);
      risksOfTurn(draft, id);
      reprogram(draft, id);
      if (battle.switches.readiness) driftReadiness(draft, id);
      jumpIfDue(draft, id);
      draft.callHooks("shipTurnEnd", id);
    }
    checkMorale(draft);
    draft.callHooks("turnEnd");
    proposeEnding(draft);
  },
};
