import type { Beam, Missile, MountKind } from "../../ship/mount.ts";
import type { Attack } from "../model.ts";

interface Profile {
  readonly attack: number;
  readonly penetration: number;
  readonly hits: number;
}

const BEAM_PROFILES: Readonly<Record<Beam, Profile>> = {
  beamLaser: { attack: 0, penetration: 0, hits: 1 },
  pulseLaser: { attack: -1, penetration: 0, hits: 2 },
  xrayLaser: { attack: 0, penetration: -1, hits: 1 },
  particleBeam: { attack: 0, penetration: -1, hits: 2 },
  plasmaGun: { attack: -1, penetration: -1, hits: 2 },
  fusionGun: { attack: -1, penetration: -1, hits: 3 },
  mesonGun: { attack: -1, penetration: -2, hits: 2 },
};

/** `hits` multiplies the missile's 1D. */
const MISSILE_PROFILES: Readonly<Record<Missile, Profile>> = {
  standard: { attack: 0, penetration: 0, hits: 1 },
  large: { attack: 0, penetration: -1, hits: 1 },
  nuclear: { attack: 0, penetration: -2, hits: 2 },
  antimatter: { attack: 0, penetration: -2, hits: 3 },
};

export const MOUNT_WEIGHT: Partial<Record<MountKind, number>> = { barbette: 2, bay: 4, spinal: 20 };

export function gunneryProfile(attack: Attack): Profile {
  if (attack.weapon === "missileRack") return MISSILE_PROFILES[attack.missile];
  const profile = BEAM_PROFILES[attack.weapon];
  return { ...profile, hits: profile.hits * (MOUNT_WEIGHT[attack.mountKind] ?? 1) };
}
