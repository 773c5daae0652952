// The market: the Broker's roll, the ship's own cargo, and what is for sale.
import { brokerOf, haggleOdds } from "../../../../voyage/trade/broker.ts";
import { GOOD_IDS } from "../../../../voyage/trade/goods.ts";
import { portOf } from "../../../../voyage/trade/port.ts";
import { marketOf, ownCargo, SLUMP } from "../../../../voyage/trade/prices.ts";
import { listText, modifierText, percent, t, valueText } from "../../../platform/words/words.ts";
import type { Page } from "../page.ts";
import { goodRow, lotRow, nextWorld, type Choices, type Stall } from "./rows.ts";

function edgeText(edge: number): string {
  if (edge === 0) return t("outcome.pricesStand");
  return t(edge > 0 ? "outcome.pricesBetter" : "outcome.pricesWorse", { percent: Math.abs(edge) });
}

function brokerView({ market, books, dealButton }: Stall): object {
  if (market.port.call.haggled !== null) return { text: t("market.haggled", { result: edgeText(market.edge) }) };
  const broker = brokerOf(books.ship);
  if (!broker) return { text: t("refusal.trade.noBroker") };
  const dms = listText(broker.modifiers.map(modifierText), "unit") || t("market.noDm");
  return {
    text: t("market.broker", { name: valueText(broker.name), dms }),
    odds: haggleOdds(broker)
      .filter(({ chance }) => chance > 0)
      .map(({ edge, chance }) => ({ chance: percent(chance), text: edgeText(edge) })),
    button: dealButton(
      { key: "haggle", label: t("market.haggle"), icon: "fa-dice", hint: t("market.haggleHint") },
      { type: "haggle", ship: books.ref },
    ),
  };
}

function stallView(stall: Stall): object {
  const { market, choices, show } = stall;
  const toggle = (key: "showsAll" | "setsPrices"): object =>
    show({
      key,
      label: t(`market.${key}`),
      hint: t(`market.${key}Hint`),
      checked: choices[key],
      toggle: (checked) => (choices[key] = checked),
    });
  const next = nextWorld(stall);
  return {
    broker: brokerView(stall),
    slump: market.isSlump && t("market.slump", { percent: SLUMP }),
    outlet: next ? t("market.usualAt", { world: next.name }) : t("market.usualNearby"),
    lots: ownCargo(market.port).map((lot) => lotRow(stall, lot)),
    goods: GOOD_IDS.filter((good) => choices.showsAll || market.stock(good) > 0).map((good) => goodRow(stall, good)),
    toggles: [toggle("showsAll"), ...(game.user.isGM ? [toggle("setsPrices")] : [])],
  };
}

export function marketPage(): Page {
  const choices: Choices = { tons: new Map(), showsAll: false, setsPrices: false };
  return {
    id: "market",
    icon: "fa-scale-balanced",
    template: "voyage/market",
    rules: "trade",
    shown: ({ campaign, books }) => portOf(campaign, books) !== null,
    view(context) {
      const port = portOf(context.campaign, context.books);
      const market = port && marketOf(port);
      if (market) return stallView({ ...context, market, choices });
      return { closed: t("refusal.trade.noMarket", { world: port?.world.name ?? "" }) };
    },
  };
}
