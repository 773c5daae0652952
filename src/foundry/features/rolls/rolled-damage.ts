// Damage that was rolled with no target or no GM. The card that applies it names the roll, and so marks it as used:
// nobody but its author and the GM could write that on the roll's own card.
import { refuse } from "../../../battle/state/refused.ts";
import { struck } from "../../../rules/character/attack.ts";
import { cardOf } from "../../documents/cards/card.ts";
import { cardPost, type CardPost } from "../../documents/cards/post.ts";
import { fighterOf, woundWrites } from "../../documents/characters/fighter.ts";
import { characterAt } from "../../documents/ships/crew.ts";
import type { Sender } from "../../platform/relay/requests.ts";

/** What an event has when there is no battle. */
export const FOR_ALL = { turn: 0, audience: "all" } as const;
export const APPLY_BUTTON = ".vb-task-card [data-damage]";
export const MAX_WOUND = 999;

export interface DamageOrder {
  readonly message: string;
  readonly victims: readonly string[];
}

/** The ids of the rolls whose damage has been applied, and not undone. */
export function appliedRolls(): Set<unknown> {
  const events = game.messages.contents.flatMap((message) => {
    const stored = cardOf(message);
    return stored && stored.status !== "undone" ? stored.card.events.slice(0, 1) : [];
  });
  return new Set(events.flatMap(({ code, values }) => (code === "foot.applied" ? [values.roll] : [])));
}

function damageOn(messageId: string): number {
  const { content } = game.messages.get(messageId) ?? refuse("noSuchCard");
  const button = new DOMParser().parseFromString(content, "text/html").querySelector<HTMLElement>(APPLY_BUTTON);
  const damage = Number(button?.dataset.damage);
  return Number.isInteger(damage) && damage >= 0 ? Math.min(damage, MAX_WOUND) : refuse("noSuchCard");
}

export function damageCard({ message, victims }: DamageOrder, sender: Sender): CardPost {
  const damage = damageOn(message);
  if (appliedRolls().has(message)) refuse("foot.applied");
  const blows = [...new Set(victims)].map((uuid) => {
    const actor = characterAt(uuid) ?? refuse("foot.noTarget");
    const fighter = fighterOf(actor) ?? refuse("foot.noTarget");
    if (!actor.testUserPermission(sender.user, "OWNER")) refuse("foot.notYourVictim", { name: fighter.name });
    const { scores, results } = struck(fighter, damage);
    return { results, writes: woundWrites(actor, scores) };
  });
  if (blows.length === 0) refuse("foot.noTarget");
  const results = blows.flatMap((blow) => blow.results);
  return cardPost(sender, sender.user.name, {
    events: [{ code: "foot.applied", values: { damage, roll: message }, results, ...FOR_ALL }],
    writes: blows.flatMap((blow) => blow.writes),
  });
}
