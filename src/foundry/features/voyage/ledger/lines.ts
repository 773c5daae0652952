// The ledger's lines, a page at a time, and the form that adds one.
import { creditsAfter, readCredits } from "../../../../rules/port/typed-credits.ts";
import { dateWord } from "../../../../voyage/state/calendar.ts";
import { unbookedLine, type LedgerLine } from "../../../../voyage/state/ledger.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { typedCredits } from "../../../platform/words/typed-credits.ts";
import { numberText, signedText, t, valueText } from "../../../platform/words/words.ts";
import { campaignNow } from "../../../session/dealings/campaign.ts";
import type { PageContext } from "../page.ts";
import { chartOf, sampledIndices } from "./chart.ts";

const LINES_SHOWN = 10;

function unbookedIn({ books, campaign }: Pick<PageContext, "books" | "campaign">): LedgerLine[] {
  const line = unbookedLine(books.ledger.account, books.lastLine, campaign.time);
  return line ? [line] : [];
}

function lineCount(context: PageContext): number {
  return (context.books.lastLine?.index ?? -1) + 1 + unbookedIn(context).length;
}

function linesBetween(context: PageContext, from: number, to: number): LedgerLine[] {
  const unbooked = unbookedIn(context).filter(({ index }) => index >= from && index < to);
  return [...context.campaign.lines(context.books.ref, from, to), ...unbooked];
}

async function exportLines(ref: string): Promise<void> {
  const { saveLedger } = await import("./csv.ts");
  const campaign = campaignNow();
  const books = campaign.books(ref);
  if (books) saveLedger(books.ship.name, [...campaign.lines(ref), ...unbookedIn({ books, campaign })]);
}

function rowOf({ books, dealButton }: PageContext, line: LedgerLine, isReversed: boolean): object {
  const { index, credits } = line;
  const reason = valueText(line.reason);
  const isOpen =
    !isReversed && line.credits !== 0 && line.reverses === undefined && index <= (books.lastLine?.index ?? -1);
  const button = { key: `reverse:${index}`, label: t("ledger.reverse", { reason }), icon: "fa-rotate-left" };
  return {
    index,
    date: valueText(dateWord(line.time)),
    reason,
    credits: signedText(credits),
    balance: numberText(line.balance),
    isIncome: credits > 0,
    isReversed,
    reverse:
      isOpen &&
      dealButton({ ...button, bare: true, variant: "quiet" }, { type: "reverse", ship: books.ref, line: index }),
  };
}

function chartView(context: PageContext): object | null {
  const sample = sampledIndices(lineCount(context)).flatMap((index) => linesBetween(context, index, index + 1));
  const [chart, first] = [chartOf(sample, context.campaign.time), sample[0]];
  if (!chart || !first) return null;
  return { ...chart, caption: t("ledger.chart", { date: dateWord(first.time), low: chart.low, high: chart.high }) };
}

export class LedgerLines {
  /** From the newest. */
  #page = 0;
  #amount = "";
  #reason = "";

  #form({ books, show, dealButton }: PageContext): Record<string, ControlView> {
    const typed = readCredits(this.#amount);
    const credits = typed ? creditsAfter(0, typed) : 0;
    const label = t("ledger.amount");
    return {
      amount: show({
        key: "lineAmount",
        label,
        hint: t("ledger.amountHint"),
        type: "text",
        value: this.#amount,
        change: (text) => (text.trim() === "" || typedCredits(text, label) !== null) && (this.#amount = text),
      }),
      reason: show({
        key: "lineReason",
        label: t("ledger.column.reason"),
        type: "text",
        value: this.#reason,
        change: (text) => (this.#reason = text),
      }),
      add: dealButton(
        {
          key: "addLine",
          label: t("ledger.add"),
          icon: "fa-plus",
          whyDisabled: credits === 0 ? t("refusal.books.noAmount") : null,
        },
        { type: "enter", ship: books.ref, credits, reason: this.#reason },
        () => ([this.#amount, this.#reason, this.#page] = ["", "", 0]),
      ),
    };
  }

  #pager({ show }: PageContext, pages: number): ControlView[] {
    const turn = (key: "newest" | "newer" | "older" | "oldest", icon: string, page: number): ControlView =>
      show({
        key,
        label: t(`ledger.turn.${key}`),
        icon,
        bare: true,
        repeats: true,
        whyDisabled: page === this.#page || page < 0 || page >= pages ? t("ledger.noMore") : null,
        press: () => (this.#page = page),
      });
    return [
      turn("newest", "fa-backward-step", 0),
      turn("newer", "fa-chevron-left", this.#page - 1),
      turn("older", "fa-chevron-right", this.#page + 1),
      turn("oldest", "fa-forward-step", pages - 1),
    ];
  }

  view(context: PageContext): object {
    const { books, show } = context;
    const count = lineCount(context);
    const pages = Math.max(1, Math.ceil(count / LINES_SHOWN));
    this.#page = Math.min(this.#page, pages - 1);
    const to = count - this.#page * LINES_SHOWN;
    const from = Math.max(0, to - LINES_SHOWN);
    // A reversal comes after its line, so the newest page needs no other.
    const since = [...context.campaign.lines(books.ref, from), ...unbookedIn(context)];
    const reversed = new Set(since.map(({ reverses }) => reverses));
    const shown = since.filter(({ index }) => index < to).toReversed();
    const press = (): unknown => exportLines(books.ref);
    return {
      form: this.#form(context),
      rows: shown.map((line) => rowOf(context, line, reversed.has(line.index))),
      pager: pages > 1 && this.#pager(context, pages),
      span: t("ledger.span", { from: from + 1, to, count }),
      chart: chartView(context),
      csv: count > 0 && show({ key: "csv", label: t("ledger.export"), icon: "fa-download", variant: "quiet", press }),
    };
  }
}
