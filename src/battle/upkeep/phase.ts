import { reprogram } from "../computer.ts";
import { proposeEnding } from "../ending.ts";
import { jumpIfDue } from "../endings/leave.ts";
import { slipAwayIfOutside } from "../hunt/terms.ts";
import { doStandingJobs, jobChoices } from "../jobs/turn-end.ts";
import { bringInDue } from "../opening/reinforce.ts";
import { risksOfTurn } from "../orders/risks.ts";
import { isActive, vesselOf } from "../roster.ts";
import type { Phase } from "../turn/phase.ts";
import { refereeEscape } from "../tutorial/escape.ts";
import { driftReadiness } from "./readiness.ts";
import { planRepair, tryRepair } from "./repair.ts";

/** Repairs, jobs left undone, reprogramming and readiness, and then the question of whether the battle is over. */
export const upkeepPhase: Phase = {
  id: "upkeep",

  groups: (battle) => [battle.order.filter((id) => vesselOf(battle, id).status === "active")],

  choices(battle, id) {
    const jobs = jobChoices(battle, id);
    const { status, standing } = vesselOf(battle, id);
    // It may have surrendered since the phase began.
    if (status !== "active" || standing.repair !== "ask" || "code" in planRepair(battle, id)) return jobs;
    return [{ station: "engineer", action: "repair" }, ...jobs];
  },

  finish(draft, group) {
    const { battle } = draft;
    for (const id of group) {
      const plan = vesselOf(battle, id).standing.repair === "auto" ? planRepair(battle, id) : null;
      if (plan && !("code" in plan)) tryRepair(draft, id, plan);
      if (!isActive(battle, id)) continue;
      doStandingJobs(draft, id);
      risksOfTurn(draft, id);
      reprogram(draft, id);
      if (battle.switches.readiness) driftReadiness(draft, id);
      jumpIfDue(draft, id);
      slipAwayIfOutside(draft, id);
    }
    bringInDue(draft);
    if (battle.tutorial) refereeEscape(draft);
    else proposeEnding(draft);
  },
};
