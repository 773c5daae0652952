// Which ship is meant when somebody acts for a pattern: an actor whose tokens are all unlinked copies of it.
import { refusal, type Refusal } from "../../rules/words.ts";
import { copiesOf, isPattern, makeOneOfAKind } from "../documents/ships/copies.ts";
import { isShip } from "../documents/ships/ship-of.ts";
import { onHook, updateDocument, type Data } from "../platform/casts.ts";
import { inBackground } from "../platform/relay/this-tab.ts";
import { notify, t } from "../platform/words/words.ts";
import { placeOf } from "./battle/client.ts";
import { isFighting } from "./battle/stored.ts";

/** The copies that this user may know of. */
export function knownCopies(pattern: Actor.Implementation): Actor.Implementation[] {
  return copiesOf(pattern).filter((copy) => game.user.isGM || copy.token?.hidden === false || placeOf(copy));
}

/** The copies that act in place of a pattern: those in a battle, else those on the viewed scene, else all. */
export function copiesInPlay(actor: Actor.Implementation): Actor.Implementation[] {
  if (!isPattern(actor) || isFighting(actor)) return [];
  const all = copiesOf(actor);
  const here = all.filter(({ token }) => token?.parent === game.scenes.viewed);
  return [all.filter(isFighting), here].find((copies) => copies.length > 0) ?? all;
}

/** For a pattern, its one copy in play or the one that is selected. With several and none selected, `null`. */
export function shipMeant(actor: Actor.Implementation): Actor.Implementation | null {
  const copies = copiesInPlay(actor);
  if (copies.length === 0) return actor;
  const [only, other] = copies.length === 1 ? copies : copies.filter(({ token }) => token?.object?.controlled);
  return only && !other ? only : null;
}

export function patternRefusal({ name }: Actor.Implementation): Refusal {
  return refusal("isPattern", { ship: name });
}

async function makeGivenShipUnique(actor: Actor.Implementation): Promise<void> {
  if (actor.prototypeToken.actorLink) return;
  const [copy, other] = isPattern(actor) ? copiesOf(actor) : [];
  if (copy && (other || isFighting(copy))) return notify("warn", t("pattern.given", { ship: actor.name }));
  await (copy ? makeOneOfAKind(copy) : updateDocument(actor, { "prototypeToken.actorLink": true }));
  notify("info", t("pattern.nowUnique", { ship: actor.name }));
}

/** A player looks for their ship in the Actors tab, so one that is given to a player becomes one of a kind. */
export function registerGivenShips(): void {
  onHook("updateActor", (actor: Actor.Implementation, changes: Data) => {
    const isGiven = ("ownership" in changes || "==ownership" in changes) && actor.hasPlayerOwner;
    if (isGiven && isShip(actor) && !actor.isToken && !actor.pack) inBackground(() => makeGivenShipUnique(actor));
  });
}
