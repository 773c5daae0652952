// Which of a character's skills counts, when several could.
import { skillPool, untrainedPool, type Pool } from "../pools/pool.ts";
import type { Crewman, Skill } from "../ship/crew.ts";
import type { Characteristic, Scores } from "./characteristics.ts";
import type { Task } from "./task.ts";

export const JACK_OF_ALL_TRADES = /^(?:jack\W*o(?:f)?\W*(?:all\W*)?t(?:rades?)?|j\W?o\W?(?:a\W?)?t)\W*$/i;

/** What a plain roll adds to a skill that names no characteristic of its own. */
export const USUAL_CHARACTERISTICS: Readonly<Record<Skill, Characteristic>> = {
  gunnery: "dex",
  pilot: "dex",
  navigation: "edu",
  sensors: "int",
  engineering: "edu",
  computer: "edu",
  medic: "edu",
  leadership: "soc",
  shipTactics: "int",
  fleetTactics: "int",
  broker: "int",
  jackOfAllTrades: "int",
};

/** A skill item, as far as a ship's stations are concerned. One with no `kind` is of no use aboard. */
interface ShipboardSkill {
  readonly kind: Skill | "";
  readonly level: number;
  readonly name?: string;
  readonly characteristic?: Characteristic | "";
}

/** Worlds and fleet files hold Jack-of-all-Trades from before it was a kind, so it is also known by its name. */
export function kindOf({ kind, name = "" }: ShipboardSkill): Skill | "" {
  return kind || (JACK_OF_ALL_TRADES.test(name.trim()) ? "jackOfAllTrades" : "");
}

/** The level in each kind of skill that the character has. Of two skills of one kind, the better counts. */
export function bestSkillLevels(skills: readonly ShipboardSkill[]): Partial<Record<Skill, number>> {
  const levels: Partial<Record<Skill, number>> = {};
  for (const skill of skills) {
    const kind = kindOf(skill);
    if (kind) levels[kind] = Math.max(skill.level, levels[kind] ?? 0);
  }
  return levels;
}

/** A character as a ship's stations see them. */
export function crewmanFrom(ref: string, name: string, scores: Scores, items: readonly ShipboardSkill[]): Crewman {
  const skills = bestSkillLevels(items);
  const rolledWith: Partial<Record<Skill, Characteristic>> = {};
  for (const { kind, level, characteristic } of items)
    if (kind && characteristic && level === skills[kind]) rolledWith[kind] ??= characteristic;
  return { ref, name, skills, scores, rolledWith };
}

/** The dice pool for a kind of skill in an encounter: the most dice, then the most pips, or else untrained. */
export function bestPool(skills: readonly (ShipboardSkill & { readonly pool: string })[], wanted: Skill): Pool {
  const pools = skills.flatMap(({ kind, level, pool }) => (kind === wanted ? [skillPool(level, pool)] : []));
  return (
    pools.sort((a, b) => b.dice - a.dice || b.pips - a.pips)[0] ??
    untrainedPool(bestSkillLevels(skills).jackOfAllTrades)
  );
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
