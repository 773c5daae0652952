import { isOutOfBattle } from "../../../battle/state/state.ts";
import { billFor, PRICE_NAMES, quoteFor, settle, type QuoteLine } from "../../../rules/port/quote.ts";
import { ratingsOf } from "../../../rules/ship/ratings.ts";
import { isRefusal } from "../../../rules/words.ts";
import { PASSAGES, type Ledger } from "../../../voyage/state/ledger.ts";
import { saveShip } from "../../documents/writes/ship-writes.ts";
import { createDocument, sourceOf } from "../../platform/casts.ts";
import { currentRollMode, withRollMode } from "../../platform/compat.ts";
import { renderContent } from "../../platform/words/templates.ts";
import { notify, numberText, plural, refusalText, t, valueText } from "../../platform/words/words.ts";
import { fieldPanel, textPanel } from "../../surfaces/sheets/common-panels.ts";
import { field } from "../../surfaces/sheets/fields.ts";
import { dataAt, saves, type Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";

function ledgerOf({ actor }: ShipState): Ledger {
  const ledger = sourceOf(actor, "ship")?.ledger;
  if (!ledger) throw new TypeError(`"${actor.name}" is not a ship.`);
  return ledger;
}

function untickedMark(lineId: string): string {
  return `unticked ${lineId}`;
}

function tickedLines(state: ShipState): QuoteLine[] {
  return quoteFor(state.ship, ledgerOf(state).prices).filter(({ id }) => !state.marks.has(untickedMark(id)));
}

type QuoteLineView = Readonly<Record<"id" | "name" | "work" | "credits" | "days", string>>;
type BillView = Readonly<Record<"credits" | "days" | "stay", string>>;

function lineView({ id, name, work, amount, credits, days }: QuoteLine): QuoteLineView {
  return {
    id,
    name: valueText(name),
    work: plural(`port.work.${work}`, amount),
    credits: numberText(credits),
    days: days ? numberText(days) : "–",
  };
}

function billView(lines: readonly QuoteLine[]): BillView {
  const { credits, days } = billFor(lines);
  return { credits: numberText(credits), days: numberText(days), stay: plural("port.days", days) };
}

async function pay(state: ShipState): Promise<void> {
  const { actor, ship } = state;
  if (!isOutOfBattle(state.view)) return notify("warn", t("port.inBattle"));
  const lines = tickedLines(state);
  const paid = settle(ship, ledgerOf(state).account, lines);
  if (isRefusal(paid)) return notify("warn", refusalText(paid));
  await saveShip(actor, ship, paid.ship, { "system.ledger.account": paid.account });
  const receipt = { ship: ship.name, lines: lines.map(lineView), bill: billView(lines), account: paid.account };
  const content = await renderContent("ship/receipt", receipt);
  await createDocument(
    ChatMessage.implementation,
    withRollMode({ content, speaker: ChatMessage.getSpeaker({ actor }) }, currentRollMode()),
  );
}

const quotePanel: Panel<ShipState> = {
  template: "ship/quote",
  context(state) {
    const { ship, view, marks } = state;
    const { prices, account } = ledgerOf(state);
    const ticked = tickedLines(state);
    const paid = settle(ship, account, ticked);
    const refused = isOutOfBattle(view) ? isRefusal(paid) && refusalText(paid) : t("port.inBattle");
    return {
      lines: quoteFor(ship, prices).map((line) => ({ ...lineView(line), ticked: !marks.has(untickedMark(line.id)) })),
      nothing: t(ratingsOf(ship).wreck === "destroyed" ? "port.destroyed" : "port.nothing"),
      bill: billView(ticked),
      refused,
    };
  },
  actions: {
    tick(state, target) {
      const mark = untickedMark(dataAt(target, "key"));
      if (!state.marks.delete(mark)) state.marks.add(mark);
      state.refresh();
    },
    pay: saves(pay),
  },
};

const storesPanel: Panel<ShipState> = {
  template: "ship/stores",
  place: "side",
  context(state) {
    const { stores, capacity } = state.ship;
    return {
      account: field(state, "ledger.account", { live: true }),
      stores: (["fuel", "cargo", "missiles", "sand"] as const).map((store) => ({
        held: field(state, `stores.${store}`, { live: true }),
        room: capacity[store],
        over: stores[store] > capacity[store],
        fill: Math.min(100, Math.round((100 * stores[store]) / (capacity[store] || 1))),
      })),
    };
  },
};

export const PORT_PANELS: readonly Panel<ShipState>[] = [
  quotePanel,
  fieldPanel("prices", (state) => PRICE_NAMES.map((name) => field(state, `ledger.prices.${name}`, { live: true }))),
  storesPanel,
  fieldPanel(
    "passengers",
    (state) => PASSAGES.map((each) => field(state, `ledger.passengers.${each}`, { live: true })),
    { place: "side" },
  ),
  { ...textPanel("ledger.manifest"), place: "side" },
];
