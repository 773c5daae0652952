// What a click on a weapon does. With a target the writer rolls and applies it. With none, or no GM, this tab only rolls.
import { planAttack } from "../../../rules/character/attack.ts";
import { lengthWord } from "../../../rules/character/distance.ts";
import { roundsLeft } from "../../../rules/character/weapon.ts";
import { isRefusal, refusal, type Result } from "../../../rules/words.ts";
import { roundsWrites } from "../../documents/characters/fighter.ts";
import { applyWrites } from "../../documents/writes/apply.ts";
import { sourceOf } from "../../platform/casts.ts";
import { isWriterOnline, showRefusal } from "../../platform/relay/this-tab.ts";
import { t } from "../../platform/words/words.ts";
import { attackOf, targetFor, weaponMeant, type Choices } from "./aim.ts";
import { askAttack, askReload } from "./attack-requests.ts";
import { rollTask, type Attempt } from "./task-roll.ts";
import { TaskWindow } from "./task-window.ts";

type Target = TokenDocument.Implementation | null;

function attemptAt(item: Item.Implementation, token: Target, choices?: Choices): Result<Attempt> {
  const attack = attackOf(item, token, choices);
  if (!attack || !item.actor) return refusal("foot.noWeapon");
  if (!item.actor.isOwner) return refusal("foot.notYours", { name: attack.attacker.name });
  const task = planAttack(attack);
  if (isRefusal(task)) return task;
  const { attacker, weapon, target, distance } = attack;
  const attempt = { actor: item.actor, scores: attacker.scores, title: item.name, task, weapon };
  if (!target || !token?.actor) return attempt;
  const where = distance ? t("foot.targetAt", { name: target.name, away: lengthWord(distance) }) : target.name;
  return { ...attempt, target: { uuid: token.actor.uuid, name: target.name, where } };
}

async function rollAttack(item: Item.Implementation, token: Target, choices: Choices = {}): Promise<unknown> {
  const attempt = attemptAt(item, token, choices);
  if (isRefusal(attempt)) return showRefusal(attempt);
  if (token && isWriterOnline()) return askAttack({ weapon: item.uuid, target: token.uuid, choices });
  const rounds = attempt.weapon && roundsLeft(attempt.weapon);
  if (rounds) await applyWrites(roundsWrites(item, rounds - 1));
  return rollTask(attempt);
}

/** With nothing to hit and no round to spend, it does not matter which copy of a pattern rolls. */
function wielded(item: Item.Implementation): Result<Item.Implementation> {
  const isHarmless = !targetFor(item.actor) && sourceOf(item, "gear")?.weapon.magazine === 0;
  return weaponMeant(item) ?? (isHarmless ? item : refusal("foot.whichCopy", { name: item.actor?.name ?? "" }));
}

/** Left out, `dialog` is whether there is no target. */
export async function attackWith(given: Item.Implementation, dialog?: boolean): Promise<unknown> {
  const item = wielded(given);
  if (isRefusal(item)) return showRefusal(item);
  const token = targetFor(item.actor);
  if (!(dialog ?? !token)) return rollAttack(item, token);
  const attempt = attemptAt(item, token);
  if (isRefusal(attempt)) return showRefusal(attempt);
  return new TaskWindow(attempt, ({ task: { difficulty, characteristic, dm, cover = "none" } }) =>
    rollAttack(item, token, { difficulty, characteristic, dm, cover }),
  ).render({ force: true });
}

export async function reloadWeapon(given: Item.Implementation): Promise<unknown> {
  const item = wielded(given);
  if (isRefusal(item)) return showRefusal(item);
  if (isWriterOnline()) return askReload(item.uuid);
  return applyWrites(roundsWrites(item, sourceOf(item, "gear")?.weapon.magazine ?? null));
}
