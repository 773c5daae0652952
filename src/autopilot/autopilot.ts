import { partName } from "../battle/damage/harm-report.ts";
import { jobsOpenTo } from "../battle/jobs/plan.ts";
import { sheetOf, vesselOf } from "../battle/state/roster.ts";
import { canStillFire } from "../rules/ship/arms.ts";
import { mountIdOf } from "../rules/ship/crew.ts";
import { repairableParts, repaired } from "../rules/ship/repair.ts";
import type { KeyUnder } from "../rules/text-keys.ts";
import { word } from "../rules/words.ts";
import { advice, passing, type Advice, type Player } from "./advice.ts";
import { adviseRound } from "./boarding.ts";
import { adviseCaptain, isHopeless } from "./captain.ts";
import { adviseMove } from "./flying.ts";
import { adviseFire, adviseLaunch, bestLocation } from "./guns.ts";
import { adviseOrders } from "./orders.ts";
import { SEARCH_ANSWERS } from "./search.ts";

/** Turn steps that the pilot keeps for flying. The rest are given up for initiative. */
const STEPS_KEPT = 2;

/** By the action that a phase waits for. */
const ANSWERS: Readonly<Record<string, Player["answer"]>> = {
  giveOrders: (view, [{ ship }]) => adviseOrders(view, ship),
  skipSteps(view, [{ ship }]) {
    const steps = Math.max(0, vesselOf(view, ship).thisTurn.steps - STEPS_KEPT);
    return advice({ type: "skipSteps", ship, steps }, "skipSteps", { steps });
  },
  move: (view, [{ ship }]) => adviseMove(view, ship),
  launch: adviseLaunch,
  launchSand: (_, [{ ship }]) => advice({ type: "launchSand", ship }, "sand"),
  steer: (_, waits) => passing(waits, "letHome"),
  ...SEARCH_ANSWERS,
  fire: adviseFire,
  reload: (_, [{ ship, station }]) => advice({ type: "reload", ship, mount: mountIdOf(station) ?? "" }, "reload"),
  repair(view, waits) {
    const { ship } = waits[0];
    const sheet = sheetOf(view, ship);
    const parts = repairableParts(sheet);
    const part = parts.find((each) => canStillFire(repaired(sheet, each))) ?? parts[0];
    if (!part) return passing(waits, "nothingToDo");
    return advice({ type: "repair", ship, part }, "repair", { part: partName(sheet, part) });
  },
  job(view, waits) {
    const [plan] = jobsOpenTo(view, waits[0].ship, waits[0].station);
    if (!plan) return passing(waits, "noJob");
    const { ship, station, job, target, helps } = plan;
    return advice({ type: "job", ship, station, job, target, helps }, "job", { job: word(`job.${job}.name`) });
  },
};

export const autopilot: Player = {
  answer: (view, waits) => ANSWERS[waits[0].action]?.(view, waits) ?? passing(waits, "nothingToDo"),

  decide(view, decision) {
    const choose = (option: string | undefined, reason: KeyUnder<"autopilot.reason.decide">): Advice =>
      advice({ type: "decide", decision: decision.id, option }, `decide.${reason}`);
    if (decision.kind === "demand") {
      const answer = decision.ship !== null && isHopeless(view, decision.ship, decision.by) ? "surrender" : "refuse";
      return choose(answer, answer);
    }
    if (decision.kind === "boardingRound") return adviseRound(view, decision);
    if (decision.kind === "boardingAct") return choose(decision.options[0], "usualAct");
    if (decision.kind === "returnFire") return choose("returnFire", "returnFire");
    if (decision.kind !== "location" || decision.ship === null) return choose(decision.options[0], "defend");
    return choose(bestLocation(view, decision.ship, decision.impact.target, decision.options), "location");
  },

  unprompted: adviseCaptain,
};
