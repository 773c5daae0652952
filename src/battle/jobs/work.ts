import * as v from "valibot";
import { TASK_TARGET } from "../../rules/character/task.ts";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { totalOf } from "../../rules/modifier.ts";
import type { ModifierSource } from "../../rules/text-keys.ts";
import { word } from "../../rules/words.ts";
import { atStation, commandRule, ID, STATION } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { holderName } from "../state/names.ts";
import { canShipsHide } from "../state/questions.ts";
import { orRefuse } from "../state/refused.ts";
import { hasSpent, isFoe, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, Effect, ShipId } from "../state/state.ts";
import { JOB_IDS, JOBS, type Benefit, type Moment } from "./catalog.ts";
import { planJob, type JobPlan } from "./plan.ts";
import { treatmentOf } from "./treat.ts";
import { actsOfJob } from "./workers.ts";

/** Whether this turn's roll has been made already. */
function hasPassed(battle: Battle, id: ShipId, moment: Moment): boolean {
  if (moment === "initiative") return battle.phase !== "orders";
  if (moment === "repair") return hasSpent(battle, id, "repair");
  if (battle.phase !== "fire") return battle.phase === "upkeep";
  const hasGone = (ship: ShipId): boolean =>
    vesselOf(battle, ship).thisTurn.firedAt.length > 0 || !battle.queue.some((group) => group.includes(ship));
  return moment === "ownFire" ? hasGone(id) : battle.order.some((other) => isFoe(battle, id, other) && hasGone(other));
}

/** A success counts for one turn: this one, or the next if the roll is past or the same job is already in effect. */
function grant(draft: Draft, { ship: id, helps, target }: JobPlan, source: ModifierSource, benefit: Benefit): number {
  const { battle } = draft;
  const { moment, effects } = benefit;
  const isSame = (effect: Effect): boolean =>
    effect.source === source && effect.station === helps && effect.against === target;
  const carried = vesselOf(battle, id).effects;
  const until = battle.turn + (carried.some(isSame) || hasPassed(battle, id, moment) ? 1 : 0);
  const added = effects.map((effect): Effect => ({ ...effect, source, until }));
  draft.vessel(id, { effects: [...carried.filter((effect) => !isSame(effect)), ...added] });
  return until;
}

function succeed(draft: Draft, plan: JobPlan): Line[] {
  if (plan.job !== "treat") {
    const code = `job.${plan.job}` as const;
    const turn = grant(draft, plan, code, JOBS[plan.job].benefit(plan));
    return [{ code, values: { subject: plan.subject, turn } }];
  }
  const treatment = treatmentOf(sheetOf(draft.battle, plan.ship), draft.battle.switches.readiness);
  if (treatment) draft.sheet(plan.ship, treatment.after);
  return treatment ? [treatment.line] : [];
}

export function doJob(draft: Draft, plan: JobPlan): void {
  const { ship: id, station, job, subject, modifiers } = plan;
  const ship = sheetOf(draft.battle, id);
  const rolled = roll(draft.dice, 2, totalOf(modifiers, "job"));
  const succeeds = rolled.total >= TASK_TARGET;
  const results = succeeds ? succeed(draft, plan) : [];
  draft.spend(id, ...actsOfJob(ship, station));
  const outcome = succeeds ? "success" : "failure";
  const throws: Throw[] = [
    { label: "job", ...rolled, outcome, values: { job: word(`job.${job}.name`), target: TASK_TARGET } },
  ];
  const values = { ship: ship.name, name: holderName(ship, station), subject };
  const details = { ship: id, modifiers, throws, results };
  if (canShipsHide(draft.battle.switches)) draft.tell(id, `tries.${job}`, values, details);
  else draft.emit(`tries.${job}`, values, details);
}

/** One check a turn for each person aboard, whenever they like. */
export const job = commandRule({
  schema: v.object({
    ship: ID,
    station: STATION,
    job: v.picklist(JOB_IDS),
    target: v.optional(ID),
    helps: v.optional(STATION),
  }),
  authority: (_, { ship, station }) => atStation(ship, station),
  run(draft, order) {
    const plan = orRefuse(planJob(draft.battle, order));
    doJob(draft, plan);
  },
});
