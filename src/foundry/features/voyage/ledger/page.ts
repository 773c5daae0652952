import type { Page } from "../page.ts";
import { billView } from "./bill.ts";
import { CrewMoney } from "./crew.ts";
import { LedgerLines } from "./lines.ts";

export function ledgerPage(): Page {
  const [lines, crew] = [new LedgerLines(), new CrewMoney()];
  return {
    id: "ledger",
    icon: "fa-book",
    template: "voyage/ledger",
    rules: "books",
    view: (context) => ({ lines: lines.view(context), bill: billView(context), crew: crew.view(context) }),
  };
}
