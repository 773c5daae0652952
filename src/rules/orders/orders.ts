import type { MoveLimits } from "../flight/maneuver.ts";
import { FACINGS } from "../ship/protection.ts";
import { ratingsOf } from "../ship/ratings.ts";
import type { Ship } from "../ship/ship.ts";
import { refusal, type Refusal } from "../words.ts";
import type { SailingOrder } from "./order.ts";

const RANGE_STEP = { short: 1, medium: 2, long: 3 } as const;
/** Enough for any facing and a roll besides. */
const ANY_FACING = 12;

function needsThrust(ship: Ship): Refusal | null {
  return ratingsOf(ship).thrust >= 1 ? null : refusal("orderNeedsThrust");
}

function needsScreens(ship: Ship): Refusal | null {
  return FACINGS.some((facing) => ratingsOf(ship).screens[facing] > 0) ? null : refusal("orderNeedsScreens");
}

function holdCourse(limits: MoveLimits): MoveLimits {
  return { ...limits, steps: 0, deadAhead: true };
}

function defineOrders<Id extends string>(orders: Record<Id, SailingOrder<NoInfer<Id>>>): Record<Id, SailingOrder<Id>> {
  return orders;
}

/** Each is shown as `VB.order.<id>.name`, `.benefit` and `.burden`. */
export const ORDERS = defineOrders({
  evasiveAction: {
    needs: needsThrust,
    incoming: () => ({ attack: -1 }),
    outgoing: () => ({ attack: -1 }),
    helm: (limits) => ({ ...limits, thrust: Math.floor(limits.thrust / 2) }),
  },
  emergencyThrust: {
    needs: needsThrust,
    helm: (limits) => ({ ...limits, thrust: limits.thrust * 2 }),
    risk: { per: "extraG", faces: [1], costs: "driveHit" },
  },
  ramming: { rams: true },
  directionalShielding: {
    names: "facing",
    needs: needsScreens,
    incoming: (_, struck, named) => ({ protection: struck === named ? 1 : -1 }),
  },
  overloadShields: {
    needs: needsScreens,
    incoming: () => ({ protection: 1 }),
    risk: { per: "turn", faces: [4, 5, 6], costs: "screenHit" },
  },
  aimedFire: {
    firing: true,
    excludes: ["fireAsSheBears"],
    outgoing: () => ({ attack: 1 }),
    fireStep: "last",
  },
  braceForImpact: {
    excludes: ["steadyAsSheGoes"],
    incoming: () => ({ cushion: 1 }),
    outgoing: () => ({ attack: -1 }),
    helm: holdCourse,
  },
  closeGunports: {
    needs: needsScreens,
    incoming: () => ({ protection: 1 }),
    holdsFire: true,
  },
  doubleShot: {
    firing: true,
    names: "banks",
    outgoing: () => ({ doubled: 1 }),
    risk: { per: "weaponFired", faces: [4, 5, 6], costs: "burnout" },
  },
  engageMoreClosely: {
    firing: true,
    names: "banks",
    outgoing: (reach) => ({ extraShots: 1, attack: -RANGE_STEP[reach] }),
    barsGear: "tdar",
  },
  fireAsSheBears: {
    firing: true,
    fireStep: "first",
    outgoing: () => ({ attack: -1 }),
    barsGear: "tdar",
  },
  hardAbout: {
    excludes: ["braceForImpact", "steadyAsSheGoes"],
    needs: needsThrust,
    helm: (limits) => (limits.thrust < 1 ? limits : { ...limits, thrust: limits.thrust - 1, steps: ANY_FACING }),
    risk: { per: "turning", faces: [5, 6], costs: "stall" },
  },
  passiveFireControl: {
    incoming: (reach) => ({ attack: 1 - RANGE_STEP[reach] }),
    outgoing: (reach) => ({ attack: -RANGE_STEP[reach] }),
    passive: true,
    barsGear: "tdar",
  },
  reefEngines: {
    excludes: ["evasiveAction", "emergencyThrust"],
    incoming: () => ({ driveSave: 1 }),
    helm: (limits) => ({ ...limits, thrust: Math.floor(limits.thrust / 2) }),
  },
  steadyAsSheGoes: {
    outgoing: () => ({ attack: 1 }),
    incoming: () => ({ attack: 1 }),
    helm: holdCourse,
    barsGear: "overthrusters",
  },
  volleyFire: {
    firing: true,
    outgoing: () => ({ oneRoll: 1 }),
  },
});

export type OrderId = keyof typeof ORDERS;
export const ORDER_IDS = Object.keys(ORDERS) as OrderId[];

export function areBarredTogether(a: OrderId, b: OrderId): boolean {
  const excludes = (one: OrderId, other: OrderId): boolean =>
    !!(ORDERS[one].excludes?.includes(other) || (ORDERS[one].holdsFire && ORDERS[other].firing));
  return excludes(a, b) || excludes(b, a);
}
