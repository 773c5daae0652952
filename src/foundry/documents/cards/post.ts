import { isSummary } from "../../../autopilot/summary.ts";
import { createDocument, idOf } from "../../platform/casts.ts";
import { rollJson } from "../../platform/dice.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { decisionText, eventText } from "../../platform/words/events.ts";
import { paragraph, withoutEnrichers } from "../../platform/words/markup.ts";
import { CARD_TYPE, cardData, writesOf, type Card } from "./card.ts";

const EVENTS_KEPT = 200;
/** Dice modules animate every Roll of a message. The card itself lists all the dice. */
const ROLLS_KEPT = 30;
/** Enough for the autopilot to be heard rolling. */
const SUMMARY_ROLLS_KEPT = 4;

/** A card that is yet to be posted. Plain JSON, with its id chosen beforehand so that it is posted once. */
export interface CardPost {
  readonly id: string;
  readonly alias: string;
  readonly whisper: readonly string[];
  readonly blind: boolean;
  readonly card: Card;
}

/** The writer is the author, so that no player can edit the card. Who sees it follows the sender's roll mode. */
export function cardPost({ user, rollMode, requestId }: Sender, alias: string, card: Card): CardPost {
  const gms = game.users.filter(({ isGM }) => isGM).map(idOf);
  const whisper = { public: [], gm: [...new Set([...gms, idOf(user)])], blind: gms, self: [idOf(user)] }[rollMode];
  const omitted = card.events.length - EVENTS_KEPT;
  const kept = omitted > 0 ? { ...card, events: card.events.slice(omitted), omitted } : card;
  return { id: requestId, alias, whisper, blind: rollMode === "blind", card: kept };
}

/** For chat exports and previews. */
function plainContent({ events, battle }: Card): string {
  const lines = [...events.slice(0, 5).map(eventText), ...(battle?.asked ?? []).slice(0, 5).map(decisionText)];
  return withoutEnrichers(`<div>${lines.map(paragraph).join("")}</div>`);
}

export async function postCard({ id, alias, whisper, blind, card }: CardPost): Promise<void> {
  if (game.messages.has(id)) return;
  const throws = card.events.flatMap((event) => event.throws ?? []).filter(({ faces }) => faces.length > 0);
  const rolls = throws.slice(0, isSummary(card.events[0]) ? SUMMARY_ROLLS_KEPT : ROLLS_KEPT).map(rollJson);
  const message = {
    _id: id,
    type: CARD_TYPE,
    speaker: { alias },
    content: plainContent(card),
    whisper,
    blind,
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    system: { data: JSON.stringify(cardData(card)), settled: writesOf(card).length === 0 },
  };
  await createDocument(ChatMessage.implementation, message, { keepId: true });
}
