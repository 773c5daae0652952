import * as v from "valibot";
import { GM_ONLY, wholeNumber } from "../../battle/state/command.ts";
import { refuse } from "../../battle/state/refused.ts";
import type { Word } from "../../rules/words.ts";
import type { Campaign, Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF, type DealingAuthority } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import type { LedgerLine } from "../state/ledger.ts";
import { merged } from "./bill.ts";

function lineAt(campaign: Campaign, ship: Ref, index: number): LedgerLine {
  return campaign.lines(ship, index, index + 1)[0] ?? refuse("books.noSuchLine");
}

function isByHand({ reason }: LedgerLine): boolean {
  return typeof reason !== "object" || ["ledger.reason.byHand", "ledger.reason.set"].includes(reason.word);
}

/** A line whose other half the books cannot take back, such as the goods that it bought, is for the GM to judge. */
function whoMayReverse(campaign: Campaign, ship: Ref, line: LedgerLine): DealingAuthority[] {
  const { party, charge, credits } = line;
  if (party === undefined) return charge || isByHand(line) ? anyoneAboard({ ship }) : [GM_ONLY];
  if (!campaign.character(party)) return [GM_ONLY];
  return [...anyoneAboard({ ship }), ...(credits < 0 ? [{ of: "owner" as const, character: party }] : [])];
}

/** Gives the other party what the line gave the ship, or takes what it paid them. */
function settleWith(draft: Draft, ship: Ref, { party, credits }: LedgerLine, reason: Word): void {
  if (party === undefined) return;
  const { name } = draft.books(ship).ship;
  const short = credits - draft.books(ship).ledger.account;
  if (credits > 0 && short > 0) refuse("books.short", { name, short });
  if (draft.campaign.character(party)) draft.giveCredits(party, credits);
  else if (!draft.campaign.books(party)) return;
  else if (credits > 0) draft.earn(party, credits, reason);
  else draft.pay(party, -credits, reason);
}

/** A new line that cancels an old one. Credits go back to whoever they came from, and a bill is owed again. */
export const reverse = dealingRule({
  schema: v.object({ ship: REF, line: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
  authority: ({ ship, line }, campaign) => whoMayReverse(campaign, ship, lineAt(campaign, ship, line)),
  run(draft, { ship, line: index }) {
    const { campaign } = draft;
    const line = lineAt(campaign, ship, index);
    if (line.reverses !== undefined) refuse("books.isReversal");
    if (campaign.lines(ship, index).some(({ reverses }) => reverses === index)) refuse("books.reversedAlready");
    const reason: Word = { word: "ledger.reason.reversed", values: { reason: line.reason } };
    settleWith(draft, ship, line, reason);
    draft.enter(ship, { credits: -line.credits, reason, reverses: index });
    if (line.charge) {
      const payee = line.party ?? "";
      const name = typeof line.reason === "object" ? line.reason.values?.name : "";
      const again = { kind: line.charge, payee, name: typeof name === "string" ? name : "", credits: -line.credits };
      draft.setLedger(ship, { arrears: merged([...draft.books(ship).ledger.arrears, again]) });
    }
    draft.emit("books.reversed", { ship: draft.nameOf(ship), credits: Math.abs(line.credits), reason: line.reason });
  },
});
