import { isHandWeapon } from "../../rules/character/weapon.ts";
import type { CharacterEntry } from "../schema.ts";

const LONGARM = /rifle|carbine|shotgun/i;
const BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/medic|medi?kit|first aid/i, "medical"],
  [/tool|patch/i, "tools"],
  [/comm(?:unicator|s?\b)|computer|scanner|radio|goggles/i, "device"],
];

/** By what it is, so that imported gear has the same icons as ours. */
export function gearIcon({ name, weapon, armor }: CharacterEntry["gear"][number]): string {
  if (weapon.dice > 0) return isHandWeapon(weapon) ? "blade" : LONGARM.test(name) ? "longarm" : "sidearm";
  return armor > 0 ? "armor" : (BY_NAME.find(([words]) => words.test(name))?.[1] ?? "gear");
}
