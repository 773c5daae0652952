// A character at a station is one person, so their tokens must share their sheet.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { createDocuments, updateDocument, type Data } from "../../platform/casts.ts";
import { copiesOf } from "../ships/copies.ts";
import { numbered } from "../ships/namesakes.ts";

const OPPONENTS = `Compendium.${SYSTEM_ID}.opponents.`;

/** Whether it stands for a role that many fill, such as a marine. */
function isRole(actor: Actor.Implementation): boolean {
  return (
    Boolean(actor.pack) || copiesOf(actor).length > 0 || Boolean(actor._stats.compendiumSource?.startsWith(OPPONENTS))
  );
}

/**
 * The linked character who serves in an unlinked one's place: a new one for a role, and otherwise that one itself.
 * A user who may make neither change gets the actor as it is.
 */
export async function hired(actor: Actor.Implementation): Promise<Actor.Implementation> {
  if (actor.isToken || actor.prototypeToken.actorLink) return actor;
  if (!isRole(actor)) {
    if (actor.isOwner) await updateDocument(actor, { "prototypeToken.actorLink": true });
    return actor;
  }
  if (!game.user.can("ACTOR_CREATE")) return actor;
  const [name] = numbered(
    [actor.name],
    game.actors.map((each) => each.name),
  );
  const { type, img, system, items, prototypeToken } = actor.toObject();
  const data: Data = { name, type, img, system, items, prototypeToken: { ...prototypeToken, name, actorLink: true } };
  const [hand] = await createDocuments<Actor.Implementation>(Actor.implementation, [data]);
  return hand ?? actor;
}
