// The monthly bill: its figures, what is owed, and the buttons that pay it.
import { BOUNDS, rangeOf } from "../../../../rules/bounds.ts";
import {
  billOf,
  chargeWord,
  crewOf,
  owedBy,
  standardMortgage,
  totalOf,
  usualUpkeep,
} from "../../../../voyage/books/bill.ts";
import { dateWord } from "../../../../voyage/state/calendar.ts";
import type { Upkeep } from "../../../../voyage/state/ledger.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { numberText, t, valueText } from "../../../platform/words/words.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import { creditsInput } from "../credits-input.ts";
import type { PageContext } from "../page.ts";
import { payButton, payEarlyButton } from "../pay-button.ts";

function upkeepBox({ books, campaign, show }: PageContext, kind: Upkeep): ControlView {
  const usual = usualUpkeep(books, campaign.rates)[kind];
  return show(
    creditsInput({
      key: `upkeep:${kind}`,
      label: t(`bill.charge.${kind}`),
      hint: t("bill.usual", { usual }),
      credits: books.ledger.upkeep[kind] ?? usual,
      change: (credits) => sendDealing({ type: "setUpkeep", ship: books.ref, kind, credits }),
    }),
  );
}

function wageBoxes({ books, campaign, show }: PageContext): ControlView[] {
  return crewOf(books.ship, campaign.rates).map(({ ref, name, usualWage: usual }) =>
    show(
      creditsInput({
        key: `wage:${ref}`,
        label: t("bill.charge.wages", { name }),
        hint: t("bill.usual", { usual }),
        credits: books.ledger.wages.find(({ payee }) => payee === ref)?.credits ?? usual,
        change: (credits) => sendDealing({ type: "setWage", ship: books.ref, character: ref, credits }),
      }),
    ),
  );
}

function mortgageBoxes({ books: { ref: ship, ledger }, show }: PageContext): ControlView[] {
  const { payment, months } = ledger.mortgage;
  const paymentBox = creditsInput({
    key: "mortgage",
    label: t("bill.charge.mortgage"),
    credits: months > 0 ? payment : 0,
    change: (credits) =>
      sendDealing({ type: "setMortgage", ship, payment: credits ?? 0, ...(!credits && { months: 0 }) }),
  });
  if (months === 0) return [show(paymentBox)];
  return [
    show(paymentBox),
    show({
      key: "mortgageMonths",
      label: t("bill.monthsLeft"),
      type: "number",
      value: String(months),
      range: rangeOf(BOUNDS.count),
      change: (text) => sendDealing({ type: "setMortgage", ship, months: Number(text) }),
    }),
  ];
}

function standardButton({ books, campaign, dealButton }: PageContext): ControlView | null {
  if (books.ledger.mortgage.months > 0) return null;
  const mortgage = standardMortgage(books.particulars.price ?? 0, campaign.rates);
  return dealButton(
    {
      key: "standardMortgage",
      label: t("bill.standard"),
      hint: t("bill.standardHint", mortgage),
      whyDisabled: mortgage.payment > 0 ? null : t("bill.noPrice"),
    },
    { type: "setMortgage", ship: books.ref, ...mortgage },
  );
}

function gmButtons({ books: { ref: ship, ledger }, dealButton }: PageContext): ControlView[] {
  if (!game.user.isGM || ledger.nextBill === null) return [];
  return (["writeOff", "close"] as const).map((key) =>
    dealButton(
      { key, label: t(`bill.${key}`), hint: t(`bill.${key}Hint`), variant: "quiet" },
      { type: "writeOff", ship, close: key === "close" },
    ),
  );
}

function mainButton(context: PageContext): ControlView | null {
  const { books, dealButton } = context;
  if (books.ledger.nextBill !== null) return payButton(context);
  const open = { key: "openBooks", label: t("bill.open"), icon: "fa-book", variant: "primary" } as const;
  return payButton(context) ?? dealButton(open, { type: "openBooks", ship: books.ref });
}

function dueText({ books: { ledger }, campaign: { time } }: PageContext): string {
  if (ledger.nextBill === null) return t("bill.closed");
  return t(ledger.nextBill > time ? "bill.due" : "bill.overdue", { date: dateWord(ledger.nextBill) });
}

export function billView(context: PageContext): object {
  const { books, campaign } = context;
  const owed = owedBy(books, campaign.rates, campaign.time);
  const early = owed.length === 0 ? payEarlyButton(context) : null;
  return {
    due: dueText(context),
    lacksFigures: books.particulars.price === null && books.ledger.upkeep.maintenance === null,
    owed: owed.map((charge) => ({ name: valueText(chargeWord(charge)), credits: numberText(charge.credits) })),
    owedTotal: numberText(totalOf(owed)),
    main: mainButton(context),
    boxes: [
      upkeepBox(context, "lifeSupport"),
      ...wageBoxes(context),
      upkeepBox(context, "crew"),
      upkeepBox(context, "maintenance"),
      ...mortgageBoxes(context),
    ],
    total: numberText(totalOf(billOf(books, campaign.rates))),
    // Paying early lies apart from paying what is owed, so that a click that comes too late for one misses the other.
    tools: [early ?? [], standardButton(context) ?? [], gmButtons(context)].flat(),
  };
}
