// An NPC's tokens are numbered copies with wounds of their own. A player's character is one of a kind.
import { copiesOf, isPattern, makeOneOfAKind } from "../../documents/ships/copies.ts";
import { numbered } from "../../documents/ships/namesakes.ts";
import { onHook, sourceOf, updateDocument, updateSource, type Data } from "../../platform/casts.ts";
import { inBackground } from "../../platform/relay/this-tab.ts";
import { notify, t } from "../../platform/words/words.ts";

/** One with several tokens is a squad that the player runs, and stays as it is. */
async function linkGiven(actor: Actor.Implementation): Promise<void> {
  const [copy, other] = isPattern(actor) ? copiesOf(actor) : [];
  if (actor.prototypeToken.actorLink) return;
  if (other) return notify("info", t("foot.squad", { name: actor.name }));
  await (copy ? makeOneOfAKind(copy) : updateDocument(actor, { "prototypeToken.actorLink": true }));
  notify("info", t("pattern.nowUnique", { ship: actor.name }));
}

function numberToken(token: TokenDocument.Implementation): void {
  if (token.actorLink || !sourceOf(token.baseActor, "character")) return;
  const [name] = numbered(
    [token.name],
    token.parent?.tokens.map((each) => each.name),
  );
  if (name !== token.name) updateSource(token, { name });
}

export function registerLinking(): void {
  onHook("updateActor", (actor: Actor.Implementation, changes: Data) => {
    const isGiven = ("ownership" in changes || "==ownership" in changes) && actor.hasPlayerOwner;
    if (isGiven && sourceOf(actor, "character") && !actor.isToken && !actor.pack) inBackground(() => linkGiven(actor));
  });
  onHook("preCreateActor", (actor: Actor.Implementation) => {
    if (!game.user.isGM && sourceOf(actor, "character")) updateSource(actor, { prototypeToken: { actorLink: true } });
  });
  onHook("preCreateToken", numberToken);
}
