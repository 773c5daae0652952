// Puts an imported ship or character in the place of one that is here.
import { isOwnArt } from "../../../exchange/art.ts";
import { replacementOf } from "../../../exchange/foundry-data/replacement.ts";
import type { ActorData } from "../../../exchange/foundry-data/to-documents.ts";
import { createItems, updateDocument } from "../../platform/casts.ts";
import { isImportedArt } from "./token-art.ts";

/** A stock picture replaces none, and none replaces a picture that the user chose. */
function pictureAfter(mine: string | null | undefined, theirs: string): string {
  if (!mine) return theirs;
  return !isOwnArt(theirs) && (isOwnArt(mine) || isImportedArt(mine)) ? theirs : mine;
}

/** The Actor stays, so its tokens, owners, folder and account do. Items are deleted last, when their notes are safe. */
export async function replaceActor(actor: Actor.Implementation, data: ActorData): Promise<void> {
  const { system, updated, added, removed } = replacementOf(actor.toObject(), data);
  const items = added.map((item) => ({ ...item }));
  await createItems(actor, items);
  await actor.updateEmbeddedDocuments("Item", updated);
  await updateDocument(actor, {
    img: pictureAfter(actor.img, data.img),
    "prototypeToken.texture.src": pictureAfter(actor.prototypeToken.texture.src, data.prototypeToken.texture.src),
    system,
  });
  await actor.deleteEmbeddedDocuments("Item", removed);
}
