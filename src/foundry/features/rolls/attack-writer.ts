// The writer's half of a fight on foot. It takes only names and choices from the sender, and works out the rest.
import { orRefuse, refuse } from "../../../battle/state/refused.ts";
import { makeAttack } from "../../../rules/character/attack.ts";
import { roundsLeft } from "../../../rules/character/weapon.ts";
import { cardPost } from "../../documents/cards/post.ts";
import { fighterOf, isDownActor, roundsWrites, woundWrites } from "../../documents/characters/fighter.ts";
import { documentAt } from "../../documents/writes/apply.ts";
import { sourceOf } from "../../platform/casts.ts";
import { tableDice } from "../../platform/dice.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { commitCard, isDone } from "../../session/cards.ts";
import { attackOf, type Choices } from "./aim.ts";
import { damageCard, FOR_ALL, type DamageOrder } from "./rolled-damage.ts";

function ownWeapon(uuid: string, { user }: Sender): Item.Implementation {
  const item = documentAt(uuid);
  if (!(item instanceof Item) || !item.actor) refuse("foot.noWeapon");
  if (!item.actor.testUserPermission(user, "OWNER")) refuse("foot.notYours", { name: item.actor.name });
  return item;
}

export async function attack(
  { weapon, target, choices }: { weapon: string; target: string; choices: Choices },
  sender: Sender,
): Promise<void> {
  if (isDone(sender)) return;
  const [item, token] = [ownWeapon(weapon, sender), documentAt(target)];
  if (!(token instanceof TokenDocument) || !token.actor || (token.hidden && !sender.user.isGM)) refuse("foot.noTarget");
  const aimed = attackOf(item, token, choices) ?? refuse("foot.noWeapon");
  const made = orRefuse(makeAttack({ ...aimed, target: aimed.target ?? refuse("foot.noTarget") }, tableDice()));
  const writes = [...woundWrites(token.actor, made.scores), ...roundsWrites(item, made.rounds)];
  await commitCard(cardPost(sender, aimed.attacker.name, { events: [{ ...made.event, ...FOR_ALL }], writes }));
}

export async function reload(uuid: string, sender: Sender): Promise<void> {
  if (isDone(sender)) return;
  const item = ownWeapon(uuid, sender);
  const { weapon } = sourceOf(item, "gear") ?? refuse("foot.noWeapon");
  const { name } = fighterOf(item.actor) ?? refuse("foot.noWeapon");
  const { magazine } = weapon;
  if (isDownActor(item.actor)) refuse("foot.down", { name });
  if ((roundsLeft(weapon) ?? 0) === magazine) refuse("foot.full", { weapon: item.name });
  const event = { code: "foot.reloaded", values: { name, weapon: item.name, rounds: magazine }, ...FOR_ALL } as const;
  await commitCard(cardPost(sender, name, { events: [event], writes: roundsWrites(item, magazine) }));
}

export async function applyDamage(order: DamageOrder, sender: Sender): Promise<void> {
  if (!isDone(sender)) await commitCard(damageCard(order, sender));
}
