// An attack on foot: what forbids it, its DMs, and what it does.
import { roll, type Dice, type Throw } from "../dice/dice.ts";
import { modifier, type Modifier } from "../modifier.ts";
import type { EventCode } from "../text-keys.ts";
import { isRefusal, refusal, word, type Result, type Values } from "../words.ts";
import type { Scores } from "./characteristics.ts";
import { lengthWord, type Distance } from "./distance.ts";
import { TASK_TARGET, taskDms, taskResult, totalDm, type Task } from "./task.ts";
import { BAND_DMS, bandAt, damageDm, isHandWeapon, reachOf, roundsLeft, type PersonalWeapon } from "./weapon.ts";
import { healthOf, isDown, wounded } from "./wounds.ts";

export interface Fighter {
  readonly name: string;
  readonly scores: Scores;
  readonly armor: number;
}

export interface Attack {
  readonly attacker: Fighter;
  readonly weapon: PersonalWeapon & { readonly name: string };
  readonly task: Task;
  readonly target: Fighter | null;
  /** `null` unless both are on one map. */
  readonly distance: Distance | null;
}

interface Told {
  readonly code: EventCode;
  readonly values: Values;
}

export interface AttackMade {
  readonly event: Told & { modifiers: Modifier[]; throws: Throw[]; results: Told[] };
  /** The target's, afterwards. */
  readonly scores: Scores;
  /** The weapon's, afterwards; `null` if it needs none. */
  readonly rounds: number | null;
}

/** The attack's task, with the DM for its range. */
export function planAttack({ attacker, weapon, task, target, distance }: Attack): Result<Task> {
  if (isDown(attacker.scores)) return refusal("foot.down", { name: attacker.name });
  if (roundsLeft(weapon) === 0) return refusal("foot.empty", { weapon: weapon.name });
  if (target && healthOf(target.scores) === "dead") return refusal("foot.dead", { name: target.name });
  if (!target || !distance || weapon.range === 0) return task;
  const band = bandAt(weapon, distance.isAdjacent && isHandWeapon(weapon) ? 0 : distance.meters);
  if (band) return { ...task, range: { name: word(`foot.band.${band}`), value: BAND_DMS[band] } };
  const [away, reach] = [lengthWord(distance), lengthWord(distance, reachOf(weapon))];
  return refusal("foot.outOfReach", { name: target.name, away, weapon: weapon.name, reach });
}

/** What a blow leaves of a character, and that in words. */
export function struck({ name, scores, armor }: Fighter, damage: number): { scores: Scores; results: Told[] } {
  const after = wounded(scores, damage, armor);
  const values = { name, damage, armor, taken: damage - armor, health: word(`health.${healthOf(after)}`) };
  if (damage <= armor) return { scores, results: [{ code: "foot.stopped", values }] };
  const wound: Told = { code: armor > 0 ? "foot.wound" : "foot.bareWound", values };
  return { scores: after, results: [wound, { code: isDown(after) ? "foot.down" : "foot.health", values }] };
}

export function makeAttack(attack: Attack & { readonly target: Fighter }, dice: Dice): Result<AttackMade> {
  const task = planAttack(attack);
  if (isRefusal(task)) return task;
  const { attacker, weapon, target, distance } = attack;
  const dms = taskDms(attacker.scores, task);
  const thrown = roll(dice, 2, totalDm(dms));
  const { effect } = taskResult(thrown.total);
  const bonus = damageDm(weapon, effect);
  const damage = bonus === null ? null : roll(dice, weapon.dice, bonus);
  const { scores, results } = damage ? struck(target, Math.max(0, damage.total)) : { ...target, results: [] };
  const before = roundsLeft(weapon);
  const rounds = before === null ? null : before - 1;
  if (rounds !== null)
    results.push({ code: rounds > 0 ? "foot.rounds" : "foot.emptied", values: { rounds, weapon: weapon.name } });

  const modifiers = dms.map(({ name, value }): Modifier => ({
    source: "named",
    applies: "attack",
    value,
    values: { name },
  }));
  const throws: Throw[] = [
    { ...thrown, label: "attack", outcome: damage ? "hit" : "miss", values: { target: TASK_TARGET } },
  ];
  if (damage) {
    modifiers.push(...modifier("named", "damage", weapon.bonus, { name: weapon.name }));
    modifiers.push(...modifier("effect", "damage", effect));
    throws.push({ ...damage, label: "wound", outcome: "armor", values: { armor: target.armor } });
  }
  const values = { name: attacker.name, target: target.name, weapon: weapon.name };
  const heading: Told = distance
    ? { code: "foot.attackAt", values: { ...values, away: lengthWord(distance) } }
    : { code: "foot.attack", values };
  return { event: { ...heading, modifiers, throws, results }, scores, rounds };
}
