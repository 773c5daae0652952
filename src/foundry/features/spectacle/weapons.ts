// How each of the looks that a weapon may have is drawn, and how it sounds.
import type { BEAM_LOOKS, Look, MISSILE_LOOKS, WeaponDefinition } from "../../../rules/weapons/weapon.ts";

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

/** What a cue keeps of its weapon. */
export type Appearance = Pick<WeaponDefinition, "look" | "color">;

const RAY = { form: "ray", width: 0.5, flight: 0.12, sound: "beam" } as const;
const BEAM_STYLES: Readonly<Partial<Record<Look, Omit<BeamLook, "color">>>> = {
  ray: RAY,
  pulses: { form: "pulses", width: 0.34, flight: 0.3, sound: "pulse" },
  helix: { form: "helix", width: 0.55, flight: 0.12, sound: "xray" },
  lightning: { form: "lightning", width: 0.95, flight: 0.12, sound: "particle" },
  bolt: { form: "bolt", width: 0.6, flight: 0.5, sound: "plasma" },
  fireball: { form: "bolt", width: 0.95, flight: 0.55, sound: "fusion" },
  implosion: { form: "implosion", width: 1, flight: 0.55, sound: "meson" },
} satisfies Record<(typeof BEAM_LOOKS)[number], Omit<BeamLook, "color">>;

const BURST = { size: 1, blast: 0.8 };
const MISSILE_STYLES: Readonly<Partial<Record<Look, Omit<MissileLook, "color">>>> = {
  burst: BURST,
  blast: { size: 1.4, blast: 1.2 },
  flash: { size: 1.25, blast: 2.2 },
  nova: { size: 1.25, blast: 2.8 },
} satisfies Record<(typeof MISSILE_LOOKS)[number], unknown>;

function colorOf({ color }: Appearance): number {
  return Number.parseInt(color.slice(1), 16) || 0xffffff;
}

export function lookOf(weapon: Appearance): BeamLook {
  return { ...(BEAM_STYLES[weapon.look] ?? RAY), color: colorOf(weapon) };
}

export function missileLookOf(missile: Appearance): MissileLook {
  return { ...(MISSILE_STYLES[missile.look] ?? BURST), color: colorOf(missile) };
}
