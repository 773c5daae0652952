import type { Card } from "../../documents/cards/card.ts";
import { Slot } from "../../platform/slot.ts";

export interface CardButton {
  readonly key: string;
  readonly label: string;
  /** A Font Awesome name. */
  readonly icon?: string;
  press(): unknown;
}

/** What features offer this user at the foot of a card that has not been undone. */
export const CARD_BUTTONS = new Slot<(card: Card) => readonly CardButton[]>();
