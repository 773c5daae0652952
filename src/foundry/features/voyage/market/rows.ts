// One lot to sell, or one good to buy.
import { BOUNDS, rangeOf } from "../../../../rules/bounds.ts";
import type { NumberRange } from "../../../../rules/numbers.ts";
import { roomInHold, type Lot } from "../../../../rules/ship/hold.ts";
import type { World } from "../../../../rules/worlds/world.ts";
import { demandFor, goodName, GOODS, isGood, type GoodId } from "../../../../voyage/trade/goods.ts";
import { LEAST_TONS } from "../../../../voyage/trade/market.ts";
import { destinationsFrom } from "../../../../voyage/trade/offers.ts";
import { proceedsOf, usualPrice, type Market, type Price, type Side } from "../../../../voyage/trade/prices.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { typedNumber } from "../../../platform/words/typed-numbers.ts";
import { listText, numberText, signedText, t, uncheckedText, valueText } from "../../../platform/words/words.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { PageContext } from "../page.ts";

/** What the user has chosen on the page. */
export interface Choices {
  /** The tons typed in each row, which hold while the row has the same tons to give. */
  readonly tons: Map<string, { readonly typed: number; readonly of: string }>;
  showsAll: boolean;
  setsPrices: boolean;
}

export interface Stall extends PageContext {
  readonly market: Market;
  readonly choices: Choices;
}

interface Row {
  readonly side: Side;
  /** A good, or a lot's id. */
  readonly id: string;
  readonly name: string;
}

export function nextWorld({ campaign, books }: Stall): World | null {
  return campaign.atlas.worldAt(books.voyage.route[0] ?? "");
}

function gain(credits: number, text: string): object {
  return { text, tone: credits > 0 ? "vb-good" : credits < 0 ? "vb-bad" : "vb-dim" };
}

/** What a ton usually fetches at the next stop or, with none plotted, at the best world within reach. */
function outletView(stall: Stall, good: string, against: number): object | null {
  if (!isGood(good)) return null;
  const next = nextWorld(stall);
  const [best] = (next ? [next] : destinationsFrom(stall.market.port).map(({ world }) => world))
    .map((world) => ({ world, price: usualPrice(world, good, stall.campaign.rates) ?? 0 }))
    .sort((a, b) => b.price - a.price);
  if (!best?.price) return null;
  const share = against > 0 ? Math.round((best.price / against - 1) * 100) : null;
  return {
    world: next ? "" : best.world.name,
    price: numberText(best.price),
    gain: share === null ? null : gain(share, t("market.share", { share: signedText(share) })),
  };
}

function priceView({ choices, books, show }: Stall, { side, id, name }: Row, item: string, price: Price): object {
  const note = price.setBy !== "market" && {
    text: t(`market.setBy.${price.setBy}`),
    hint: t(`market.setByHint.${price.setBy}`),
  };
  if (!choices.setsPrices) return { text: numberText(price.credits), note };
  const label = t("market.priceOf", { name });
  const change = (typed: string): unknown => {
    const isCleared = typed.trim() === "";
    const credits = isCleared ? null : typedNumber(typed, label, rangeOf(BOUNDS.price));
    return (isCleared || credits !== null) && sendDealing({ type: "setPrice", ship: books.ref, side, item, credits });
  };
  const value = String(price.credits);
  return { note, input: show({ key: `price:${side}:${id}`, label, bare: true, type: "text", value, change }) };
}

function tonsField(stall: Stall, row: Row, range: NumberRange, usual: number): { tons: number; input: ControlView } {
  const { choices, market, show } = stall;
  const [key, of] = [`tons:${row.side}:${row.id}`, `${market.port.call.at} ${market.port.call.week} ${range.most}`];
  const chosen = choices.tons.get(key);
  const tons = chosen?.of === of ? chosen.typed : usual;
  const label = t("market.tonsOf", { name: row.name });
  const change = (text: string): unknown => {
    const typed = typedNumber(text, label, range);
    return typed !== null && choices.tons.set(key, { typed, of });
  };
  return { tons, input: show({ key, label, bare: true, type: "text", value: String(tons), change }) };
}

export function lotRow(stall: Stall, lot: Lot): object {
  const { market, books, dealButton } = stall;
  const row: Row = { side: "sell", id: lot.id, name: lot.name };
  const { tons, input } = tonsField(stall, row, { least: LEAST_TONS, most: lot.tons, whole: false }, lot.tons);
  const { credits, profit } = proceedsOf(market, lot, tons);
  return {
    ...row,
    input,
    held: numberText(lot.tons),
    cost: numberText(lot.cost),
    price: priceView(stall, row, isGood(lot.good) ? lot.good : lot.id, market.priceOfLot(lot)),
    outlet: outletView(stall, lot.good, lot.cost),
    profit: gain(profit, signedText(profit)),
    button: dealButton(
      { key: `sell:${lot.id}`, label: t("market.sell"), figure: t("trade.credits", { credits }) },
      { type: "sell", ship: books.ref, lot: lot.id, tons },
    ),
  };
}

function purchaseView(stall: Stall, row: Row, good: GoodId): object {
  const { market, books, dealButton } = stall;
  const [stock, price] = [market.stock(good), market.price("buy", good)];
  const covered = price.credits === 0 ? stock : books.ledger.account / price.credits;
  const usual = Math.max(1, Math.floor(Math.min(stock, roomInHold(books.ship), covered)));
  const { tons, input } = tonsField(stall, row, { least: 1, most: stock, whole: true }, usual);
  return {
    input,
    stock: numberText(stock),
    price: priceView(stall, row, good, price),
    button: dealButton(
      { key: `buy:${good}`, label: t("market.buy"), figure: t("trade.credits", { credits: tons * price.credits }) },
      { type: "buy", ship: books.ref, good, tons },
    ),
  };
}

export function goodRow(stall: Stall, good: GoodId): object {
  const { market } = stall;
  const row: Row = { side: "buy", id: good, name: valueText(goodName(good)) };
  const codes = (list: readonly string[]): string => listText(list.map((code) => uncheckedText(`worlds.code.${code}`)));
  const demand = demandFor(good, market.port.world.codes);
  const isStocked = market.stock(good) > 0;
  return {
    ...row,
    hint: t("market.goodHint", { made: codes(GOODS[good].made), wanted: codes(GOODS[good].wanted) }),
    demand: demand === 0 ? "" : t(demand < 0 ? "market.made" : "market.wanted"),
    outlet: outletView(stall, good, isStocked ? market.price("buy", good).credits : 0),
    fetches: t("market.fetches", { credits: market.price("sell", good).credits }),
    ...(isStocked && purchaseView(stall, row, good)),
  };
}
