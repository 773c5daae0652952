// Jobs that are still undone when the turn's last phase comes.
import type { Station } from "../../rules/ship/crew.ts";
import type { Draft } from "../state/draft.ts";
import type { Choice } from "../state/phase.ts";
import { canShipsHide } from "../state/questions.ts";
import { isFoe, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { jobsOpenTo } from "./plan.ts";
import { doJob } from "./work.ts";
import { stationsWith } from "./workers.ts";

/** Pilots and gunners are left out: the turn waits for them anyway, so they have had their chance to do a job. */
const OTHERWISE_IDLE: readonly Station[] = ["captain", "sensors", "engineer", "medic"];

/** One station for each character who has a job left. */
export function jobChoices(battle: Battle, id: ShipId): Choice[] {
  const ship = sheetOf(battle, id);
  if (!battle.switches.stationJobs || vesselOf(battle, id).standing.jobs !== "ask") return [];
  // If ships can hide, being waited for must not reveal whether an enemy is left.
  if (!canShipsHide(battle.switches) && !battle.order.some((other) => isFoe(battle, id, other))) return [];
  return OTHERWISE_IDLE.filter(
    (station) =>
      ship.crew[station] &&
      stationsWith(ship, station).find((each) => OTHERWISE_IDLE.includes(each)) === station &&
      jobsOpenTo(battle, id, station).length > 0,
  ).map((station) => ({ station, action: "job" }));
}

export function doStandingJobs(draft: Draft, id: ShipId): void {
  if (vesselOf(draft.battle, id).standing.jobs !== "auto") return;
  for (const station of OTHERWISE_IDLE) {
    const [plan] = jobsOpenTo(draft.battle, id, station);
    if (plan) doJob(draft, plan);
  }
}
