// Which of a character's skills counts, when several could.
import { skillPool, type Pool } from "../pools/pool.ts";
import type { Skill } from "../ship/crew.ts";
import type { Task } from "./task.ts";

/** A skill item, as far as a ship's stations are concerned. One with no `kind` is of no use aboard. */
interface ShipboardSkill {
  readonly kind: Skill | "";
  readonly level: number;
}

/** The level in each kind of skill that the character has. Of two skills of one kind, the better counts. */
export function bestSkillLevels(skills: readonly ShipboardSkill[]): Partial<Record<Skill, number>> {
  const levels: Partial<Record<Skill, number>> = {};
  for (const { kind, level } of skills) if (kind) levels[kind] = Math.max(level, levels[kind] ?? 0);
  return levels;
}

/** The dice pool for a kind of skill in an encounter: the most dice, then the most pips, or else untrained. */
export function bestPool(skills: readonly (ShipboardSkill & { readonly pool: string })[], wanted: Skill): Pool {
  const pools = skills.flatMap(({ kind, level, pool }) => (kind === wanted ? [skillPool(level, pool)] : []));
  return pools.sort((a, b) => b.dice - a.dice || b.pips - a.pips)[0] ?? skillPool(null);
}

function withoutSpecialty(name: string): string {
  return name.toLowerCase().replace(/\(.*/, "").trim();
}

/** The best of the weapon's skill, a specialty of that skill, and a skill in that very weapon, as "Body Pistol-1" is. */
export function weaponSkill(
  skills: readonly { readonly name: string; readonly level: number }[],
  weapon: { readonly name: string; readonly skill: string },
): Task["skill"] {
  if (weapon.skill === "") return undefined;
  const serves = (skill: string): boolean =>
    skill === withoutSpecialty(weapon.skill) || ` ${skill}`.endsWith(` ${withoutSpecialty(weapon.name)}`);
  const [best] = skills.filter(({ name }) => serves(withoutSpecialty(name))).sort((a, b) => b.level - a.level);
  return { name: best?.name ?? weapon.skill, level: best?.level ?? null };
}
