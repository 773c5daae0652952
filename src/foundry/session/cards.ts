// Outside a battle the card is what is stored first: it holds the writes, for a reload and for undo.
import { ID } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import type { Result } from "../../rules/words.ts";
import { cardOf, writesOf, type Card } from "../documents/cards/card.ts";
import { postCard, type CardPost } from "../documents/cards/post.ts";
import {
  applyWrites,
  documentAt,
  editedSince,
  noLongerAsWritten,
  refuseNewer,
  reversed,
} from "../documents/writes/apply.ts";
import { isTimeWrite } from "../documents/writes/time-writes.ts";
import { actorOf, type Write } from "../documents/writes/write.ts";
import { updateDocument } from "../platform/casts.ts";
import { requireGm, type Sender } from "../platform/relay/requests.ts";
import { assertWriter, defineRequest } from "../platform/relay/this-tab.ts";
import { semicolonListText } from "../platform/words/words.ts";
import { tellOfEdits } from "./battle/send.ts";
import { shipActorAt } from "./battle/stage.ts";
import { isFighting } from "./battle/stored.ts";
import { isInEncounter } from "./encounter.ts";

const PLACE = "system.voyage.at";
const ROUTE = "system.voyage.route";
const CLOCK = "system.voyage.clock";

async function settleCard(message: ChatMessage.Implementation | undefined): Promise<void> {
  const stored = cardOf(message);
  if (!message || !stored || stored.settled) return;
  const writes = writesOf(stored.card);
  assertWriter();
  await applyWrites(stored.status === "undone" ? reversed(writes) : writes);
  await updateDocument(message, { "system.settled": true });
}

export async function settleCards(): Promise<void> {
  for (const message of game.messages.contents) await settleCard(message);
}

/** The card has the request's id, so an earlier writer's work is known by it. */
export function isDone({ requestId }: Sender): boolean {
  return game.messages.has(requestId);
}

/** For the writer: posts the card, and then makes its writes. */
export async function commitCard(post: CardPost): Promise<void> {
  refuseNewer(writesOf(post.card));
  await postCard(post);
  await settleCard(game.messages.get(post.id));
}

/** The cards that are not undone, oldest first. */
function standingCards(): { message: ChatMessage.Implementation; card: Card }[] {
  return game.messages.contents
    .toSorted((a, b) => a.timestamp - b.timestamp)
    .flatMap((message) => {
      const stored = cardOf(message);
      return stored && stored.status !== "undone" ? [{ message, card: stored.card }] : [];
    });
}

function placeOf({ uuid, path }: Write): string {
  return `${uuid} ${path}`;
}

/** The last dealing that changed this actor, while its card is in the chat. */
export function lastCardOf(uuid: string): { message: ChatMessage.Implementation; card: Card } | undefined {
  return standingCards().findLast(({ card }) => card.writes?.some((write) => actorOf(write) === uuid));
}

/**
 * Whether a later card has changed the same value or, of two that are undone whole, the same actor. A ship that has
 * caught up with the date since holds it, too.
 */
function isOverwritten(message: ChatMessage.Implementation, card: Card): boolean {
  const cards = standingCards();
  const [places, actors] = [new Set(writesOf(card).map(placeOf)), new Set(card.writes?.map(actorOf))];
  const movesDate = writesOf(card).some(isTimeWrite);
  return cards
    .slice(cards.findIndex((each) => each.message === message) + 1)
    .some(
      ({ card: later }) =>
        writesOf(later).some((write) => places.has(placeOf(write)) || (movesDate && write.path === CLOCK)) ||
        later.writes?.some((write) => actors.has(actorOf(write))),
    );
}

function isToDeletedActor(write: Write): boolean {
  return /(^|\.)Actor\.\w+$/.test(actorOf(write)) && !documentAt(actorOf(write));
}

function fightingAmong(uuids: readonly (string | null | undefined)[]): Actor.Implementation | undefined {
  return uuids.flatMap((uuid) => shipActorAt(uuid) ?? []).find(isFighting);
}

/** To take back half of a dealing would make or lose credits. */
function refuseUnlessWhole(writes: readonly Write[]): void {
  const fighting = fightingAmong(writes.map(actorOf));
  if (fighting) refuse("books.inBattle", { ship: fighting.name });
  if (writes.some(isToDeletedActor)) refuse("undoDeleted");
  const meeting = writes.flatMap(({ uuid, path }) => (path === PLACE && shipActorAt(uuid)) || []).find(isInEncounter);
  if (meeting) refuse("voyage.inEncounter", { ship: meeting.name });
  const changed = noLongerAsWritten(writes);
  if (changed.length > 0) refuse("undoEdited", { values: semicolonListText(changed) });
}

export const askUndoCard = defineRequest("undoCard", ID, async (messageId, sender) => {
  requireGm(sender);
  const message = game.messages.get(messageId) ?? refuse("noSuchCard");
  const { card, status } = cardOf(message) ?? refuse("noSuchCard");
  if (status === "followed") refuse("undoLaterFirst");
  if (status === "undone" || !(card.outOfBattle ?? card.writes)) return [];
  if (isOverwritten(message, card)) refuse("undoNewerFirst");
  // A route that has been plotted since is left as it is, and stands in nobody's way.
  const guarded = writesOf(card).filter(({ path }) => path !== ROUTE);
  const edited = editedSince(reversed(guarded));
  const { ship, target } = card.outOfBattle?.parties ?? {};
  if (edited.length > 0 && fightingAmong([ship, target])) refuse("undoNewerFirst");
  if (card.writes) refuseUnlessWhole(guarded);
  await updateDocument(message, { "system.status": "undone", "system.settled": false, "system.left": edited });
  await settleCard(message);
  return edited;
});

export async function undoCard(messageId: string): Promise<Result<unknown>> {
  return tellOfEdits(await askUndoCard(messageId));
}
