// An actor's tokens go by its name, unless they have been given names of their own.
import { onHook, updateDocument, type Data } from "../../platform/casts.ts";
import { tokensOf } from "./copies.ts";

/** `null` for a name of its own. A numbered copy keeps its number. */
function followingName(name: string, was: string, now: string): string | null {
  const number = name.slice(was.length);
  return name.startsWith(was) && /^( \d+)?$/.test(number) ? now + number : null;
}

async function renameTokens(actor: Actor.Implementation, was: string): Promise<void> {
  for (const token of tokensOf(actor)) {
    const name = actor.isToken ? actor.name : followingName(token.name, was, actor.name);
    if (name && name !== token.name && token.isOwner) await updateDocument(token, { name });
  }
}

export function registerRenaming(): void {
  onHook("preUpdateActor", (actor: Actor.Implementation, changes: Data, options: Data) => {
    const { name } = changes;
    if (typeof name !== "string" || name === actor.name) return;
    // The hook that follows the update no longer knows the old name.
    Object.assign(options, { vbFormerName: actor.name });
    const isNamedToo = foundry.utils.getProperty(changes, "prototypeToken.name") !== undefined;
    if (actor.isToken || isNamedToo || actor.prototypeToken.name !== actor.name) return;
    foundry.utils.mergeObject(changes, { prototypeToken: { name } });
  });
  onHook("updateActor", (actor: Actor.Implementation, _changes: Data, { vbFormerName }: Data, userId: string) => {
    if (typeof vbFormerName === "string" && userId === game.user.id) void renameTokens(actor, vbFormerName);
  });
}
