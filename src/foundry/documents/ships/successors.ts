// An unlinked ship lives inside its token. Its successor is an actor of the world that takes its place, and its UUID's.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { createDocument, type Data } from "../../platform/casts.ts";
import { isPirate } from "./spoils.ts";

/** That of the token, within the UUID of its own actor or of an item of that. */
function tokenUuidIn(uuid: string): string | undefined {
  return /^(Scene\.\w+\.Token\.\w+)\.Actor\./.exec(uuid)?.[1];
}

export function successorOf(tokenUuid: string | undefined): Actor.Implementation | undefined {
  if (!tokenUuid) return undefined;
  const follows = (actor: Actor.Implementation): boolean =>
    foundry.utils.getProperty(actor.flags, `${SYSTEM_ID}.succeeds`) === `${tokenUuid} ${actor.id}`;
  return game.actors.find(follows);
}

/** Safe to repeat. The flag holds the actor's own id too, so that a duplicate of it is no successor. */
export async function createSuccessor(
  copy: Actor.Implementation,
  changes: Data,
): Promise<Actor.Implementation | undefined> {
  const token = tokenUuidIn(copy.uuid);
  if (!token || successorOf(token)) return successorOf(token);
  const _id = foundry.utils.randomID();
  const own = { ...changes, _id, flags: { [SYSTEM_ID]: { succeeds: `${token} ${_id}`, pirate: isPirate(copy) } } };
  const data = foundry.utils.mergeObject(copy.toObject(), own, { inplace: false });
  await createDocument(Actor.implementation, data, { keepId: true });
  return successorOf(token);
}
