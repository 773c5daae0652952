import { areaScale } from "../../ship/area.ts";
import { isLaser, type Beam, type Missile } from "../../ship/mount.ts";
import { isMissile } from "../common.ts";
import type { Attack, BeamAttack } from "../model.ts";

interface Profile {
  readonly accuracy: number;
  /** Of one weapon's hit. */
  readonly impact: number;
  /** Levels of armor that it strips: 1 for high energy, 2 for very high. */
  readonly energy: number;
}

const PROFILES: Readonly<Record<Beam | Missile, Profile>> = {
  beamLaser: { accuracy: 1, impact: 1, energy: 0 },
  pulseLaser: { accuracy: 0, impact: 2, energy: 0 },
  xrayLaser: { accuracy: 1, impact: 1, energy: 1 },
  particleBeam: { accuracy: 1, impact: 1, energy: 1 },
  plasmaGun: { accuracy: -1, impact: 2, energy: 1 },
  fusionGun: { accuracy: -1, impact: 3, energy: 1 },
  mesonGun: { accuracy: -1, impact: 1, energy: 0 },
  standard: { accuracy: 0, impact: 3, energy: 0 },
  large: { accuracy: 0, impact: 5, energy: 0 },
  nuclear: { accuracy: 0, impact: 8, energy: 2 },
  antimatter: { accuracy: 0, impact: 15, energy: 2 },
};

const BARBETTE_WEIGHT = 3;
const BAY_WEIGHT = 15;
/** For 100 tons. A spinal mount runs the length of its hull, so it grows with the hull's area. */
const SPINAL_WEIGHT = 6;

export function salvoProfile(attack: Attack): Profile {
  return PROFILES[isMissile(attack) ? attack.missile : attack.weapon];
}

/** A vane's mirrors put all its lasers on one point. */
export function hitsWhole(attack: Attack): boolean {
  return attack.mountKind === "vane" && isLaser(attack.weapon);
}

function weightOf({ mountKind, firer }: BeamAttack): number {
  if (mountKind === "spinal") return Math.max(BAY_WEIGHT, Math.round(SPINAL_WEIGHT * areaScale(firer.tons)));
  if (mountKind === "bay") return BAY_WEIGHT;
  return mountKind === "barbette" ? BARBETTE_WEIGHT : 1;
}

/** The impact of each weapon that hits. */
export function impactOf(attack: Attack): number {
  if (hitsWhole(attack)) return 1;
  return salvoProfile(attack).impact * (isMissile(attack) ? 1 : weightOf(attack));
}
