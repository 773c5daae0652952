// An unlinked token is a copy of its actor, with damage of its own. That actor is then only the pattern of its copies.
import { mapValues } from "../../../rules/numbers.ts";
import { createDocument, idOf, sourceOf, updateDocument } from "../../platform/casts.ts";
import { numbered } from "./namesakes.ts";
import { isShip, shipOf } from "./ship-of.ts";
import { actorsInside } from "./token-actors.ts";

/** On every scene. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return actor.pack
    ? []
    : game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
}

/** The actors of its unlinked tokens. Each shares with it whatever has not changed on the copy. */
export function copiesOf(actor: Actor.Implementation): Actor.Implementation[] {
  return actor.isToken ? [] : actorsInside(tokensOf(actor));
}

export function isPattern(actor: Actor.Implementation): boolean {
  if (actor.isToken || actor.prototypeToken.actorLink) return false;
  const tokens = tokensOf(actor);
  return tokens.length > 0 && !tokens.some(({ actorLink }) => actorLink);
}

/** Stores a copy's whole state in its token, so that later changes to its actor no longer reach it. */
export async function detach(copy: Actor.Implementation): Promise<void> {
  for (const document of [copy, ...copy.itemTypes.mount, ...copy.itemTypes.cargo]) {
    await updateDocument(document, { system: document.toObject().system }, { diff: false });
  }
}

async function copyItems(from: Actor.Implementation, to: Actor.Implementation): Promise<void> {
  for (const item of to.items.filter((each) => !from.items.has(idOf(each)))) await item.delete();
  for (const item of from.items.contents) {
    const [data, known] = [item.toObject(), to.items.get(idOf(item))];
    const { name, img, sort, system } = data;
    // An update merges, and would keep any line that only the pattern's page has.
    const lines = sourceOf(known, "ledgerPage")?.lines;
    if (lines)
      Object.assign(system, { lines: { ...mapValues(lines, () => ""), ...sourceOf(item, "ledgerPage")?.lines } });
    if (known) await updateDocument(known, { name, img, sort, system });
    else await createDocument(Item.implementation, data, { parent: to, keepId: true });
  }
}

/**
 * Links a copy's token to an actor that is as the copy was: its pattern if it is the only copy, and otherwise a new one.
 * The token is changed last, so nothing is lost if this is cut off.
 */
export async function makeOneOfAKind(copy: Actor.Implementation): Promise<void> {
  const { token } = copy;
  const pattern = token?.baseActor;
  if (!token || !pattern) return;
  const isOnly = tokensOf(pattern).length === 1;
  const [name = pattern.name] = numbered(
    [isShip(copy) ? shipOf(copy).name : token.name],
    isOnly ? [] : game.actors.map((each) => each.name),
  );
  const { img, system, items } = copy.toObject();
  const prototypeToken = { ...pattern.toObject().prototypeToken, name, actorLink: true };
  const actorId = isOnly ? idOf(pattern) : foundry.utils.randomID();
  if (isOnly) {
    await copyItems(copy, pattern);
    await updateDocument(pattern, { name, img, system, prototypeToken });
  } else {
    const data = { ...pattern.toObject(), _id: actorId, name, img, system, items, prototypeToken };
    await createDocument(Actor.implementation, data, { keepId: true });
  }
  await updateDocument(token, { name, actorId, actorLink: true });
}
