// A dealing that a ship's owner makes in their own tab. It has no undo, and the clock is the GM's to move.
import { orRefuse } from "../../../battle/state/refused.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { deal, type Dealing } from "../../../voyage/deal.ts";
import { cardPost, postCard } from "../../documents/cards/post.ts";
import { applyWrites, refuseNewer } from "../../documents/writes/apply.ts";
import { currentRollMode } from "../../platform/compat.ts";
import { tableDice } from "../../platform/dice.ts";
import { catchRefusal } from "../../platform/relay/requests.ts";
import { showRefusal, writerItself } from "../../platform/relay/this-tab.ts";
import { campaignNow } from "./campaign.ts";
import { dealingWrites } from "./writes.ts";

/** Those that change nothing but the ship itself. */
export type OwnDealing = Extract<Dealing, { type: "enter" | "setAccount" | "repair" }>;

async function make(dealing: OwnDealing, isTold: boolean): Promise<void> {
  const campaign = { ...campaignNow(), isClockStopped: true };
  const dealt = orRefuse(deal(campaign, dealing, tableDice()));
  const writes = dealingWrites(campaign, dealt);
  refuseNewer(writes);
  await applyWrites(writes);
  if (!isTold || dealt.events.length === 0) return;
  const sender = { ...writerItself(), rollMode: currentRollMode() };
  await postCard(cardPost(sender, campaign.books(dealing.ship)?.ship.name ?? "", { events: dealt.events }));
}

/** A refusal is shown, and returned. */
export async function makeOwnDealing(dealing: OwnDealing, { card = true } = {}): Promise<Result> {
  const result = await catchRefusal(make(dealing, card));
  return isRefusal(result) ? showRefusal(result) : result;
}
