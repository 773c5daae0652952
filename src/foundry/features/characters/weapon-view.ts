// A weapon's odds, rounds and buttons, as the sheet and the bar both show them.
import { planAttack } from "../../../rules/character/attack.ts";
import { lengthWord } from "../../../rules/character/distance.ts";
import { taskChance, taskDms } from "../../../rules/character/task.ts";
import { roundsLeft, type PersonalWeapon } from "../../../rules/character/weapon.ts";
import { isRefusal } from "../../../rules/words.ts";
import { isDownActor } from "../../documents/characters/fighter.ts";
import { idOf } from "../../platform/casts.ts";
import { listText, percent, refusalText, signedText, t, valueText } from "../../platform/words/words.ts";
import { attackOf, targetFor, weaponMeant } from "../rolls/aim.ts";

/** What the partial `character/attack` takes. */
export interface WeaponView {
  readonly id: string;
  readonly name: string;
  readonly damage: string;
  readonly rounds: string | null;
  readonly mayReload: boolean;
  readonly isEmpty: boolean;
  /** The target and how far off it is, or `null` with none. */
  readonly target: string | null;
  /** There is a target, and it is still standing. */
  readonly isAimed: boolean;
  /** The chance to hit, or `null` if the attack is refused. */
  readonly chance: string | null;
  /** The DMs behind that chance, or the refusal. */
  readonly why: string;
}

function damageText({ dice, bonus }: PersonalWeapon): string {
  return t("character.damage", { damage: `${dice}D${bonus ? signedText(bonus) : ""}` });
}

/** `null` for gear that is no weapon. */
export function weaponView(given: Item.Implementation): WeaponView | null {
  const item = weaponMeant(given) ?? given;
  const token = targetFor(item.actor);
  const attack = attackOf(item, token);
  if (!attack) return null;
  const { attacker, weapon, target, distance } = attack;
  const [task, rounds] = [planAttack(attack), roundsLeft(weapon)];
  const dms = isRefusal(task) ? [] : taskDms(attacker.scores, task);
  const told = dms.map(({ name, value }) => `${valueText(name)} ${signedText(value)}`);
  const where =
    target && (distance ? t("foot.targetAt", { name: target.name, away: lengthWord(distance) }) : target.name);
  const isDown = isDownActor(token?.actor);
  return {
    id: idOf(item),
    name: item.name,
    damage: damageText(weapon),
    rounds: rounds === null ? null : t(rounds > 0 ? "foot.rounds" : "foot.empty", { rounds, most: weapon.magazine }),
    mayReload: rounds !== null && rounds < weapon.magazine && !isDownActor(item.actor),
    isEmpty: rounds === 0,
    target: where && isDown ? t("foot.targetDown", { target: where }) : where,
    isAimed: target !== null && !isDown,
    chance: isRefusal(task) ? null : percent(taskChance(dms)),
    why: isRefusal(task) ? refusalText(task) : listText(told, "unit"),
  };
}
