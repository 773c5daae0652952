// What an owner does with a ship's account from its sheet, with or without a GM online.
import { creditsAfter, type TypedCredits } from "../../../rules/port/typed-credits.ts";
import type { Result } from "../../../rules/words.ts";
import { isPattern } from "../../documents/ships/copies.ts";
import { updateDocument } from "../../platform/casts.ts";
import { isWriterOnline } from "../../platform/relay/this-tab.ts";
import { isPlayersShip } from "../../session/battle/access.ts";
import type { OwnDealing } from "../../session/dealings/own.ts";
import { sendDealing } from "../../session/dealings/send.ts";

async function dealAlone(dealing: OwnDealing, card: boolean): Promise<Result> {
  return (await import("../../session/dealings/own.ts")).makeOwnDealing(dealing, { card });
}

export function dealAsOwner(dealing: OwnDealing): Promise<Result<unknown>> {
  return isWriterOnline() ? sendDealing(dealing) : dealAlone(dealing, true);
}

export function changeAccount(actor: Actor.Implementation, account: number, typed: TypedCredits): Promise<unknown> {
  // These keep no ledger. A ship that is made from one starts its own with this balance.
  if (actor.pack || isPattern(actor))
    return updateDocument(actor, { "system.ledger.account": creditsAfter(account, typed) });
  const ship = actor.uuid;
  const dealing: OwnDealing =
    "add" in typed ? { type: "enter", ship, credits: typed.add } : { type: "setAccount", ship, credits: typed.set };
  // What the GM's own ships hold is not for the chat.
  return isPlayersShip(actor) ? dealAsOwner(dealing) : dealAlone(dealing, false);
}
