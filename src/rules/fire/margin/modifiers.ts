import { modifier, totalOf, type Modifier } from "../../modifier.ts";
import { protectionOf, ratingsOf } from "../../ship/ratings.ts";
import { sandHeld } from "../../ship/sand-screen.ts";
import { sizeOf } from "../../ship/size.ts";
import { word } from "../../words.ts";
import { commsPenalty, defendingGunner, isMissile, hardenedMissile, weaponValues } from "../common.ts";
import type { Attack, BeamAttack, MissileAttack } from "../model.ts";
import { armOf, dabOf } from "./target.ts";
import { closingDms, gunsBonus, marginProfile, mountBonus, passesArmor, volleyDm } from "./weapons.ts";

// Size and range are given as DMs on 8+, like every other roll to hit, and not as targets from 15 to 21.
const STANDARD_SIZE = 8;
const MISSILE_DM = 1;
const DRIFT_DM = 2;
const BY_RANGE: readonly (readonly [upTo: number, dm: number])[] = [
  [1, 1],
  [3, 0],
  [10, -1],
  [30, -3],
];
const FARTHEST_DM = -5;

/** The rating of the screen that opposes a beam which passes armor. */
function opposingScreen(attack: Attack): number {
  return passesArmor(attack) && !isMissile(attack) ? ratingsOf(attack.target).screens[attack.facing] : 0;
}

/** How much stands against the attack: lasers against missiles, and against a beam a screen or else sand. */
export function defenseStrength(attack: Attack): number {
  if (isMissile(attack)) return attack.defenders;
  return opposingScreen(attack) || (attack.weapon.sand === "counts" ? sandHeld(attack.target, attack.sand) : 0);
}

function beamModifiers(attack: BeamAttack, shift: number): Modifier[] {
  const { range, drifting, count } = attack;
  const guns = gunsBonus(attack);
  const strength = defenseStrength(attack);
  const defense =
    opposingScreen(attack) > 0
      ? modifier("mesonScreen", "defense", strength + shift - 1, { screen: strength + shift })
      : modifier("sandCloud", "defense", volleyDm(strength), { canisters: strength });
  return [
    ...modifier("distance", "attack", BY_RANGE.find(([upTo]) => range <= upTo)?.[1] ?? FARTHEST_DM, { range }),
    ...modifier("guns", "attack", guns.attack, { guns: count }),
    ...modifier("firerDrifting", "attack", drifting.firer ? DRIFT_DM : 0),
    ...modifier("guns", "penetration", guns.pen, { guns: count }),
    ...modifier("guns", "damage", guns.dam, { guns: count }),
    ...defense,
  ];
}

function missileModifiers(attack: MissileAttack): Modifier[] {
  const { relativeSpeed: speed, defenders } = attack;
  const { rolls, force } = closingDms(speed);
  const lasers = Math.floor(defenders / Math.max(1, attack.mounts * attack.count));
  return [
    ...modifier("homing", "attack", MISSILE_DM),
    ...modifier("relativeSpeed", "attack", rolls, { speed }),
    ...commsPenalty(attack),
    ...modifier("relativeSpeed", "defense", defenders > 0 ? rolls : 0, { speed }),
    ...modifier("lasersEach", "defense", volleyDm(lasers), { lasers }),
    ...hardenedMissile(attack),
    ...modifier("relativeSpeed", "penetration", force, { speed }),
    ...modifier("relativeSpeed", "damage", force, { speed }),
  ];
}

/** Penetration adds up to PEN - ARM, and damage to DAM - DAB. */
export function marginModifiers(attack: Attack, given: readonly Modifier[]): Modifier[] {
  const { target } = attack;
  const shift = totalOf(given, "protection");
  const armor = protectionOf(target, attack.facing, shift);
  const size = sizeOf(target);
  const [profile, bonus] = [marginProfile(attack), mountBonus(attack)];
  const weapon = weaponValues(attack);
  const mount = { mount: word(`mountKind.${attack.mountKind}`) };
  const modifiers = [
    ...modifier("weapon", "attack", profile.attack, weapon),
    ...modifier("targetSize", "attack", size - STANDARD_SIZE, { size }),
    ...modifier("targetDrifting", "attack", attack.drifting.target ? DRIFT_DM : 0),
    ...modifier("pen", "penetration", profile.pen, weapon),
    ...modifier("heavyMount", "penetration", bonus.pen, mount),
    ...modifier("arm", "penetration", -armOf(target, armor), { armor }),
    ...modifier("dam", "damage", profile.dam, weapon),
    ...modifier("heavyMount", "damage", bonus.dam, mount),
    ...modifier("dab", "damage", -dabOf(target)),
    ...(isMissile(attack) ? missileModifiers(attack) : beamModifiers(attack, shift)),
    ...(opposingScreen(attack) === 0 && defenseStrength(attack) > 0 ? defendingGunner(attack) : []),
  ];
  return passesArmor(attack) ? modifiers.filter(({ applies }) => applies !== "penetration") : modifiers;
}
