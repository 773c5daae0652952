import { memo } from "../memo.ts";
import { noWear } from "../ship/new-ship.ts";
import { CREW_QUALITIES, type CrewQuality, type Ship } from "../ship/ship.ts";
import { ORDER_IDS, ORDERS, type OrderId } from "./orders.ts";

/** Always in effect, and each takes the place of one order. */
export const SPECIALTIES = ["efficient", "talented"] as const;
export type Drill = OrderId | (typeof SPECIALTIES)[number];
export const DRILLS: readonly Drill[] = [...ORDER_IDS, ...SPECIALTIES];

/** What a crew knows when nobody has chosen for it, most useful first. */
const USUAL_DRILLS: readonly OrderId[] = [
  "evasiveAction",
  "aimedFire",
  "braceForImpact",
  "overloadShields",
  "emergencyThrust",
  "fireAsSheBears",
  "steadyAsSheGoes",
  "volleyFire",
];

export function orderSlots(quality: CrewQuality): number {
  const slots = CREW_QUALITIES.indexOf(quality) + 1;
  if (slots === 0)
    throw new RangeError(`"${quality}" is not a crew quality. Use one of: ${CREW_QUALITIES.join(", ")}.`);
  return slots;
}

/** The drills that count: as many of those chosen as the crew's quality allows. */
export const drillsOf = memo((ship: Ship): readonly Drill[] => {
  const chosen = [...new Set(ship.training)];
  // Judged on the ship as built, so that damage does not change what a crew knows.
  const usual = (): Drill[] => USUAL_DRILLS.filter((id) => !ORDERS[id].needs?.(asBuilt(ship)));
  return (chosen.length > 0 ? chosen : usual()).slice(0, orderSlots(ship.crewQuality));
});

function asBuilt(ship: Ship): Ship {
  return { ...ship, ...noWear(ship) };
}

export function trainedOrders(ship: Ship): OrderId[] {
  return ORDER_IDS.filter((id) => drillsOf(ship).includes(id));
}

export function isEfficient(ship: Ship): boolean {
  return drillsOf(ship).includes("efficient");
}

export function ordersAtOnce(ship: Ship): number {
  return drillsOf(ship).includes("talented") ? 2 : 1;
}
