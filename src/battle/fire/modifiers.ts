import { isStandIn, plainRating } from "../../rules/character/rating.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import type { RangeBand } from "../../rules/fire/range.ts";
import { modifier, type AttackAspect, type Modifier } from "../../rules/modifier.ts";
import { PROGRAMS, type ProgramKind } from "../../rules/programs/catalog.ts";
import { evasionOf, programOf } from "../../rules/programs/computer.ts";
import { gunnerRating, readinessAt } from "../../rules/readiness/posts.ts";
import { mountStation, skillAt } from "../../rules/ship/crew.ts";
import { letterRank } from "../../rules/ship/drives.ts";
import type { Mount } from "../../rules/ship/mount.ts";
import { damagePenalties } from "../../rules/ship/penalties.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { isLaunched, type WeaponDefinition } from "../../rules/weapons/weapon.ts";
import { isRefusal, word, type Value, type Values } from "../../rules/words.ts";
import { attackConditions } from "../conditions/in-force.ts";
import { orderModifiers } from "../orders/in-force.ts";
import { programsFor } from "../ship/computer.ts";
import { effectsFor } from "../ship/effects.ts";
import { attackPoints } from "../ship/points.ts";
import { beamModifiers, missileJinkModifiers } from "../space/dogfight.ts";
import { findVessel, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** One battery against one ship, as the sources of modifiers see it. */
export interface Engagement {
  readonly ship: ShipId;
  readonly target: ShipId;
  readonly mount: Mount;
  readonly weapon: WeaponDefinition;
  readonly band: RangeBand;
  /** In the firer's CPU. */
  readonly running: readonly ProgramKind[];
}

const RETARGETING_DM = -6;
const CARRIED_ASPECTS: readonly AttackAspect[] = ["attack", "penetration", "damage", "defense", "protection"];

function named(kind: ProgramKind): Values {
  return { program: word(`program.${kind}`) };
}

function gunner(battle: Battle, { ship: id, mount, running }: Engagement): Modifier[] {
  const ship = sheetOf(battle, id);
  if (battle.switches.readiness) return gunnerRating(ship, mount);
  const station = mountStation(mount.id);
  if (battle.switches.plainRolls) return plainRating(ship, station, "gunnery", "attack");
  const level = skillAt(ship, station, "gunnery") ?? 0;
  const shown: Value = isStandIn(ship, station) ? { word: "ship.ownCrewLevel", values: { level } } : level;
  return programOf(running, "gunnerInteract") ? modifier("gunnerInteract", "attack", level, { level: shown }) : [];
}

function predict({ running }: Engagement): Modifier[] {
  const kind = programOf(running, "predict");
  return kind ? modifier("predict", "attack", PROGRAMS[kind].effect, named(kind)) : [];
}

/** The better of the target's Evade programs. A ship that cannot thrust cannot jink. */
function evade(battle: Battle, { target, weapon }: Engagement): Modifier[] {
  const ship = sheetOf(battle, target);
  if (battle.switches.computerPoints || isLaunched(weapon) || ratingsOf(ship).thrust === 0) return [];
  const readiness = battle.switches.readiness ? readinessAt(ship, "pilot") : 0;
  const skill = (skillAt(ship, "pilot", "pilot") ?? 0) + readiness;
  const [best] = (["maneuver", "autoEvade"] as const)
    .map((family) => programsFor(battle, target, [family]))
    .flatMap((running) => (isRefusal(running) ? [] : running))
    .sort((a, b) => evasionOf(b, skill) - evasionOf(a, skill));
  return best ? modifier("evade", "attack", -evasionOf(best, skill), named(best)) : [];
}

function lostDeclaredTarget(battle: Battle, id: ShipId): boolean {
  const declared = findVessel(battle, vesselOf(battle, id).thisTurn.declared);
  const { firedAt } = vesselOf(battle, id).thisTurn;
  return !!declared && !firedAt.includes(declared.id) && ratingsOf(sheetOf(battle, declared.id)).wreck === "destroyed";
}

function gunneryRules(battle: Battle, { ship: id, weapon, running }: Engagement): Modifier[] {
  if (!FIRE_MODELS[battle.switches.fireModel].programDms || isLaunched(weapon)) return [];
  const ship = sheetOf(battle, id);
  const select = programOf(running, "select");
  const powerToSpare = letterRank(ratingsOf(ship).powerPlant) > letterRank(ship.maneuverDrive);
  const doubles = weapon.laser && powerToSpare && programOf(running, "doubleFire") !== undefined;
  return [
    ...modifier("noComputer", "attack", ship.computer.model === 0 ? -1 : 0),
    ...modifier("retargeting", "attack", lostDeclaredTarget(battle, id) ? RETARGETING_DM : 0),
    ...(select ? modifier("select", "attack", PROGRAMS[select].effect, named(select)) : []),
    ...(select ? modifier("select", "select", 1, named(select)) : []),
    ...modifier("doubleFire", "extraShots", doubles ? 1 : 0),
  ];
}

/** Everything that the battle adds to an attack. A new source of modifiers is one more line here. */
export function attackModifiers(battle: Battle, engagement: Engagement, struck: Facing): Modifier[] {
  const { ship, target, mount } = engagement;
  const station = mountStation(mount.id);
  const missiles = isLaunched(engagement.weapon);
  const { burn } = vesselOf(battle, target).thisTurn;
  return [
    ...gunner(battle, engagement),
    ...predict(engagement),
    ...evade(battle, engagement),
    ...(missiles
      ? missileJinkModifiers(battle, burn)
      : beamModifiers(battle, vesselOf(battle, ship).thisTurn.burn, burn, struck)),
    ...attackPoints(battle, engagement),
    ...gunneryRules(battle, engagement),
    ...orderModifiers(battle, engagement, struck),
    ...damagePenalties(sheetOf(battle, ship), "attack", mount),
    ...damagePenalties(sheetOf(battle, target), "defense"),
    ...effectsFor(battle, ship, { on: "own", applies: CARRIED_ASPECTS, station, other: target, missiles }),
    ...effectsFor(battle, target, { on: "incoming", applies: CARRIED_ASPECTS, other: ship, missiles }),
    ...attackConditions(battle, ship, station, target),
  ];
}
