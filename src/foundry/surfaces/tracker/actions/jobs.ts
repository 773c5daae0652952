import { partName } from "../../../../battle/damage/harm-report.ts";
import { JOB_IDS } from "../../../../battle/jobs/catalog.ts";
import { assistable, jobsOpenTo, planJob, type JobPlan } from "../../../../battle/jobs/plan.ts";
import { stationsWith } from "../../../../battle/jobs/workers.ts";
import { holderName, stationName } from "../../../../battle/state/names.ts";
import { sheetOf, vesselOf } from "../../../../battle/state/roster.ts";
import { planRepair } from "../../../../battle/upkeep/repair.ts";
import { mountIdOf, type Station } from "../../../../rules/ship/crew.ts";
import { repairableParts } from "../../../../rules/ship/repair.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { Button } from "../../../platform/windows/control-window.ts";
import { percent, t, valueText } from "../../../platform/words/words.ts";
import { accessIn, stationsHeld } from "../../../session/battle/access.ts";
import { announceChange } from "../../../session/battle/client.ts";
import type { Row, ShipContext } from "../context.ts";

const MOST_REPAIRS = 3;
const MOST_ASSISTS = 3;

/** The battle, turn, ship and station whose jobs the user has asked to see. */
let chosen: string | null = null;

/** Somebody with a job left, under the first of their stations. */
interface Worker {
  readonly station: Station;
  readonly repairs: readonly Button[];
  readonly plans: readonly JobPlan[];
  readonly isAwaited: boolean;
}

/** Who is waited for comes up first, then a repair, then the best job. */
function byUrgency(a: Worker, b: Worker): number {
  const rank = ({ repairs, plans }: Worker): number =>
    repairs.length > 0 ? -1 : Math.min(...plans.map(({ job }) => JOB_IDS.indexOf(job)));
  return Number(b.isAwaited) - Number(a.isAwaited) || rank(a) - rank(b);
}

function repairs({ tracker, view, ship }: ShipContext): Button[] {
  const sheet = sheetOf(view, ship);
  return repairableParts(sheet)
    .slice(0, MOST_REPAIRS)
    .flatMap((part, index) => {
      const plan = planRepair(view, ship, part);
      if (isRefusal(plan)) return [];
      const label = t("tracker.repair", { part: partName(sheet, part) });
      const press = (): unknown => tracker.send({ type: "repair", ship, part });
      return [{ key: `repair:${ship}:${index}`, label, icon: "fa-wrench", figure: percent(plan.chance), press }];
    });
}

function jobButton({ tracker }: ShipContext, { ship, station, job, target, helps, subject, chance }: JobPlan): Button {
  return {
    key: `job:${ship}:${station}:${job}:${helps ?? ""}`,
    label: t(`job.${job}.button`, { subject }),
    hint: t(`job.${job}.hint`, { subject }),
    figure: percent(chance),
    press: () => tracker.send({ type: "job", ship, station, job, target, helps }),
  };
}

/** Somebody who can only assist is offered a choice of whom; the others, whoever needs it most. */
function jobsOf({ view, ship, stations }: ShipContext, station: Station): JobPlan[] {
  const plans = jobsOpenTo(view, ship, station).filter((plan) => stations.includes(plan.station));
  const [only, other] = plans;
  if (only?.job !== "assist" || other) return plans;
  return assistable(view, ship, only.station)
    .slice(0, MOST_ASSISTS)
    .map((helps) => planJob(view, { ...only, helps }))
    .filter((plan): plan is JobPlan => !isRefusal(plan));
}

/** The GM's own ships keep their jobs out of the way until the GM picks the ship. */
function workersOf(shipContext: ShipContext): Worker[] {
  const { tracker, view, ship, stations } = shipContext;
  const sheet = sheetOf(view, ship);
  if (vesselOf(view, ship).status !== "active") return [];
  const isAwaited = (station: Station): boolean =>
    [...shipContext.awaited("job"), ...shipContext.awaited("repair")].some((each) =>
      stationsWith(sheet, station).includes(each),
    );
  // Somebody who has been lent one station works from there, whatever else they share with all aboard.
  const held = stationsHeld(game.user, accessIn(tracker.battle, ship));
  const isOnlyPost = (station: Station): boolean => held.length === 1 && held[0] === station;
  const isOffered = (station: Station): boolean => {
    if (!sheet.crew[station] && (mountIdOf(station) !== null || station === "pilot")) return isOnlyPost(station);
    return !game.user.isGM || tracker.picked === ship || isAwaited(station);
  };
  const people = stations.filter(
    (station) => stationsWith(sheet, station).find((each) => stations.includes(each)) === station,
  );
  return people.filter(isOffered).flatMap((station) => {
    const mends = stations.includes("engineer") && stationsWith(sheet, station).includes("engineer");
    const plans = jobsOf(shipContext, station).filter(
      ({ job }) => job !== "assist" || sheet.crew[station] || isOnlyPost(station),
    );
    const worker = { station, repairs: mends ? repairs(shipContext) : [], plans, isAwaited: isAwaited(station) };
    return worker.repairs.length + plans.length > 0 ? [worker] : [];
  });
}

/** The jobs of one person at a time. When theirs is done, the next comes up. */
export function jobActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  const sheet = sheetOf(view, ship);
  const workers = workersOf(shipContext);
  const keyOf = ({ station }: Worker): string => `${tracker.battle.id} ${view.turn} ${view.phase} ${ship} ${station}`;
  const shown = workers.find((worker) => keyOf(worker) === chosen) ?? workers.toSorted(byUrgency)[0];
  if (!shown) return [];
  const tabs = workers.map((worker): Button => ({
    key: `station:${ship}:${worker.station}`,
    label: valueText(stationName(sheet, worker.station)),
    hint: sheet.crew[worker.station]?.name,
    pressed: worker === shown,
    ...(worker.isAwaited && { icon: "fa-hourglass-half" }),
    press() {
      chosen = keyOf(worker);
      announceChange();
    },
  }));
  const controls = [...shown.repairs, ...shown.plans.map((plan) => jobButton(shipContext, plan))].map(
    (button, index): Button => (index === 0 && shown.isAwaited ? { ...button, variant: "primary" } : button),
  );
  const label = t("tracker.jobOf", { name: valueText(holderName(sheet, shown.station)) });
  return [{ label, controls, ...(tabs.length > 1 && { tabs }) }];
}
