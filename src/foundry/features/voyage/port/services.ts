// What a ship does in port besides loading: it sells, fuels and pays.
import { sum } from "../../../../rules/numbers.ts";
import { billFor, quoteFor, type QuoteLine } from "../../../../rules/port/quote.ts";
import { tonsIn } from "../../../../rules/ship/hold.ts";
import { profileOf } from "../../../../rules/worlds/profile.ts";
import { fuelSold } from "../../../../voyage/trade/fuel-sold.ts";
import { affordableFuel, fuelPrice, roomInTanks } from "../../../../voyage/trade/fuel.ts";
import type { Port } from "../../../../voyage/trade/port.ts";
import { marketOf, ownCargo, proceedsOf, worthSelling } from "../../../../voyage/trade/prices.ts";
import { workOffered } from "../../../../voyage/yard/repair.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { listText, signedText, t, valueText } from "../../../platform/words/words.ts";
import { openSheetAt } from "../../../surfaces/sheets/sheet.ts";
import type { PageContext } from "../page.ts";
import { payButton } from "../pay-button.ts";

export interface Service {
  readonly key: string;
  readonly label: string;
  readonly text?: string;
  readonly buttons: readonly ControlView[];
}

export function selling({ books, dealButton, show, turnTo }: PageContext, port: Port): Service[] {
  const [market, held] = [marketOf(port), ownCargo(port)];
  if (!market || held.length === 0) return [];
  const row = { key: "cargo", label: t("portCall.cargo") };
  const lots = worthSelling(market);
  if (lots.length === 0) {
    const button = show({ key: "toMarket", label: t("portCall.toMarket"), press: () => turnTo("market") });
    return [{ ...row, text: t("portCall.unsold", { tons: tonsIn(held) }), buttons: [button] }];
  }
  const total = (figure: "credits" | "profit"): number => sum(lots.map((lot) => proceedsOf(market, lot)[figure]));
  const button = dealButton(
    {
      key: "sellCargo",
      label: t("portCall.sell", { tons: tonsIn(lots) }),
      figure: t("portCall.income", { credits: total("credits") }),
      variant: "primary",
      hint: listText(lots.map(({ name }) => name)),
    },
    { type: "sellCargo", ship: books.ref },
  );
  return [{ ...row, text: t("portCall.profit", { profit: signedText(total("profit")) }), buttons: [button] }];
}

export function fueling({ books, dealButton }: PageContext, port: Port): Service[] {
  const row = { key: "fuel", label: t("portCall.fuel") };
  const [room, sold] = [roomInTanks(books.ship), fuelSold(profileOf(port.world.uwp).starport)];
  if (room === 0) return [{ ...row, text: t("refusal.trade.tanksFull"), buttons: [] }];
  if (sold.length === 0) return [{ ...row, text: t("portCall.noFuel"), buttons: [] }];
  const buttons = sold.map((fuel, index) => {
    const tons = affordableFuel(port, fuel);
    const name = t(`trade.fuel.${fuel}`);
    return dealButton(
      {
        key: `fuel:${fuel}`,
        label: tons < room ? t("portCall.someFuel", { fuel: name, tons }) : name,
        figure: t("trade.credits", { credits: fuelPrice(port, fuel, tons) }),
        variant: index === 0 ? "primary" : undefined,
        hint: t(`portCall.fuelHint.${fuel}`, { tons }),
      },
      { type: "buyFuel", ship: books.ref, fuel, tons },
    );
  });
  return [{ ...row, buttons }];
}

export function paying(context: PageContext): Service[] {
  const button = payButton(context);
  return button ? [{ key: "bill", label: t("portCall.bill"), buttons: [button] }] : [];
}

export function repairing({ actor, campaign, books, show, dealButton }: PageContext): Service[] {
  const isForYard = ({ work }: QuoteLine): boolean => work !== "fuel";
  if (!quoteFor(books.ship, books.ledger.prices).some(isForYard)) return [];
  const offered = workOffered(campaign, books).filter(isForYard);
  const bill = billFor(offered);
  const pay = dealButton(
    {
      key: "repair",
      label: t(bill.days > 0 ? "portCall.repairAll" : "portCall.restock", bill),
      icon: "fa-wrench",
      hint: listText(offered.map(({ name }) => valueText(name))),
    },
    { type: "repair", ship: books.ref, lines: offered.map(({ id }) => id) },
  );
  const press = (): unknown => openSheetAt(actor, "port");
  const quote = actor.testUserPermission(game.user, "OBSERVER")
    ? [show({ key: "toRepairs", label: t("portCall.toRepairs"), variant: "quiet", press })]
    : [];
  const row = { key: "repairs", label: t("portCall.repairs") };
  return [
    offered.length > 0 ? { ...row, buttons: [pay, ...quote] } : { ...row, text: t("portCall.noYard"), buttons: quote },
  ];
}
