// Commands outside a battle.
import * as v from "valibot";
import type { Applied } from "../../../battle/apply.ts";
import { FIRER_ID, TARGET_ID } from "../../../battle/opening/out-of-battle.ts";
import { ID, wholeNumber } from "../../../battle/state/command.ts";
import { attempt, refuse, refuseIf } from "../../../battle/state/refused.ts";
import { nameOf, sheetOf } from "../../../battle/state/roster.ts";
import { withoutSheets, type Battle } from "../../../battle/state/state.ts";
import type { Dice } from "../../../rules/dice/dice.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { cardOf, statusWrite, type Card } from "../../documents/cards/card.ts";
import { FIRER_AND_TARGET, type OutOfBattleCommand } from "../../documents/cards/firer-and-target.ts";
import { cardPost, postCard } from "../../documents/cards/post.ts";
import { isPattern } from "../../documents/ships/copies.ts";
import { applyWrites } from "../../documents/writes/apply.ts";
import { writesFor } from "../../documents/writes/ship-writes.ts";
import { currentRollMode } from "../../platform/compat.ts";
import { tableDice } from "../../platform/dice.ts";
import { isDoubleClick } from "../../platform/relay/double-click.ts";
import { requireGm, type Sender } from "../../platform/relay/requests.ts";
import { defineRequest, isWriterOnline, showRefusal } from "../../platform/relay/this-tab.ts";
import { applyAs, COMMAND } from "../battle/send.ts";
import { isFighting } from "../battle/stored.ts";
import { commitCard, isDone } from "../cards.ts";
import { patternRefusal } from "../patterns.ts";
import { actorFor, attackRefusal, temporaryBattleOf } from "./temporary-battle.ts";

const ORDER = v.object({ parties: FIRER_AND_TARGET, command: COMMAND });
const PROPOSAL = v.object({ order: ORDER, faces: v.array(wholeNumber(1, 6)) });

function run(user: User.Implementation, { parties, command }: OutOfBattleCommand, state: Battle, dice: Dice): Applied {
  const applied = applyAs({ user }, state, command, dice, (id) => ({ actor: actorFor(parties, id) }));
  // An answer that harms nobody, such as discarding the damage, may still be given.
  const isAttack = command.type === "fire" || command.type === "launch";
  if (isAttack || applied.state.sheets[TARGET_ID] !== state.sheets[TARGET_ID]) refuseIf(attackRefusal(parties));
  return applied;
}

function freshState({ parties }: OutOfBattleCommand): Battle {
  const actor = actorFor(parties, FIRER_ID);
  if (actor && isFighting(actor)) refuse("inBattle", { ship: actor.name });
  if (actor && isPattern(actor)) refuseIf(patternRefusal(actor));
  return temporaryBattleOf(parties);
}

/** `follows` is the card whose decision or proposal this one answers. */
async function record(
  sender: Sender,
  order: OutOfBattleCommand,
  before: Battle,
  after: Applied,
  follows?: string,
): Promise<void> {
  const { parties } = order;
  const writes = Object.entries(after.state.sheets).flatMap(([id, sheet]) => {
    const actor = actorFor(parties, id);
    return actor ? writesFor(actor, sheetOf(before, id), sheet) : [];
  });
  if (follows) writes.push(statusWrite(follows, "open", "followed"));
  if (writes.length + after.events.length === 0) return;
  const state = after.state.pending.length > 0 ? withoutSheets(after.state) : undefined;
  const card = { events: after.events, outOfBattle: { parties, writes, state } };
  const post = cardPost(sender, nameOf(before, FIRER_ID), card);
  // The answer to a private card is as private, whoever gives it.
  const earlier = game.messages.get(follows ?? "");
  const [whisper, blind] = [earlier?.whisper.map(String) ?? [], earlier?.blind === true];
  await commitCard(whisper.length > 0 && order.command.type === "decide" ? { ...post, whisper, blind } : post);
}

function openCard(messageId: string): Card {
  const stored = cardOf(game.messages.get(messageId)) ?? refuse("noSuchCard");
  return stored.status === "open" ? stored.card : refuse("alreadyDecided");
}

const askOutOfBattle = defineRequest("outOfBattle", ORDER, async (order, sender) => {
  if (isDone(sender)) return;
  const state = freshState(order);
  await record(sender, order, state, run(sender.user, order, state, tableDice()));
});

export const decideOnCard = defineRequest(
  "decideOnCard",
  v.object({ message: ID, decision: v.string(), option: ID }),
  async ({ message, decision, option }, sender) => {
    if (isDone(sender)) return;
    const { parties, state: kept = refuse("alreadyDecided") } = openCard(message).outOfBattle ?? refuse("noSuchCard");
    const order: OutOfBattleCommand = { parties, command: { type: "decide", decision, option } };
    const state = { ...kept, sheets: temporaryBattleOf(parties).sheets };
    await record(sender, order, state, run(sender.user, order, state, tableDice()), message);
  },
);

/** Only the order and the dice are taken from the player's card. The rest is worked out again, from the sheets as they are. */
export const answerProposal = defineRequest(
  "answerProposal",
  v.object({ message: ID, accept: v.boolean() }),
  async ({ message, accept }, sender) => {
    requireGm(sender);
    if (isDone(sender)) return;
    const { proposal } = openCard(message);
    if (!accept) return applyWrites([statusWrite(message, "open", "undone")]);
    const posted = game.messages.get(message);
    if (!posted?.author || !v.is(PROPOSAL, proposal)) refuse("noSuchCard");
    const { author, blind, whisper } = posted;
    const faces = proposal.faces.toReversed();
    const fresh = tableDice();
    const state = freshState(proposal.order);
    const applied = run(author, proposal.order, state, () => faces.pop() ?? fresh());
    const rollMode = blind ? "blind" : whisper.length > 0 ? "gm" : "public";
    await record({ ...sender, user: author, rollMode }, proposal.order, state, applied, message);
  },
);

let proposing = false;

async function propose(order: OutOfBattleCommand): Promise<Result<unknown>> {
  if (proposing || isDoubleClick()) return undefined;
  const faces: number[] = [];
  const fresh = tableDice();
  const noted: Dice = () => {
    const face = fresh();
    faces.push(face);
    return face;
  };
  const outcome = attempt(() => run(game.user, order, freshState(order), noted));
  if (isRefusal(outcome)) return showRefusal(outcome);
  const sender = { user: game.user, rollMode: currentRollMode(), requestId: foundry.utils.randomID() };
  const card = { events: outcome.events, proposal: { order, faces } };
  proposing = true;
  await postCard(cardPost(sender, nameOf(outcome.state, FIRER_ID), card)).finally(() => (proposing = false));
  return undefined;
}

/** With no GM online the dice are rolled here, and the card waits for one. */
export function sendOutOfBattle(order: OutOfBattleCommand): Promise<Result<unknown>> {
  return isWriterOnline() ? askOutOfBattle(order) : propose(order);
}

export const OUT_OF_BATTLE_REQUESTS = [askOutOfBattle, decideOnCard, answerProposal];
