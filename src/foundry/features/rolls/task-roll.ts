import type { Characteristic, Scores } from "../../../rules/character/characteristics.ts";
import { bestSkillLevels, kindOf, USUAL_CHARACTERISTICS, weaponSkill } from "../../../rules/character/skills.ts";
import { taskDms, taskResult, totalDm, type Task } from "../../../rules/character/task.ts";
import { damageDm, type PersonalWeapon } from "../../../rules/character/weapon.ts";
import { skillsOf } from "../../documents/ships/crew.ts";
import { createDocument, sourceOf } from "../../platform/casts.ts";
import { currentRollMode, withRollMode } from "../../platform/compat.ts";
import { renderContent } from "../../platform/words/templates.ts";
import { signedText, t, valueText } from "../../platform/words/words.ts";
import { rollsPlain } from "./in-force.ts";

/** A task that a character is about to try. */
export interface Attempt {
  readonly actor: Actor.Implementation;
  readonly scores: Scores;
  readonly title: string;
  readonly task: Task;
  readonly weapon?: PersonalWeapon;
  /** `uuid` is its actor's, and `where` is its name with its distance. */
  readonly target?: Readonly<Record<"uuid" | "name" | "where", string>>;
}

function attempt(
  actor: Actor.Implementation,
  title: string,
  task: Pick<Task, "skill" | "characteristic">,
): Attempt | null {
  const scores = sourceOf(actor, "character")?.characteristics;
  const jack = bestSkillLevels(skillsOf(actor)).jackOfAllTrades ?? 0;
  return scores ? { actor, scores, title, task: { ...task, jack, difficulty: "average", dm: 0 } } : null;
}

export function characteristicAttempt(actor: Actor.Implementation, characteristic: Characteristic): Attempt | null {
  return attempt(actor, t(`characteristic.${characteristic}`), { characteristic });
}

export function untrainedAttempt(actor: Actor.Implementation): Attempt | null {
  return attempt(actor, t("task.untrained"), { skill: { name: "", level: null }, characteristic: "" });
}

/** The roll of a character's skill or weapon. Other items have none. */
export function itemAttempt(item: Item.Implementation): Attempt | null {
  const { actor, name } = item;
  if (!actor) return null;
  const skill = sourceOf(item, "skill");
  if (skill) {
    const { kind, level, characteristic } = skill;
    // It is no skill to roll, but what a character falls back on.
    if (kindOf({ ...skill, name }) === "jackOfAllTrades")
      return attempt(actor, name, { skill: { name: "", level: null }, characteristic });
    const usual = kind && rollsPlain(actor) ? USUAL_CHARACTERISTICS[kind] : "";
    return attempt(actor, name, { skill: { name, level }, characteristic: characteristic || usual });
  }
  const weapon = sourceOf(item, "gear")?.weapon;
  if (!weapon?.dice) return null;
  const attack = attempt(actor, name, {
    skill: weaponSkill(skillsOf(actor), { name, skill: weapon.skill }),
    characteristic: weapon.characteristic,
  });
  return attack && { ...attack, weapon };
}

async function throwDice(
  dice: number,
  dm: number,
): Promise<{ roll: Roll; faces: number[]; dm: string; total: number }> {
  const roll = await new Roll(`${dice}d6 ${dm < 0 ? "-" : "+"} ${Math.abs(dm)}`).evaluate();
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  return { roll, faces, dm: signedText(dm), total: roll.total };
}

export async function rollTask({ actor, scores, title, task, weapon, target }: Attempt): Promise<void> {
  const dms = taskDms(scores, task);
  const thrown = await throwDice(2, totalDm(dms));
  const { effect, outcome } = taskResult(thrown.total);
  const bonus = weapon ? damageDm(weapon, effect) : null;
  const damage = weapon && bonus !== null ? await throwDice(weapon.dice, bonus) : null;
  const content = await renderContent("character/task-card", {
    title,
    attacker: actor.uuid,
    target,
    thrown,
    dms: dms.map(({ name, value }) => ({ name: valueText(name), value: signedText(value) })),
    succeeded: effect >= 0,
    outcome: t(weapon ? `task.${damage ? "hit" : "miss"}` : `task.outcome.${outcome}`),
    effect: signedText(effect),
    damage: damage && { ...damage, total: Math.max(0, damage.total) },
  });
  const rolls = damage ? [thrown.roll, damage.roll] : [thrown.roll];
  const message = { content, rolls, speaker: ChatMessage.getSpeaker({ actor }), sound: CONFIG.sounds.dice };
  await createDocument(ChatMessage.implementation, withRollMode(message, currentRollMode()));
}
