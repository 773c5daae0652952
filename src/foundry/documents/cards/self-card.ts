// The writer is the author of a player's "Self" card too, and Foundry shows an author their own whisper.
import { idOf, onHook, systemOf } from "../../platform/casts.ts";
import { t } from "../../platform/words/words.ts";
import { CARD_TYPE } from "./card.ts";

/** A GM gets such a card without its events or dice, since it may hold a decision of theirs, and they may undo it. */
export function isOthersSelfCard(message: ChatMessage.Implementation): boolean {
  const { whisper, author } = message;
  const isForOthers = whisper.length > 0 && !whisper.includes(idOf(game.user));
  return isForOthers && game.user.isGM && !!author?.isGM && systemOf(message, CARD_TYPE) !== null;
}

export function registerSelfCards(): void {
  class BroadsideChatMessage extends CONFIG.ChatMessage.documentClass {
    override get visible(): boolean {
      return isOthersSelfCard(this) || super.visible;
    }
    override get isContentVisible(): boolean {
      return !isOthersSelfCard(this) && super.isContentVisible;
    }
  }
  Object.assign(CONFIG.ChatMessage, { documentClass: BroadsideChatMessage });
  // Core's own caption would say that the GM rolled.
  onHook("renderChatMessageHTML", (message: ChatMessage.Implementation, html: HTMLElement) => {
    if (!isOthersSelfCard(message)) return;
    const user = game.users.get(message.whisper[0] ?? "")?.name ?? "";
    html.querySelector(".message-sender")?.replaceChildren(message.alias);
    html.querySelector(".flavor-text")?.replaceChildren(t("card.private", { user }));
  });
}
