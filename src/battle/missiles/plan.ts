import { isStandIn } from "../../rules/character/rating.ts";
import { chanceOf2d } from "../../rules/dice/odds.ts";
import type { Odds } from "../../rules/fire/model.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import type { Cell } from "../../rules/flight/cell.ts";
import { ECM_TARGET, meetingOf, salvoFlight, type MissileDrive } from "../../rules/missiles/homing.ts";
import { modifierKey } from "../../rules/modifier.ts";
import { brokenMountRefusal } from "../../rules/ship/arms.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { missileOf, type Mount } from "../../rules/ship/mount.ts";
import { refusal, type Refusal, type Result } from "../../rules/words.ts";
import { combinedOdds, type Adjustments } from "../fire/plan.ts";
import { outOfReach, targetRefusal, weaponsRefusal } from "../fire/refusals.ts";
import { programRefusal } from "../ship/computer.ts";
import { launchable } from "../ship/rounds.ts";
import { skyOf } from "../space/sky.ts";
import { hasSpent, mountOf, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";
import { canJam, freeDefenders, lasersIn, missileStrike, type MissileStrike, type Warheads } from "./attack.ts";
import { asMissilesFind, nextMissileTurn } from "./course.ts";

/** The closing speed that gives no DM, for when there is no map to tell. */
export const DEFAULT_CLOSING_SPEED = 3;

export interface LaunchOrder extends Adjustments {
  readonly ship: ShipId;
  /** Left out: every mount that can launch. */
  readonly mounts?: readonly string[];
  /** Left out: the ship's standing target. */
  readonly target?: ShipId;
  /** With no battle, the speed at which the missiles come in. */
  readonly speed?: number;
}

/** One salvo to be, with the attack that it is expected to make. */
export interface Volley extends MissileStrike {
  readonly mounts: readonly Mount[];
  readonly warheads: Warheads;
  /** When it strikes a target that coasts, or `null` if it cannot catch it. */
  readonly impactTurn: number | null;
}

export interface LaunchPlan {
  readonly ship: ShipId;
  readonly target: ShipId;
  readonly volleys: readonly Volley[];
}

export function launchAct(mount: Mount): string {
  return `launch:${mount.id}`;
}

export function racksOf(battle: Battle, id: ShipId): Mount[] {
  return sheetOf(battle, id).mounts.filter(({ weapons }) => weapons.missileRack > 0);
}

/** Why a mount cannot launch now, at anyone. Missiles steer themselves, so its arc does not matter. */
export function rackRefusal(battle: Battle, id: ShipId, mount: Mount): Refusal | null {
  const values = { mount: mount.name };
  if (mount.weapons.missileRack === 0) return refusal("noRacks", values);
  if (hasSpent(battle, id, launchAct(mount))) return refusal("alreadyLaunched", values);
  return (
    brokenMountRefusal(sheetOf(battle, id), mount) ?? (mount.ready.missiles > 0 ? null : refusal("racksEmpty", values))
  );
}

export function rackReachRefusal(battle: Battle, id: ShipId, mount: Mount, target: ShipId): Refusal | null {
  return outOfReach(battle, id, mount, target, missileOf(mount).range);
}

/** Why a ship cannot launch at another, with any mount. */
export function launchRefusal(battle: Battle, id: ShipId, target: ShipId): Refusal | null {
  const refused = weaponsRefusal(battle, id) ?? targetRefusal(battle, id, target);
  if (refused || vesselOf(battle, target).status === "active")
    return refused ?? programRefusal(battle, id, "target", "launch");
  return refusal("outOfFight", { ship: nameOf(battle, target) });
}

/** Whether missiles launched now could catch a ship that coasts. */
export function canCatch(battle: Battle, id: ShipId, missile: MissileDrive, target: ShipId): boolean {
  const [from, to] = [asMissilesFind(battle, id), asMissilesFind(battle, target)];
  return meetingOf(skyOf(battle.map), from, missile, to).possible;
}

function forecast(battle: Battle, warheads: Warheads, speed: number): [Cell, number | null] {
  const { ship, target } = warheads;
  const assumed = { x: speed, y: 0 };
  if (isOutOfBattle(battle)) return [assumed, battle.turn];
  const [from, to] = [asMissilesFind(battle, ship), asMissilesFind(battle, target)];
  const { moves, closing } = salvoFlight(skyOf(battle.map), from, missileOf(warheads), to);
  return closing ? [closing, nextMissileTurn(battle) + moves.length - 1] : [assumed, null];
}

/** The target's mounts, divided among the salvos that reach it together: this is the share of the first. */
export function defendersAgainstFirst(defenders: readonly Mount[], salvos: number): Mount[] {
  return defenders.slice(0, Math.ceil(defenders.length / salvos));
}

/** Mounts whose missiles would attack alike launch one salvo. */
function grouped(battle: Battle, mounts: readonly Mount[], warheadsOf: (mount: Mount) => Warheads): Mount[][] {
  if (mounts.length === 1) return [[...mounts]];
  const groups = new Map<string, Mount[]>();
  for (const mount of mounts) {
    const { attack, modifiers } = missileStrike(battle, warheadsOf(mount), { x: DEFAULT_CLOSING_SPEED, y: 0 }, 0);
    const dms = modifiers.map((each) => modifierKey(each) + each.value);
    const key = [attack.weapon.key, attack.count, attack.mountKind, attack.skill, ...dms].join();
    groups.set(key, [...(groups.get(key) ?? []), mount]);
  }
  return [...groups.values()];
}

/** What an order would launch, or why it cannot. It does not ask whose go it is, so that odds can be shown early. */
export function planLaunch(battle: Battle, order: LaunchOrder): Result<LaunchPlan> {
  const { ship, without, dm, speed = DEFAULT_CLOSING_SPEED } = order;
  const sheet = sheetOf(battle, ship);
  const named = order.mounts && [...new Set(order.mounts)].map((id) => mountOf(sheet, id));
  const candidates = named ?? racksOf(battle, ship);
  const refusals = candidates.map((mount) => rackRefusal(battle, ship, mount));
  const mounts = candidates.filter((_, index) => !refusals[index]);
  if (mounts.length === 0 || (named && mounts.length < named.length)) {
    return refusals.find((refused) => refused !== null) ?? refusal("noLaunchers", { ship: sheet.name });
  }
  const target = order.target ?? vesselOf(battle, ship).target;
  if (target === null) return refusal("noTarget");
  const refused = launchRefusal(battle, ship, target);
  if (refused) return refused;
  const reaching = mounts.filter((mount) => !rackReachRefusal(battle, ship, mount, target));
  const [tooFar] = mounts.flatMap((mount) => rackReachRefusal(battle, ship, mount, target) ?? []);
  if (tooFar && (order.mounts || reaching.length === 0)) return tooFar;

  const adjustments = { ...(without && { without }), ...(dm && { dm }) };
  const warheadsOf = (mount: Mount, alike = 1): Warheads => {
    const count = launchable(battle, ship, mount, "missiles");
    const { missile, houseMissile } = mount;
    return { ship, target, mount: mount.id, mounts: alike, count, missile, houseMissile, adjustments };
  };
  let defenders = freeDefenders(battle, target);
  const volleys = grouped(battle, reaching, warheadsOf).map((group, index, groups): Volley => {
    // A salvo that a character shares with the ship's crew is the character's to steer, and is named for their skill.
    const leader = group.find(({ id }) => !isStandIn(sheetOf(battle, ship), mountStation(id))) ?? group[0];
    const warheads = warheadsOf(leader as Mount, group.length);
    const [closing, impactTurn] = forecast(battle, warheads, speed);
    const share = defendersAgainstFirst(defenders, groups.length - index);
    defenders = defenders.slice(share.length);
    return { mounts: group, warheads, impactTurn, ...missileStrike(battle, warheads, closing, lasersIn(share)) };
  });
  return { ship, target, volleys };
}

/** The exact odds of a launch against a target that coasts, and that jams and shoots back if it can. */
export function launchOdds(battle: Battle, { target, volleys }: LaunchPlan): Odds {
  const model = FIRE_MODELS[battle.switches.fireModel];
  const unjammed = canJam(battle, target) ? 1 - chanceOf2d(ECM_TARGET) : 1;
  return combinedOdds(
    volleys.map(({ attack, modifiers, impactTurn }) => {
      const { hit, damage, mean } = model.odds(attack, modifiers);
      const arrives = impactTurn === null ? 0 : unjammed;
      return { hit: hit * arrives, damage: damage * arrives, mean: mean * arrives };
    }),
  );
}
