import { canEngage, oddsOf, planFire, type FireOrder } from "../battle/fire/plan.ts";
import { launchOdds, planLaunch, rackReachRefusal } from "../battle/missiles/plan.ts";
import { isInPlay } from "../battle/sides/goals.ts";
import { isBeaten, isFoe, mountOf, nameOf, sheetOf } from "../battle/state/roster.ts";
import type { Battle, ShipId } from "../battle/state/state.ts";
import { FIRE_MODELS } from "../rules/fire/models.ts";
import { LIMITS, withinShotLimit } from "../rules/limits.ts";
import { mountIdOf } from "../rules/ship/crew.ts";
import { liveGuns, type Mount } from "../rules/ship/mount.ts";
import { ratingsOf } from "../rules/ship/ratings.ts";
import { isRefusal } from "../rules/words.ts";
import { advice, passing, type Advice, type AwaitedAction } from "./advice.ts";
import { isWorthBoarding } from "./boarding.ts";
import { isAdrift, jumpPointOf, wantsPrize } from "./stance.ts";
import { bestTargets } from "./targets.ts";

const TARGETS_WEIGHED = 3;
// In the words of all three fire models.
const DRIVES = ["maneuver", "thrust", "drive"];
const WEAPONS = ["turret", "weapons", "surface", "heavyMount"];

function mountsOf(waits: AwaitedAction): string[] {
  return waits.flatMap(({ station }) => mountIdOf(station) ?? []);
}

/** The first of these mounts, as many as one command has rolls for. The rest are still waited for, and go next. */
function firstBatch(
  view: Battle,
  ship: ShipId,
  mounts: readonly string[],
  rollsOf: (mount: Mount) => number,
): string[] {
  const sheet = sheetOf(view, ship);
  return withinShotLimit(mounts, (id) => rollsOf(mountOf(sheet, id)));
}

/** A ship that would win by flying is stopped first. A boarder stops the ship and then disarms it. Anyone else takes the fire model's first choice that still matters. */
export function bestLocation(view: Battle, id: ShipId, target: ShipId, places: readonly string[]): string | undefined {
  const { thrust, powerPlant } = ratingsOf(sheetOf(view, target));
  const stops = thrust > 0 && (wantsPrize(view, id) || !!jumpPointOf(view, target));
  const wanted = stops ? DRIVES : wantsPrize(view, id) ? WEAPONS : [];
  return (
    places.find((place) => wanted.includes(place)) ??
    places.find((place) => place !== "power" || powerPlant !== "") ??
    places[0]
  );
}

/** The number of shots with the best mean. Low power seldom pays, so it stops at the first that does worse. */
function bestShots(
  view: Battle,
  order: FireOrder,
  limit = Infinity,
): { shots: number; mean: number; damage: number } | null {
  let best = null;
  for (let shots = 1, most = 1; shots <= most; shots++) {
    const plan = planFire(view, { ...order, shots });
    if (isRefusal(plan)) break;
    const { mean, damage } = oddsOf(view, plan);
    if (best && mean <= best.mean) break;
    best = { shots, mean, damage };
    const heaviest = Math.max(...plan.batteries.flatMap(({ mounts }) => mounts.map(liveGuns)));
    most = Math.min(plan.maxShots, limit, LIMITS.shotsPerCommand / heaviest);
  }
  return best;
}

export function adviseFire(view: Battle, waits: AwaitedAction): Advice {
  const { ship } = waits[0];
  const sheet = sheetOf(view, ship);
  const bearing = (target: ShipId): string[] =>
    mountsOf(waits).filter((id) => canEngage(view, ship, mountOf(sheet, id), target));
  // A crew that is too strong to be boarded is thinned first.
  const spares = (other: ShipId): boolean =>
    wantsPrize(view, ship) && isBeaten(view, other) && isAdrift(view, other) && isWorthBoarding(view, ship, other);
  const engages = (other: ShipId): boolean => isFoe(view, ship, other) && !spares(other) && bearing(other).length > 0;
  const target = bestTargets(view, ship, TARGETS_WEIGHED).find(engages) ?? view.order.find(engages);
  if (target === undefined) return passing(waits, wantsPrize(view, ship) ? "sparePrize" : "noShot");
  const mounts = bearing(target);
  const best = bestShots(view, { ship, target, mounts });
  if (!best || best.mean === 0) return passing(waits, "noChance");
  const batch = firstBatch(view, ship, mounts, (mount) => liveGuns(mount) * best.shots);
  // The best gunner, who set the number of shots, may be in a later batch.
  const first =
    batch.length < mounts.length ? (bestShots(view, { ship, target, mounts: batch }, best.shots) ?? best) : best;
  const aim = bestLocation(view, ship, target, FIRE_MODELS[view.switches.fireModel].locations(sheetOf(view, target)));
  const values = { target: nameOf(view, target), shots: first.shots, chance: Math.round(first.damage * 100) };
  return advice(
    { type: "fire", ship, target, mounts: batch, shots: first.shots, ...(aim && { aim }) },
    first.shots > 1 ? "fireLowPower" : "fire",
    values,
  );
}

export function adviseLaunch(view: Battle, waits: AwaitedAction): Advice {
  const { ship } = waits[0];
  if (wantsPrize(view, ship)) return passing(waits, "holdMissiles");
  const mounts = firstBatch(view, ship, mountsOf(waits), ({ weapons }) => weapons.missileRack);
  const near = bestTargets(view, ship, TARGETS_WEIGHED);
  const fighting = near.filter((other) => isInPlay(view, other));
  const [best] = (fighting.length > 0 ? fighting : near)
    .map((target) => {
      const reaching = mounts.filter((id) => !rackReachRefusal(view, ship, mountOf(sheetOf(view, ship), id), target));
      const plan = planLaunch(view, { ship, target, mounts: reaching });
      return { target, reaching, damage: isRefusal(plan) ? 0 : launchOdds(view, plan).damage };
    })
    .sort((a, b) => b.damage - a.damage);
  if (!best || best.damage === 0) return passing(waits, "saveMissiles");
  const values = { target: nameOf(view, best.target), chance: Math.round(best.damage * 100) };
  return advice({ type: "launch", ship, target: best.target, mounts: best.reaching }, "launch", values);
}
