// Shares of profit, and credits between the ship and each character.
import { crewOf } from "../../../../voyage/books/bill.ts";
import { profitOf } from "../../../../voyage/books/crew-money.ts";
import { characterAt } from "../../../documents/ships/crew.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { numberText, t } from "../../../platform/words/words.ts";
import { creditsInput } from "../credits-input.ts";
import type { PageContext } from "../page.ts";

export class CrewMoney {
  #amount: number | null = null;
  readonly #clear = (): void => void (this.#amount = null);

  #transferButton({ books, dealButton }: PageContext, character: string, name: string, sign: 1 | -1): ControlView {
    const way = sign > 0 ? "give" : "take";
    return dealButton(
      { key: `${way}:${character}`, label: t(`shares.${way}`), hint: t(`shares.${way}Hint`, { name }) },
      { type: "transfer", ship: books.ref, character, credits: sign * (this.#amount ?? 0) },
      this.#clear,
    );
  }

  view(context: PageContext): object | null {
    const { books, campaign, show, dealButton } = context;
    const crew = crewOf(books.ship, campaign.rates);
    if (crew.length === 0) return null;
    const credits = this.#amount ?? profitOf(books, campaign);
    const change = (amount: number | null): void => void (this.#amount = amount);
    return {
      amount: show(creditsInput({ key: "crewAmount", label: t("shares.amount"), credits: this.#amount, change })),
      share: dealButton(
        {
          key: "shareOut",
          label: t(credits > 0 ? "shares.shareOut" : "shares.shareNothing", { credits }),
          hint: t("shares.shareHint", { each: Math.floor(credits / crew.length) }),
        },
        { type: "shareOut", ship: books.ref, ...(this.#amount !== null && { credits }) },
        this.#clear,
      ),
      rows: crew.map(({ ref, name }) => ({
        ref,
        name,
        purse:
          characterAt(ref)?.testUserPermission(game.user, "OBSERVER") &&
          numberText(campaign.character(ref)?.credits ?? 0),
        buttons: [this.#transferButton(context, ref, name, 1), this.#transferButton(context, ref, name, -1)],
      })),
    };
  }
}
