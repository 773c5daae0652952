import { isOutOfBattle } from "../../../battle/state/state.ts";
import { billFor, PRICE_NAMES, quoteFor, settle, type QuoteLine } from "../../../rules/port/quote.ts";
import { ratingsOf } from "../../../rules/ship/ratings.ts";
import type { Stores } from "../../../rules/ship/ship.ts";
import { isRefusal, type Refusal } from "../../../rules/words.ts";
import { PASSAGES, type Ledger } from "../../../voyage/state/ledger.ts";
import { workRefusal } from "../../../voyage/yard/services.ts";
import { worldAtlas } from "../../documents/worlds/atlas.ts";
import { sourceOf } from "../../platform/casts.ts";
import { numberText, plural, refusalText, t, valueText } from "../../platform/words/words.ts";
import { isAboard } from "../../session/battle/access.ts";
import { fieldPanel, textPanel } from "../../surfaces/sheets/common-panels.ts";
import { creditsField, creditsIn } from "../../surfaces/sheets/credits-field.ts";
import { field } from "../../surfaces/sheets/fields.ts";
import { dataAt, saves, type Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";
import { openVoyage } from "../voyage/open.ts";
import { changeAccount, dealAsOwner } from "./account.ts";

const BOOKS_PAGES = ["ledger", "hold"] as const;

function ledgerOf({ actor }: ShipState): Ledger {
  const ledger = sourceOf(actor, "ship")?.ledger;
  if (!ledger) throw new TypeError(`"${actor.name}" is not a ship.`);
  return ledger;
}

function untickedMark(lineId: string): string {
  return `unticked ${lineId}`;
}

function placeOf({ actor }: ShipState): string {
  return sourceOf(actor, "ship")?.voyage.at ?? "";
}

function whyNotHere(state: ShipState, line: QuoteLine): Refusal | null {
  return workRefusal(worldAtlas(), placeOf(state), line);
}

function tickedLines(state: ShipState): QuoteLine[] {
  return quoteFor(state.ship, ledgerOf(state).prices).filter(
    (line) => !state.marks.has(untickedMark(line.id)) && !whyNotHere(state, line),
  );
}

type QuoteLineView = Readonly<Record<"id" | "name" | "work" | "credits" | "days", string>>;
type BillView = Readonly<Record<"credits" | "days", string>>;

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
  return { credits: numberText(credits), days: numberText(days) };
}

function pay(state: ShipState): Promise<unknown> {
  return dealAsOwner({ type: "repair", ship: state.actor.uuid, lines: tickedLines(state).map(({ id }) => id) });
}

const quotePanel: Panel<ShipState> = {
  template: "ship/quote",
  context(state) {
    const { ship, view } = state;
    const { prices, account } = ledgerOf(state);
    const ticked = tickedLines(state);
    const paid = settle(ship, account, ticked);
    const refused = isOutOfBattle(view) ? isRefusal(paid) && refusalText(paid) : t("port.inBattle");
    return {
      place: worldAtlas().nameAt(placeOf(state)),
      lines: quoteFor(ship, prices).map((line) => {
        const notHere = whyNotHere(state, line);
        const isTicked = ticked.some(({ id }) => id === line.id);
        return { ...lineView(line), ticked: isTicked, notHere: notHere && refusalText(notHere) };
      }),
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

/** The sheet stores only the loose cargo, so with lots aboard the hold's total is shown and not typed. */
function storeView(state: ShipState, store: keyof Stores): object {
  const { stores, capacity, lots } = state.ship;
  const stored = field(state, `stores.${store}`, { live: true });
  const hasLots = store === "cargo" && Boolean(lots?.length);
  return {
    held: hasLots ? { ...stored, open: false, text: numberText(stores.cargo) } : stored,
    loose: hasLots && { ...stored, label: t("port.loose") },
    room: capacity[store],
    over: stores[store] > capacity[store],
    fill: Math.min(100, Math.round((100 * stores[store]) / (capacity[store] || 1))),
  };
}

const storesPanel: Panel<ShipState> = {
  template: "ship/stores",
  place: "side",
  context: (state) => ({
    account: creditsField(state, t("field.ledger.account"), ledgerOf(state).account),
    stores: (["fuel", "cargo", "missiles", "sand"] as const).map((store) => storeView(state, store)),
    pages:
      !state.actor.pack &&
      isAboard(game.user, state) &&
      BOOKS_PAGES.map((id) => ({ id, label: t(`voyage.page.${id}`) })),
  }),
  actions: {
    credits(state, box) {
      const { account } = ledgerOf(state);
      const typed = creditsIn(box, account);
      return typed !== null && changeAccount(state.actor, account, typed);
    },
    openBooks: ({ actor }, button) =>
      openVoyage(
        actor,
        BOOKS_PAGES.find((id) => id === dataAt(button, "key")),
      ),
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
