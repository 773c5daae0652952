import Papa from "papaparse";
import { FORMULA } from "../../../../exchange/ship-text.ts";
import { dateOf } from "../../../../voyage/state/calendar.ts";
import type { LedgerLine } from "../../../../voyage/state/ledger.ts";
import { fileName } from "../../../platform/file-name.ts";
import { t, valueText } from "../../../platform/words/words.ts";

const COLUMNS = ["line", "year", "day", "reason", "credits", "balance", "reverses"] as const;

/** Oldest first. Lines are numbered from 1. */
export function saveLedger(ship: string, lines: readonly LedgerLine[]): void {
  const data = lines.map(({ index, time, reason, credits, balance, reverses }) => {
    const { year, day } = dateOf(time);
    return [index + 1, year, day, valueText(reason), credits, balance, reverses === undefined ? "" : reverses + 1];
  });
  const fields = COLUMNS.map((column) => t(`ledger.column.${column}`));
  const text = Papa.unparse({ fields, data }, { escapeFormulae: FORMULA });
  // Without the byte order mark, Excel misreads accents.
  foundry.utils.saveDataToFile(`\ufeff${text}\r\n`, "text/csv", fileName(ship, "ledger.csv"));
}
