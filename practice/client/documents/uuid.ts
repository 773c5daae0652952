import type { Data } from "../../shared/data.ts";
import { parseUuid, type Step } from "../../shared/store.ts";
import { game } from "../core/state.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";

function descend(root: Document | undefined, steps: Step[]): Document | null {
  const child = (parent: Document | null, { type, id }: Step): Document | null => {
    if (parent?.documentName !== "Token") return parent?.getEmbeddedDocument(type, id) ?? null;
    const token = parent as TokenDocument;
    // A token's own actor is gone once the token is linked (foundryvtt/foundryvtt#13757).
    if (token.actorLink) throw new Error(`${token.uuid} is linked, so it has no actor of its own.`);
    return token.actor;
  };
  return steps.reduce(child, root ?? null);
}

/** The document at a UUID, whether or not this client has asked its pack for it. */
export function resolveUuid(uuid: string | null | undefined): Document | null {
  const { pack, steps } = parseUuid(uuid ?? "");
  const [root, ...rest] = steps;
  if (!root) return null;
  if (pack && root.type === "Folder") return game.packs.get(pack)?.folders.get(root.id) ?? null;
  return descend(pack ? game.packs.get(pack)?.load(root.id) : game.collections.get(root.type)?.get(root.id), rest);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  return resolveUuid(uuid);
}

/** For a compendium this gives only the index entry, as Foundry does once its cache has expired (types: `fromUuidSync`). */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { pack, steps } = parseUuid(uuid ?? "");
  if (!pack || steps[0]?.type === "Folder") return resolveUuid(uuid);
  if (steps.length === 1) return game.packs.get(pack)?.index.get(steps[0]?.id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot resolve ${uuid}, which is embedded in a compendium document.`);
  return null;
}
