// Puts an imported ship or character in the place of one that is here.
import { isOwnArt } from "../../../exchange/art.ts";
import { changesToFollow, replacementOf } from "../../../exchange/foundry-data/replacement.ts";
import type { ActorData } from "../../../exchange/foundry-data/to-documents.ts";
import { copiesOf } from "../../documents/ships/copies.ts";
import { createDocuments, idOf, updateDocument } from "../../platform/casts.ts";
import { isFighting } from "../../session/battle/stored.ts";
import { isImportedArt } from "./token-art.ts";

/** A stock picture replaces none, and none replaces a picture that the user chose. */
function pictureAfter(mine: string | null | undefined, theirs: string): string {
  if (!mine) return theirs;
  return !isOwnArt(theirs) && (isOwnArt(mine) || isImportedArt(mine)) ? theirs : mine;
}

/** The names of the world's Actors with these ids that are in a battle, themselves or as an unlinked token. */
export function fightingAmong(ids: readonly string[]): string[] {
  const actors = [...new Set(ids)].flatMap((id) => game.actors.get(id) ?? []);
  return actors.filter((actor) => [actor, ...copiesOf(actor)].some(isFighting)).map(({ name }) => name);
}

/** Without this, a token would keep a mount that the design has lost, or its old weapons, because it was once hit. */
async function refitCopies(actor: Actor.Implementation, before: ReadonlyMap<string | null, unknown>): Promise<void> {
  for (const copy of copiesOf(actor)) {
    for (const item of copy.items.filter(({ id }) => before.has(id))) {
      const after = actor.items.get(idOf(item));
      const changes = after ? changesToFollow(item.toObject(), before.get(item.id), after.toObject()) : null;
      if (!changes) await item.delete();
      else if (Object.keys(changes).length > 0) await updateDocument(item, changes);
    }
  }
}

/** The Actor stays, so its tokens, owners, folder and books do. Items are deleted last, when their notes are safe. */
export async function replaceActor(actor: Actor.Implementation, data: ActorData): Promise<void> {
  const { system, updated, added, removed } = replacementOf(actor.toObject(), data);
  const before = new Map(actor.items.map((item) => [item.id, item.toObject()]));
  const items = added.map((item) => ({ ...item }));
  await createDocuments(Item.implementation, items, { parent: actor, keepId: true });
  await actor.updateEmbeddedDocuments("Item", updated);
  await updateDocument(actor, {
    img: pictureAfter(actor.img, data.img),
    "prototypeToken.texture.src": pictureAfter(actor.prototypeToken.texture.src, data.prototypeToken.texture.src),
    system,
  });
  await actor.deleteEmbeddedDocuments("Item", removed);
  await refitCopies(actor, before);
}
