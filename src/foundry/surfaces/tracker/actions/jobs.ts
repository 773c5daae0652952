import { partName } from "../../../../battle/damage/harm-report.ts";
import { assistable, jobsOpenTo, planJob, type JobPlan } from "../../../../battle/jobs/plan.ts";
import { stationsWith } from "../../../../battle/jobs/workers.ts";
import { holderName } from "../../../../battle/ship/names.ts";
import { sheetOf, vesselOf } from "../../../../battle/state/roster.ts";
import { planRepair } from "../../../../battle/upkeep/repair.ts";
import { mountIdOf, type Station } from "../../../../rules/ship/crew.ts";
import { repairableParts } from "../../../../rules/ship/repair.ts";
import { isRefusal } from "../../../../rules/words.ts";
import type { Button } from "../../../platform/windows/control-window.ts";
import { percent, t, valueText } from "../../../platform/words/words.ts";
import type { Row, ShipContext } from "../context.ts";

const MOST_REPAIRS = 3;
const MOST_ASSISTS = 3;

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

/** A row for each character, and one for the nameless crew. The GM's own ships keep theirs out of the way until the GM picks the ship. */
export function jobActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship, stations } = shipContext;
  const sheet = sheetOf(view, ship);
  if (vesselOf(view, ship).status !== "active") return [];
  const isAwaited = (station: Station): boolean =>
    [...shipContext.awaited("job"), ...shipContext.awaited("repair")].some((each) =>
      stationsWith(sheet, station).includes(each),
    );
  const isOffered = (station: Station): boolean => {
    if (!sheet.crew[station] && (mountIdOf(station) !== null || station === "pilot")) return stations.length === 1;
    return !game.user.isGM || tracker.picked === ship || isAwaited(station);
  };
  const people = stations.filter(
    (station) => stationsWith(sheet, station).find((each) => stations.includes(each)) === station,
  );
  const rowOf = (station: Station): Row[] => {
    const mends = stations.includes("engineer") && stationsWith(sheet, station).includes("engineer");
    const plans = jobsOf(shipContext, station).filter(
      ({ job }) => job !== "assist" || sheet.crew[station] || stations.length === 1,
    );
    const [first, ...rest] = [
      ...(mends ? repairs(shipContext) : []),
      ...plans.map((plan) => jobButton(shipContext, plan)),
    ];
    if (!first) return [];
    const label = t("tracker.jobOf", { name: valueText(holderName(sheet, station)) });
    return [{ label, controls: [{ ...first, variant: isAwaited(station) ? "primary" : undefined }, ...rest] }];
  };
  const offered = people.filter(isOffered);
  const unnamedCrew = offered.filter((station) => !sheet.crew[station]).flatMap(rowOf);
  const together = { label: t("tracker.crewJobs"), controls: unnamedCrew.flatMap(({ controls = [] }) => controls) };
  return [
    ...offered.filter((station) => sheet.crew[station]).flatMap(rowOf),
    ...(unnamedCrew.length > 1 ? [together] : unnamedCrew),
  ];
}
