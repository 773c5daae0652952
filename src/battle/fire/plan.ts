import { isStandIn } from "../../rules/character/rating.ts";
import { meanOver2d } from "../../rules/dice/odds.ts";
import { isSameJson } from "../../rules/diff.ts";
import { has } from "../../rules/fire/common.ts";
import type { Attack, BeamAttack, Odds } from "../../rules/fire/model.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { rangeBand } from "../../rules/fire/range.ts";
import { modifier, modifierKey, type Modifier } from "../../rules/modifier.ts";
import { sum } from "../../rules/numbers.ts";
import { PROGRAMS, type ProgramFamily, type ProgramKind } from "../../rules/programs/catalog.ts";
import { needsGunnerInteract, programOf } from "../../rules/programs/computer.ts";
import { mountStation, skillAt } from "../../rules/ship/crew.ts";
import { beamsOf, beamsReaching, type Fitted, type Mount } from "../../rules/ship/mount.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { isRefusal, refusal, type Result } from "../../rules/words.ts";
import { programsFor } from "../ship/computer.ts";
import { sideStruck } from "../space/sky.ts";
import { mountOf, rangeBetween, sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";
import { attackModifiers, type Engagement } from "./modifiers.ts";
import { bearingRefusal, targetRefusal, weaponsRefusal } from "./refusals.ts";

/** What the roller changes about an attack's modifiers. */
export interface Adjustments {
  /** Keys of modifiers to leave out. The card still lists them, struck through. */
  readonly without?: readonly string[];
  readonly dm?: number;
}

export interface FireOrder extends Adjustments {
  readonly ship: ShipId;
  /** Left out: every mount that can fire. */
  readonly mounts?: readonly string[];
  /** Left out: the ship's standing target. */
  readonly target?: ShipId;
  readonly shots?: number;
  /** Where aimed hits go, so that the gunner is not asked. */
  readonly aim?: string;
}

/** One kind of beam in identical mounts, which fire together. */
export interface Battery {
  readonly mounts: readonly Mount[];
  readonly attack: BeamAttack;
  readonly modifiers: readonly Modifier[];
}

export interface FirePlan {
  readonly ship: ShipId;
  readonly target: ShipId;
  readonly batteries: readonly Battery[];
  /** The most shots that any of these gunners can fire from one weapon, at low power. */
  readonly maxShots: number;
}

function firingPrograms(
  battle: Battle,
  id: ShipId,
  target: ShipId,
  returning: boolean,
): Result<readonly ProgramKind[]> {
  const { computerPoints, fireModel } = battle.switches;
  const targets = new Set([...vesselOf(battle, id).thisTurn.firedAt, target]).size;
  const needed: ProgramFamily[] = ["target"];
  if (returning) needed.push("returnFire");
  if (targets > 1) needed.push("multiTarget");
  const wanted: ProgramFamily[] = FIRE_MODELS[fireModel].programDms ? ["doubleFire"] : [];
  if (needsGunnerInteract(battle.switches)) wanted.push("gunnerInteract");
  if (!computerPoints) wanted.push("predict");
  if (FIRE_MODELS[fireModel].programDms) wanted.push("select");

  const running = programsFor(battle, id, needed, wanted);
  if (isRefusal(running) || targets === 1) return running;
  const multiTarget = programOf(running, "multiTarget");
  const most = multiTarget ? PROGRAMS[multiTarget].effect : 1;
  return targets > most ? refusal("tooManyTargets", { most }) : running;
}

/** What every attack between two ships has in common, beam or missile. */
export function attackBasics(
  battle: Battle,
  id: ShipId,
  targetId: ShipId,
  mount: Mount,
): Omit<Attack, "weapon" | "mounts" | "count"> {
  const firer = sheetOf(battle, id);
  const { readiness, plainRolls, mirrorDms } = battle.switches;
  const drifts = (ship: ShipId): boolean => !isOutOfBattle(battle) && !vesselOf(battle, ship).thisTurn.thrusted;
  return {
    firer,
    target: sheetOf(battle, targetId),
    mountKind: mount.kind,
    skill: skillAt(firer, mountStation(mount.id), "gunnery") ?? 0,
    facing: sideStruck(battle, id, targetId),
    sand: vesselOf(battle, targetId).thisTurn.sand,
    drifting: { firer: drifts(id), target: drifts(targetId) },
    options: { readiness, plainRolls, mirrorDms },
  };
}

/** The battle's modifiers, the roller's and the fire model's: the one list for odds, dice and card. */
export function allModifiers(battle: Battle, engagement: Engagement, attack: Attack, adjust: Adjustments): Modifier[] {
  const { without = [], dm = 0 } = adjust;
  const untick = (each: Modifier): Modifier =>
    without.length > 0 && without.includes(modifierKey(each)) ? { ...each, off: true } : each;
  const given = [...attackModifiers(battle, engagement, attack.facing), ...modifier("free", "attack", dm)].map(untick);
  return [...given, ...FIRE_MODELS[battle.switches.fireModel].modifiers(attack, given).map(untick)];
}

function batteriesOf(
  battle: Battle,
  order: FireOrder,
  target: ShipId,
  mounts: Mount[],
  running: readonly ProgramKind[],
): Battery[] {
  const model = FIRE_MODELS[battle.switches.fireModel];
  const range = rangeBetween(battle, order.ship, target);
  const band = rangeBand(range, ratingsOf(sheetOf(battle, order.ship)));
  const batteryOf = (mount: Mount, { weapon, count }: Fitted): Battery => {
    const basics = attackBasics(battle, order.ship, target, mount);
    const shots = Math.min(order.shots ?? 1, model.maxShots(weapon, basics.skill));
    const attack: BeamAttack = { weapon, mounts: 1, count, range, band, shots, ...basics };
    const engagement = { ship: order.ship, target, mount, weapon, band, running };
    return { mounts: [mount], attack, modifiers: allModifiers(battle, engagement, attack, order) };
  };

  const batteries: Battery[] = [];
  for (const next of mounts.flatMap((mount) => beamsReaching(mount, range).map((beam) => batteryOf(mount, beam)))) {
    const index = batteries.findIndex((battery) => areAlike(battery, next));
    const twin = batteries[index];
    if (!twin) batteries.push(next);
    else {
      const attack = { ...twin.attack, mounts: twin.attack.mounts + 1 };
      // The figures are the same, but a character's shot must not be put down to the ship's crew.
      const isCrews = ({ mounts }: Battery): boolean =>
        mounts.every(({ id }) => isStandIn(attack.firer, mountStation(id)));
      const { modifiers } = isCrews(twin) ? next : twin;
      batteries[index] = { mounts: [...twin.mounts, ...next.mounts], attack, modifiers };
    }
  }
  return batteries;
}

function areAlike(a: Battery, b: Battery): boolean {
  return (
    isSameJson(a.attack.weapon, b.attack.weapon) &&
    (["count", "mountKind", "skill", "shots"] as const).every((key) => a.attack[key] === b.attack[key]) &&
    a.modifiers.length === b.modifiers.length &&
    a.modifiers.every(({ source, applies, value, values }, index) => {
      const other = b.modifiers[index];
      const isSame = source === other?.source && applies === other.applies && value === other.value;
      return isSame && values?.condition === other.values?.condition;
    })
  );
}

/** What an order would fire, or why it cannot. It does not ask whose go it is, so that odds can be shown early. */
export function planFire(battle: Battle, order: FireOrder, returning = false): Result<FirePlan> {
  const { ship: id } = order;
  const ship = sheetOf(battle, id);
  const named = order.mounts && [...new Set(order.mounts)].map((mountId) => mountOf(ship, mountId));
  const target = order.target ?? vesselOf(battle, id).target;
  if (target === null) return refusal("noTarget");
  const refused = weaponsRefusal(battle, id) ?? targetRefusal(battle, id, target);
  if (refused) return refused;

  const candidates = named ?? ship.mounts.filter((mount) => beamsOf(mount).length > 0);
  const refusals = candidates.map((mount) => bearingRefusal(battle, id, mount, target));
  const mounts = candidates.filter((_, index) => !refusals[index]);
  if (mounts.length === 0 || (named && mounts.length < named.length)) {
    return refusals.find((each) => each !== null) ?? refusal("unarmed", { ship: ship.name });
  }
  const running = firingPrograms(battle, id, target, returning);
  if (isRefusal(running)) return running;

  const batteries = batteriesOf(battle, order, target, mounts, running);
  const model = FIRE_MODELS[battle.switches.fireModel];
  const maxShots = Math.max(...batteries.map(({ attack }) => model.maxShots(attack.weapon, attack.skill)));
  return (order.shots ?? 1) > maxShots
    ? refusal("tooManyShots", { most: maxShots })
    : { ship: id, target, batteries, maxShots };
}

/** Whether the mount could fire at that target, without working out the attack. */
export function canEngage(battle: Battle, id: ShipId, mount: Mount, target: ShipId): boolean {
  const refused = targetRefusal(battle, id, target) ?? bearingRefusal(battle, id, mount, target);
  return !refused && !isRefusal(firingPrograms(battle, id, target, false));
}

/** The odds of several attacks together. `hit` is that of the likeliest roll. */
export function combinedOdds(odds: readonly Odds[]): Odds {
  return odds.reduce((all, one) => ({
    hit: Math.max(all.hit, one.hit),
    damage: 1 - (1 - all.damage) * (1 - one.damage),
    mean: all.mean + one.mean,
  }));
}

/** The exact odds of a whole plan. `hit` is that of its likeliest roll. */
export function oddsOf(battle: Battle, { ship, target, batteries }: FirePlan): Odds {
  const model = FIRE_MODELS[battle.switches.fireModel];
  const given = (rolled?: number): Odds =>
    batteries
      .map(({ attack, modifiers }) =>
        model.odds(rolled && has(modifiers, "oneRoll") ? { ...attack, rolled } : attack, modifiers),
      )
      .reduce((all, one) => ({
        hit: Math.max(all.hit, one.hit),
        damage: 1 - (1 - all.damage) * (1 - one.damage),
        mean: all.mean + one.mean,
      }));
  const volley = vesselOf(battle, ship).thisTurn.volleys[target];
  if (volley) return given(sum(volley));
  // Batteries that share one roll all hit or all miss, so their odds are not independent.
  const shared = batteries.filter(({ modifiers }) => has(modifiers, "oneRoll")).length > 1;
  return shared ? { ...given(), damage: meanOver2d((total) => given(total).damage) } : given();
}
