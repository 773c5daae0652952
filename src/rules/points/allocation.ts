import { memo } from "../memo.ts";
import { sum } from "../numbers.ts";
import type { Ship } from "../ship/ship.ts";
import { refusal, type Refusal } from "../words.ts";
import { bonusFor, costOf } from "./costs.ts";
import { poolOf, tasksOf, type ComputerTask } from "./tasks.ts";

/** Points from the main computer, by task. A task that is absent has none. */
export type Allocation = Readonly<Record<string, number>>;

/** What a task makes of its points. */
export interface Share {
  readonly task: ComputerTask;
  readonly points: number;
  readonly bonus: number;
  /** Points that could be taken away with no loss. */
  readonly wasted: number;
  /** More points that the next +1 needs, or `null` at the cap. */
  readonly next: number | null;
}

/** The points from the main computer that bring a task to a bonus. */
export function pointsFor({ curve, own }: ComputerTask, bonus: number): number {
  return Math.max(0, costOf(curve, bonus) - own);
}

export function shareOf(task: ComputerTask, points: number): Share {
  const bonus = bonusFor(task.curve, points + task.own, task.cap);
  const next = bonus < task.cap ? pointsFor(task, bonus + 1) - points : null;
  return { task, points, bonus, wasted: points - pointsFor(task, bonus), next };
}

const HEAVY_MOUNT_WORTH: Readonly<Record<string, number>> = { barbette: 2, bay: 10, spinal: 50 };
/** Each +1 is worth a little less than the last, so that points are spread over several tasks. */
const FADING = 0.8;

function firepower({ mounts, weapons }: ComputerTask): number {
  return weapons * (HEAVY_MOUNT_WORTH[mounts[0]?.kind ?? ""] ?? 1);
}

/** How much each kind of task matters, against the usual 1. */
export type Priorities = Readonly<Record<ComputerTask["kind"], number>>;
export const USUAL_PRIORITIES: Priorities = { mount: 1, guidance: 1, evasion: 1, sensors: 0 };

/** The best value first, and nothing wasted. */
export function spendWell(ship: Ship, priorities: Priorities): Allocation {
  const tasks = tasksOf(ship);
  // Evasion counts against every enemy weapon, and the enemy is assumed to be armed like this ship.
  const all = Math.max(1, sum(tasks.map(firepower)));
  const worth = (task: ComputerTask): number =>
    priorities[task.kind] * (task.kind === "evasion" || task.kind === "sensors" ? all : firepower(task));
  const shares = tasks.map((task) => shareOf(task, 0));
  for (let left = poolOf(ship); ;) {
    const rates = shares.map(({ task, bonus, next }) =>
      next === null || next > left ? 0 : (worth(task) * FADING ** bonus) / next,
    );
    const index = rates.indexOf(Math.max(Number.MIN_VALUE, ...rates));
    const best = shares[index];
    if (!best?.next) break;
    left -= best.next;
    shares[index] = shareOf(best.task, best.points + best.next);
  }
  return Object.fromEntries(shares.filter(({ points }) => points > 0).map(({ task, points }) => [task.id, points]));
}

const whenScanning = memo((ship: Ship) => spendWell(ship, { ...USUAL_PRIORITIES, sensors: 1 }));
const whenInSight = memo((ship: Ship) => spendWell(ship, USUAL_PRIORITIES));

/** How the computer divides its points when the captain has not. Sensors count only while `scanning`. */
export function automaticAllocation(ship: Ship, scanning: boolean): Allocation {
  return scanning ? whenScanning(ship) : whenInSight(ship);
}

/** If damage has shrunk the pool, wasted points go first, and then the last tasks go short. */
function divide(ship: Ship, allocation: Allocation): Share[] {
  const asked = tasksOf(ship).map((task) => shareOf(task, allocation[task.id] ?? 0));
  let left = poolOf(ship);
  if (sum(asked.map(({ points }) => points)) <= left) return asked;
  return asked.map(({ task, points, wasted }) => {
    const share = shareOf(task, Math.min(left, points - wasted));
    const kept = shareOf(task, share.points - share.wasted);
    left -= kept.points;
    return kept;
  });
}

const divisionsOf = memo((ship: Ship) => memo((allocation: Allocation) => divide(ship, allocation)));

export function sharesOf(ship: Ship, allocation: Allocation): readonly Share[] {
  return divisionsOf(ship)(allocation);
}

export function allocationRefusal(ship: Ship, allocation: Allocation): Refusal | null {
  const tasks = tasksOf(ship);
  for (const [id, points] of Object.entries(allocation)) {
    if (!tasks.some((task) => task.id === id)) return refusal("noSuchTask", { task: id, ship: ship.name });
    if (!Number.isInteger(points) || points < 0) return refusal("pointsNotWhole", { points });
  }
  const [points, pool] = [sum(Object.values(allocation)), poolOf(ship)];
  return points > pool ? refusal("tooManyPoints", { points, pool }) : null;
}
