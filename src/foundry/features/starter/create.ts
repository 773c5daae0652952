// The writer makes the campaign's documents. The ship comes last and whole, so a campaign is either there or not.
import * as v from "valibot";
import { shipOfEntry } from "../../../exchange/entry.ts";
import { ShipEntry } from "../../../exchange/schema.ts";
import { HOME_PORT } from "../../../exchange/sectors/shipped.ts";
import { stableId } from "../../../exchange/stable-id.ts";
import { standardMortgage } from "../../../voyage/books/bill.ts";
import { estimatedPrice } from "../../../voyage/prizes/value.ts";
import { DAY } from "../../../voyage/state/calendar.ts";
import { freshAt } from "../../../voyage/state/voyage.ts";
import { addShippedSector } from "../../documents/worlds/sectors.ts";
import { playersAtTable } from "../../platform/relay/as-gm.ts";
import { t } from "../../platform/words/words.ts";
import { worldRates } from "../../session/dealings/rates.ts";
import { createCrewedShip, createFolder } from "../start/create-scenario.ts";
import { CRATES, DAYS_TO_FIRST_BILL, FIRST_STOP, OPENING_BALANCE, starterTrader } from "./cast.ts";
import { changeRecord, NEW_RECORD, recordFlag, recordOn, starterShip } from "./record.ts";

/**
 * The ids of its folder and its crew follow from `id`, so a second try finds what the first has made. A campaign that is
 * there already only has its guide opened again.
 */
export async function createCampaign(id: string): Promise<void> {
  const known = starterShip();
  if (known) return void (recordOn(known)?.isClosed && (await changeRecord(known, { isClosed: false })));
  await addShippedSector();
  const entry = starterTrader(t("starter.trader"));
  const books = v.parse(ShipEntry.entries.books, {
    account: OPENING_BALANCE,
    mortgage: standardMortgage(entry.particulars.price ?? estimatedPrice(shipOfEntry(entry)), worldRates()),
    cargo: [{ name: t("starter.lot"), ...CRATES, origin: HOME_PORT, destination: FIRST_STOP }],
  });
  const now = game.time.worldTime;
  const system = {
    ledger: { nextBill: now + DAYS_TO_FIRST_BILL * DAY },
    voyage: { ...freshAt(HOME_PORT, now), route: [FIRST_STOP] },
  };
  const folder = await createFolder(t("starter.name"), id);
  const crewIds = entry.crew.map((_, place) => stableId(`${id}/${place}`));
  const into = { folder, crewIds, players: playersAtTable(), isOpen: true };
  await createCrewedShip(into, { ...entry, books }, { system, ...recordFlag(NEW_RECORD) });
}
