import { skillsFor } from "../../rules/character/posting.ts";
import { TASK_TARGET } from "../../rules/character/task.ts";
import { chanceOf2d } from "../../rules/dice/odds.ts";
import { totalOf, type Modifier } from "../../rules/modifier.ts";
import { workingBeamMounts } from "../../rules/ship/arms.ts";
import { isUnmanned, mountStation, stationsOf, type Station } from "../../rules/ship/crew.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { repairableParts } from "../../rules/ship/repair.ts";
import { isRefusal, refusal, word, type Refusal, type Result, type Value } from "../../rules/words.ts";
import { targetRefusal } from "../fire/refusals.ts";
import { activeSensorRefusal } from "../orders/in-force.ts";
import { checkModifiers, skillModifiers } from "../ship/checks.ts";
import { chosenEnemy } from "../space/foes.ts";
import { isBoarding } from "../state/decision.ts";
import { holderName, stationName } from "../state/names.ts";
import { isActive, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { JOBS, jobsAt, type JobId, type Subject } from "./catalog.ts";
import { treatmentOf } from "./treat.ts";
import { hasDoneJob, stationsWith } from "./workers.ts";

export interface JobOrder {
  readonly ship: ShipId;
  readonly station: Station;
  readonly job: JobId;
  /** For a lock. Left out: the ship's target, or the nearest enemy. */
  readonly target?: ShipId | undefined;
  /** For an assist. Left out: the first who has no help yet. */
  readonly helps?: Station | undefined;
}

export interface JobPlan extends Subject {
  readonly ship: ShipId;
  readonly station: Station;
  readonly job: JobId;
  /** The target, the patient or whoever is helped. */
  readonly subject: Value;
  readonly modifiers: readonly Modifier[];
  readonly chance: number;
}

/** Whom that station could assist, those with no help yet first. */
export function assistable(battle: Battle, id: ShipId, station: Station): Station[] {
  const ship = sheetOf(battle, id);
  const own = stationsWith(ship, station);
  const isHelped = (other: Station): boolean =>
    vesselOf(battle, id).effects.some((effect) => effect.source === "job.assist" && effect.station === other);
  const busy: Station[] = workingBeamMounts(ship).map((mount) => mountStation(mount.id));
  if (repairableParts(ship).length > 0) busy.push("engineer");
  busy.push("pilot");
  return busy
    .filter((other) => !own.includes(other) && !isUnmanned(ship, other))
    .sort((a, b) => Number(isHelped(a)) - Number(isHelped(b)));
}

function subjectOf(battle: Battle, order: JobOrder): Result<Partial<Subject> & { subject: Value }> {
  const { ship: id, station, job } = order;
  const ship = sheetOf(battle, id);
  if ((job === "lockOn" || job === "jam") && ratingsOf(ship).sensorClass === 0) return refusal("sensorsOut");
  if (job === "boost" && workingBeamMounts(ship).length === 0) return refusal("unarmed", { ship: ship.name });
  if (job === "lockOn") {
    const target = order.target ?? chosenEnemy(battle, id);
    if (target === null) return refusal("noTarget");
    return (
      activeSensorRefusal(battle, id) ??
      targetRefusal(battle, id, target) ?? { target, subject: nameOf(battle, target) }
    );
  }
  if (job === "treat") {
    const treatment = treatmentOf(ship, battle.switches.readiness);
    return treatment ? { subject: treatment.patient } : refusal("nobodyToTreat");
  }
  if (job !== "assist") return { subject: "" };
  const helps = assistable(battle, id, station).find((other) => other === (order.helps ?? other));
  if (!helps) return refusal("nobodyToAssist");
  // An engineer may serve a mount as well.
  return { helps, subject: helps === "engineer" ? word("job.repairs") : holderName(ship, helps) };
}

function jobRefusal(battle: Battle, { ship: id, station, job }: JobOrder): Refusal | null {
  const ship = sheetOf(battle, id);
  if (!battle.switches.stationJobs) return refusal("jobsOff");
  if (!isActive(battle, id)) return refusal("outOfFight", { ship: ship.name });
  if (battle.pending.some(isBoarding)) return refusal("decisionPending");
  if (!stationsOf(ship).includes(station) || !jobsAt(station).includes(job)) return refusal("notThatStationsJob");
  if (isUnmanned(ship, station)) return refusal("unmanned", { ship: ship.name, station: stationName(ship, station) });
  return hasDoneJob(battle, id, station) ? refusal("jobDone", { name: holderName(ship, station) }) : null;
}

/** The check that an order would roll, or why it cannot. */
export function planJob(battle: Battle, order: JobOrder): Result<JobPlan> {
  const found = jobRefusal(battle, order) ?? subjectOf(battle, order);
  if (isRefusal(found)) return found;
  const { ship, station, job } = order;
  const skill = JOBS[job].post?.skill ?? skillsFor(station)[0];
  const modifiers = [
    ...skillModifiers(battle, ship, station, skill, "job"),
    ...checkModifiers(battle, ship, station, "job"),
  ];
  const chance = chanceOf2d(TASK_TARGET, totalOf(modifiers, "job"));
  return { ship, station, job, target: found.target, helps: found.helps, subject: found.subject, modifiers, chance };
}

/**
 * What the person at a station can do now, from any of their stations, best first. Only their likeliest assist is
 * listed.
 */
export function jobsOpenTo(battle: Battle, ship: ShipId, station: Station): JobPlan[] {
  const plans = stationsWith(sheetOf(battle, ship), station)
    .flatMap((each) => jobsAt(each).map((job) => planJob(battle, { ship, station: each, job })))
    .filter((plan): plan is JobPlan => !isRefusal(plan));
  const assists = plans.filter(({ job }) => job === "assist").sort((a, b) => b.chance - a.chance);
  return [...plans.filter(({ job }) => job !== "assist"), ...assists.slice(0, 1)];
}
