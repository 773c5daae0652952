// What a chat card stores. It is put into words each time it is shown, in the reader's language.
import type { Decision } from "../../../battle/state/decision.ts";
import type { BattleEvent } from "../../../battle/state/event.ts";
import type { StoredBattle } from "../../../battle/state/state.ts";
import { battleWithDefaults } from "../../../battle/storage/defaults.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { systemOf } from "../../platform/casts.ts";
import { MIGRATIONS } from "../format/list.ts";
import { upgraded } from "../format/migration.ts";
import { choice, flag, listOf, text, whole, type Schema } from "../models/fields.ts";
import type { Write } from "../writes/write.ts";
import type { FirerAndTarget, OutOfBattleCommand } from "./firer-and-target.ts";

export const CARD_TYPE = "card";

/** "followed": its decision or proposal has been answered, and a later card shows the outcome. */
const STATUSES = ["open", "followed", "undone"] as const;
export type CardStatus = (typeof STATUSES)[number];

export type RaisedDecision = Pick<Decision, "id" | "kind" | "values">;

export interface Card {
  readonly events: readonly BattleEvent[];
  /** Events that were too many to keep. */
  readonly omitted?: number;
  /** In a battle: the decisions that the step raised. */
  readonly battle?: { readonly id: string; readonly asked: readonly RaisedDecision[] };
  /** Outside a battle: what it changed, and the state that its pending decisions belong to. */
  readonly outOfBattle?: {
    readonly parties: FirerAndTarget;
    readonly writes: readonly Write[];
    readonly state?: StoredBattle;
  };
  /** Of a dealing, or of anything else that is undone whole or not at all. */
  readonly writes?: readonly Write[];
  /** Rolled by a player with no GM online. Nothing has been changed. */
  readonly proposal?: { readonly order: OutOfBattleCommand; readonly faces: readonly number[] };
}

export interface StoredCard {
  readonly card: Card;
  readonly status: CardStatus;
  /** Whether the writes that go with its status have been made. */
  readonly settled: boolean;
  /** The values that its undo could not take back, since they had been edited. */
  readonly left: readonly string[];
}

export function cardSchema(): Schema {
  return {
    format: whole(FORMAT, 1, 1000),
    data: text(),
    status: choice(STATUSES, "open"),
    settled: flag(true),
    left: listOf(text()),
  };
}

const parsed = new WeakMap<object, { data: string; card: Card }>();

/** `outOfBattle` is stored under the key `loose`. */
type CardData = Omit<Card, "outOfBattle"> & { readonly loose?: Card["outOfBattle"] };

export function cardData({ outOfBattle, ...card }: Card): CardData {
  return { ...card, ...(outOfBattle && { loose: outOfBattle }) };
}

function cardFrom({ loose: stored, ...card }: CardData): Card {
  if (!stored) return card;
  return { ...card, outOfBattle: { ...stored, ...(stored.state && { state: battleWithDefaults(stored.state) }) } };
}

function parse(message: object, { data, format }: { data: string; format: number }): Card {
  const known = parsed.get(message);
  if (known?.data === data) return known.card;
  const card = cardFrom(upgraded(MIGRATIONS, "card", JSON.parse(data), format));
  parsed.set(message, { data, card });
  return card;
}

/** A player can post a card that holds anything, so a battle's id and writes are read only from a GM's. */
export function cardOf(message: ChatMessage.Implementation | undefined): StoredCard | null {
  const system = systemOf(message, CARD_TYPE) as (Omit<StoredCard, "card"> & { format: number; data: string }) | null;
  if (!message || !system || system.format > FORMAT) return null;
  try {
    const card = parse(message, system);
    const { events, proposal } = card;
    if (!Array.isArray(events)) return null;
    const { status, settled, left } = system;
    return { card: message.author?.isGM ? card : { events, proposal }, status, settled, left };
  } catch {
    return null;
  }
}

/** What the card itself stores the writes of. A battle keeps its own. */
export function writesOf({ outOfBattle, writes }: Card): readonly Write[] {
  return outOfBattle?.writes ?? writes ?? [];
}

export function statusWrite(messageId: string, before: CardStatus, after: CardStatus): Write {
  return { uuid: `ChatMessage.${messageId}`, path: "system.status", before, after };
}

export function leftWrite(messageId: string, left: readonly string[]): Write {
  return { uuid: `ChatMessage.${messageId}`, path: "system.left", before: [], after: left };
}
