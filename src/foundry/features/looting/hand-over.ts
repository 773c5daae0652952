// The dealing that a drag from one actor to another stands for.
import { isRefusal } from "../../../rules/words.ts";
import { deal, type Dealing } from "../../../voyage/deal.ts";
import { isHeld, isPrizeOf } from "../../../voyage/prizes/claims.ts";
import type { Campaign } from "../../../voyage/state/campaign.ts";
import { applyWrites, refuseNewer } from "../../documents/writes/apply.ts";
import { idOf } from "../../platform/casts.ts";
import { tableDice } from "../../platform/dice.ts";
import { catchRefusal } from "../../platform/relay/requests.ts";
import { isWriterOnline, showRefusal } from "../../platform/relay/this-tab.ts";
import { campaignNow } from "../../session/dealings/campaign.ts";
import { sendDealing } from "../../session/dealings/send.ts";
import { dealingWrites } from "../../session/dealings/writes.ts";

type Holder = Actor.Implementation;

function dealingFor(campaign: Campaign, item: Item.Implementation, giver: Holder, { uuid: to }: Holder): Dealing {
  const [from, id, isLot] = [giver.uuid, idOf(item), item.type === "cargo"];
  const books = campaign.books(from);
  if (books && isPrizeOf(campaign, books, to) && isHeld(books.voyage.prize))
    return { type: "plunder", ship: to, prize: from, take: [`${isLot ? "lot" : "gear"}:${id}`] };
  if (isLot) return { type: "moveLot", from, to, lot: id };
  const isGiven = books !== null || giver.isOwner || giver.hasPlayerOwner;
  return isGiven ? { type: "moveGear", from, to, gear: id } : { type: "lootBody", body: from, to, take: [id] };
}

/** It has no card, since only a GM's card can be undone. */
async function dealAlone(campaign: Campaign, dealing: Dealing): Promise<unknown> {
  const dealt = deal(campaign, dealing, tableDice());
  if (isRefusal(dealt)) return dealt;
  const writes = dealingWrites(campaign, dealt);
  refuseNewer(writes);
  return applyWrites(writes);
}

export async function handOver(item: Item.Implementation, from: Holder, to: Holder): Promise<void> {
  const campaign = campaignNow();
  const dealing = dealingFor(campaign, item, from, to);
  if (isWriterOnline() || !from.isOwner || !to.isOwner) return void (await sendDealing(dealing));
  const outcome = await catchRefusal(dealAlone(campaign, dealing));
  if (isRefusal(outcome)) showRefusal(outcome);
}
