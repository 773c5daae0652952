// The words for weapons and mounts.
import type { MountArc, MountKind, Weapon } from "../../rules/ship/mount.ts";
import type { WeaponDefinition } from "../../rules/weapons/weapon.ts";
import { FOREIGN_WORDS, weaponNamed } from "./foreign-weapons.ts";
import { termIn } from "./terms.ts";

/** One of ours, by the name that a mount counts it under, or a house weapon. */
export type Arm = Weapon | WeaponDefinition;

/** "X-ray" and the like come before plain "laser", which is a beam laser. */
export const WEAPON_WORDS: readonly (readonly [RegExp, Arm])[] = [
  ...FOREIGN_WORDS,
  [/x-? ?ray(?: ?lasers?)?/i, "xrayLaser"],
  [/pulse(?:[ -]?lasers?)?|p-? ?lasers?/i, "pulseLaser"],
  [/particle(?: ?(?:beam|accelerator)s?)?|p-beams?/i, "particleBeam"],
  [/plasma/i, "plasmaGun"],
  [/fusion(?! (?:power|plant|drive|reactor))/i, "fusionGun"],
  [/meson(?! screen)/i, "mesonGun"],
  [/missiles?|torpedo(?:es)?/i, "missileRack"],
  [/sand[ -]?casters?|sand\b/i, "sandcaster"],
  [/(?:beam[ -]?|b-? ?)?lasers?(?! vanes?)|(?<!(?:tractor|repulsor) )beams?\b/i, "beamLaser"],
];
const MOUNT_WORDS: readonly (readonly [RegExp, MountKind])[] = [
  [/spinal/i, "spinal"],
  [/(?<!(?:cargo|vehicle|craft|shuttle|boat|docking|medical|sick|repair|hangar) )bays?\b/i, "bay"],
  [/barbettes?/i, "barbette"],
  [/vanes?\b/i, "vane"],
  [/(?<!launch )tubes?\b/i, "tubes"],
  [/fixed/i, "fixed"],
  [/turrets?/i, "turret"],
];
export const SIZE_WORDS: readonly (readonly [RegExp, number])[] = [
  [/\bsingle/i, 1],
  [/\b(?:double|dual|twin)/i, 2],
  [/\btriple/i, 3],
  [/\bquad/i, 4],
];
export const ARC_WORDS: readonly (readonly [RegExp, MountArc])[] = [
  [/\b(?:forward|bow)\b/i, "forward"],
  [/\b(?:aft|stern)\b/i, "aft"],
  [/\bport\b/i, "port"],
  [/\bstarboard\b/i, "starboard"],
  [/\ball.?a?round\b/i, "all"],
];

export const anyOf = (words: readonly (readonly [RegExp, unknown])[]): string =>
  words.map(([{ source }]) => source).join("|");
export const WEAPON = new RegExp(String.raw`\b(?:${anyOf(WEAPON_WORDS)})`, "gi");
export const MOUNT = new RegExp(String.raw`\b(?:${anyOf(MOUNT_WORDS)})`, "i");
/** Any weapon or mount that a text may speak of. A bay, a tube or a beam is one only beside a weapon's name. */
export const ANY_WEAPON =
  /\b(?:lasers?|missiles?|torpedo(?:es)?|sand[ -]?casters?|particle|(?:plasma|fusion|meson) (?:gun|bay|cannon)s?|turrets?|barbettes?|spinal)\b/i;
/** Weapons and devices of other games, which must not pass in silence when no mount took them. */
export const FOREIGN_WEAPON =
  /\b(?:rail[ -]?guns?|mass drivers?|(?:auto)?cannons?|(?:gauss|ion|chain|machine) ?guns?|disintegrators?|(?:ion|repulsor|tractor) (?:bay|beam)s?|point[ -]defen[cs]e (?!laser))/i;
export const SIZE_NAMES = ["single", "double", "triple", "quad"];

export const weaponIn = (text: string): Arm | undefined => termIn(text.match(WEAPON)?.[0] ?? "", WEAPON_WORDS);
const NO_ARMS = /^\s*$|screen|damper|repulsor|tractor|globe|ammunition|magazine|fire control|empty|none/i;
/** For an item that its own game lists as a ship's weapon, whatever its name. */
export const listedWeapon = (name: string): Arm | undefined =>
  weaponIn(name) ?? (NO_ARMS.test(name) ? undefined : weaponNamed(name));
export const isWeaponName = (text: string): boolean =>
  weaponIn(text) !== undefined && /^\s*(?:s|racks?|guns?|turrets?)?\s*$/i.test(text.replace(WEAPON, ""));
export const mountKindIn = (text: string): MountKind | undefined => termIn(text, MOUNT_WORDS);
export const turretSizeIn = (text: string): number | undefined => termIn(text, SIZE_WORDS);

export type Load = readonly (readonly [weapon: Arm, each: number | undefined])[];

export interface Group {
  text: string;
  count: number;
  kind: MountKind | undefined;
  size: number | undefined;
  load: Load;
  /** Whether the clauses that follow may list more of its contents. */
  open: boolean;
  /** Items of its contents that name no weapon of ours. */
  strays?: readonly string[];
}
