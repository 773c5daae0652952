// The part of a card that differs by user and by the moment: who is waited for, and the buttons.
import { authorityFor } from "../../../battle/apply.ts";
import type { Decision } from "../../../battle/state/decision.ts";
import { isRefusal } from "../../../rules/words.ts";
import type { Card, StoredCard } from "../../documents/cards/card.ts";
import { chanceText, decisionText, optionText } from "../../platform/words/events.ts";
import { semicolonListText, t } from "../../platform/words/words.ts";
import { authorityRefusal } from "../../session/battle/access.ts";
import { maySend } from "../../session/battle/authority.ts";
import { battleById } from "../../session/battle/client.ts";
import { offersFor, type Offer } from "../../session/battle/offers.ts";
import { send, undo } from "../../session/battle/send.ts";
import { undoCard } from "../../session/cards.ts";
import { answerProposal, decideOnCard } from "../../session/out-of-battle/commands.ts";
import { actorFor } from "../../session/out-of-battle/temporary-battle.ts";
import { CARD_BUTTONS, type CardButton } from "./slots.ts";

interface DecisionView {
  readonly text: string;
  readonly decision: string;
  /** Empty for a user who may not answer. */
  readonly options: readonly { readonly option: string; readonly label: string }[];
}

export interface Controls {
  readonly questions: readonly DecisionView[];
  readonly note: string | null;
  readonly undo: boolean;
  readonly buttons?: readonly CardButton[];
}

const ACCEPT = "accept";

function decisionView(decision: Decision, mayAnswer: boolean, offers: readonly Offer[] = []): DecisionView {
  const options = decision.options.map((option) => ({
    option,
    label: [optionText(decision, option), chanceText(decision, option)].filter(Boolean).join(" "),
  }));
  const offered = offers.flatMap(({ id, label }) => (decision.options.includes(id) ? [] : { option: id, label }));
  const shown = (mayAnswer ? options : []).toSpliced(1, 0, ...offered);
  return { text: decisionText(decision), decision: decision.id, options: shown };
}

function battleControls(messageId: string, { id, asked }: NonNullable<Card["battle"]>, isBare: boolean): Controls {
  const battle = battleById(id);
  const pending = battle?.view.pending.filter((decision) => asked.some((each) => each.id === decision.id)) ?? [];
  return {
    questions: pending.map((each) =>
      decisionView(each, maySend({ type: "decide", decision: each.id }, battle), offersFor(battle, each)),
    ),
    note: isBare && pending.length === 0 ? asked.map(decisionText).join(" ") : null,
    undo: battle?.undoableCard === messageId,
  };
}

function outOfBattleControls({ parties, state, writes }: NonNullable<Card["outOfBattle"]>): Controls {
  const mayAnswer = ({ id }: Decision): boolean => {
    const authority = state && authorityFor({ ...state, sheets: {} }, { type: "decide", decision: id });
    if (!authority || isRefusal(authority)) return false;
    return !authorityRefusal(game.user, authority, (ship) => ({ actor: actorFor(parties, ship) }));
  };
  const questions = state?.pending.map((decision) => decisionView(decision, mayAnswer(decision))) ?? [];
  return { questions, note: null, undo: game.user.isGM && writes.length + questions.length > 0 };
}

function proposalControls(): Controls {
  const options = game.user.isGM
    ? ([ACCEPT, "decline"] as const).map((option) => ({ option, label: t(`card.${option}`) }))
    : [];
  return { questions: [{ text: t("card.proposal"), decision: "", options }], note: null, undo: false };
}

function ownControls(messageId: string, { card, status, left }: StoredCard): Controls {
  const idle = { questions: [], note: null, undo: false };
  if (status === "undone" && left.length > 0)
    return { ...idle, note: t("card.partlyUndone", { values: semicolonListText(left) }) };
  if (status !== "open") return { ...idle, note: t(`card.${card.proposal ? "proposalIs" : "is"}.${status}`) };
  if (card.battle) return battleControls(messageId, card.battle, card.events.length === 0);
  if (card.outOfBattle) return outOfBattleControls(card.outOfBattle);
  return card.proposal ? proposalControls() : { ...idle, undo: game.user.isGM && Boolean(card.writes?.length) };
}

function buttonsOn(card: Card): CardButton[] {
  return CARD_BUTTONS.parts.flatMap((provide) => provide(card));
}

export function controlsOf(messageId: string, stored: StoredCard): Controls {
  return { ...ownControls(messageId, stored), buttons: stored.status === "open" ? buttonsOn(stored.card) : [] };
}

function pressInBattle(battleId: string, decision: string, option: string): Promise<unknown> {
  const battle = battleById(battleId);
  const asked = battle?.view.pending.find(({ id }) => id === decision);
  const offer = offersFor(battle, asked).find(({ id }) => id === option);
  return offer ? offer.press() : send({ type: "decide", decision, option }, battleId);
}

/** Does what one of the card's buttons says. */
export async function press(message: string, card: Card, { decision, option, key }: DOMStringMap): Promise<unknown> {
  if (key !== undefined)
    return buttonsOn(card)
      .find((button) => button.key === key)
      ?.press();
  if (decision === undefined || option === undefined) return card.battle ? undo(card.battle.id) : undoCard(message);
  if (card.battle) return pressInBattle(card.battle.id, decision, option);
  return card.outOfBattle
    ? decideOnCard({ message, decision, option })
    : answerProposal({ message, accept: option === ACCEPT });
}
