// How each weapon looks and sounds. One that is not listed gets the plain look of its kind.
import type { Beam, Missile } from "../../../rules/ship/mount.ts";

/** Each is a file in the system's `sounds` folder. */
export type SoundName =
  | "beam"
  | "pulse"
  | "xray"
  | "particle"
  | "plasma"
  | "fusion"
  | "meson"
  | "drive"
  | "launch"
  | "intercept"
  | "sand"
  | "screen"
  | "glance"
  | "hit"
  | "breakUp"
  | "powerDown"
  | "charge"
  | "jump";

export interface BeamLook {
  /** A steady ray, a burst of dashes, twisted strands, lightning, a ball of fire, or nothing until it arrives. */
  readonly form: "ray" | "pulses" | "helix" | "lightning" | "bolt" | "implosion";
  readonly color: number;
  /** Of its glow, in cells. */
  readonly width: number;
  /** Seconds from the muzzle to the target. */
  readonly flight: number;
  readonly sound: SoundName;
}

export interface MissileLook {
  /** Of its exhaust, and of its warhead's flash. */
  readonly color: number;
  readonly size: number;
  /** How far its warhead's flash reaches, in cells. */
  readonly blast: number;
}

const PLAIN_BEAM: BeamLook = { form: "ray", color: 0xff3b30, width: 0.5, flight: 0.12, sound: "beam" };
const BEAM_LOOKS: Readonly<Partial<Record<string, BeamLook>>> = {
  beamLaser: PLAIN_BEAM,
  pulseLaser: { form: "pulses", color: 0x38ff70, width: 0.34, flight: 0.3, sound: "pulse" },
  xrayLaser: { form: "helix", color: 0xb060ff, width: 0.55, flight: 0.12, sound: "xray" },
  particleBeam: { form: "lightning", color: 0x48b4ff, width: 0.95, flight: 0.12, sound: "particle" },
  plasmaGun: { form: "bolt", color: 0xff7a1e, width: 0.6, flight: 0.5, sound: "plasma" },
  fusionGun: { form: "bolt", color: 0x8fc8ff, width: 0.95, flight: 0.55, sound: "fusion" },
  mesonGun: { form: "implosion", color: 0xff4fd8, width: 1, flight: 0.55, sound: "meson" },
} satisfies Partial<Record<Beam, BeamLook>>;

const PLAIN_MISSILE: MissileLook = { color: 0xffa640, size: 1, blast: 0.8 };
const MISSILE_LOOKS: Readonly<Partial<Record<string, MissileLook>>> = {
  standard: PLAIN_MISSILE,
  large: { color: 0xff8030, size: 1.4, blast: 1.2 },
  nuclear: { color: 0xffe9a0, size: 1.25, blast: 2.2 },
  antimatter: { color: 0xc080ff, size: 1.25, blast: 2.8 },
} satisfies Partial<Record<Missile, MissileLook>>;

export function lookOf(weapon: string): BeamLook {
  return BEAM_LOOKS[weapon] ?? PLAIN_BEAM;
}

export function missileLookOf(missile: string): MissileLook {
  return MISSILE_LOOKS[missile] ?? PLAIN_MISSILE;
}
