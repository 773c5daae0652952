import { billOf, owedBy, totalOf } from "../../../voyage/books/bill.ts";
import type { ControlView } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import type { PageContext } from "./page.ts";

function labelFor(credits: number, account: number): string {
  return account > 0 && account < credits ? t("bill.payPart", { credits, account }) : t("bill.pay", { credits });
}

/** The button that pays what the ship owes, for any page. `null` if it owes nothing. */
export function payButton({ books, campaign, dealButton }: PageContext): ControlView | null {
  const owed = totalOf(owedBy(books, campaign.rates, campaign.time));
  if (owed === 0) return null;
  return dealButton(
    { key: "payBill", label: labelFor(owed, books.ledger.account), icon: "fa-coins", variant: "primary" },
    { type: "payBill", ship: books.ref },
  );
}

/** Pays the next bill before it falls due, which is how a table that keeps no calendar pays each month. */
export function payEarlyButton({ books, campaign, dealButton }: PageContext): ControlView | null {
  const { nextBill, account } = books.ledger;
  const credits = totalOf(billOf(books, campaign.rates));
  if (nextBill === null || credits === 0) return null;
  const short = credits - account;
  const whyDisabled = short > 0 ? t("refusal.books.short", { name: books.ship.name, short }) : null;
  return dealButton(
    { key: "payEarly", label: t("bill.payEarly", { credits }), icon: "fa-coins", whyDisabled },
    { type: "payBill", ship: books.ref, early: nextBill },
  );
}
