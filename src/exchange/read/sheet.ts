// A spreadsheet saved as CSV or TSV, or a Markdown table: a row of labels, then a ship on each row.
import Papa from "papaparse";
import { lineFinder } from "../text.ts";
import { columnOf, PARTICULARS, type Column } from "./columns.ts";
import { shipFromRow } from "./labeled-ship.ts";
import { isScoresHeading } from "./named-scores.ts";
import { decimalMarkOf } from "./numbers.ts";
import { atLine, checkCount, Unreadable, type Piece } from "./reading.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** How far down the labels may lie, under titles and empty rows. */
const TITLE_ROWS = 40;
const HEAD_LENGTH = 40_000;

/** Spreadsheets guard a value with an apostrophe or `="…"`, and Markdown makes it bold. */
function bare(cell: string): string {
  return cell
    .trim()
    .replace(/^="(.*)"$|^\*\*(.*)\*\*$|^"([^"]*)"$|^'(?=[\d=+@-])/, "$1$2$3")
    .trim();
}

function headerIn(text: string): { delimiter: string; start: number } | undefined {
  let start = 0;
  for (const line of text.slice(0, HEAD_LENGTH).split("\n", TITLE_ROWS)) {
    const delimiter = DELIMITERS.find((mark) => {
      const columns = new Set(
        line.split(mark).map((label) => (/[:=]/.test(label.slice(0, -1)) ? undefined : columnOf(label))),
      );
      for (const column of [undefined, ...PARTICULARS]) columns.delete(column);
      return columns.size >= (columns.has("Tons") || columns.has("Name") ? 2 : 3);
    });
    if (delimiter) return { delimiter, start };
    start += line.length + 1;
  }
  return undefined;
}

/** Whether the text is a sheet of ships beyond doubt, whatever its notes may quote. */
export function isShipSheet(text: string): boolean {
  const header = headerIn(text);
  if (!header) return false;
  const [line = ""] = text.slice(header.start, header.start + HEAD_LENGTH).split("\n", 1);
  const columns = line.split(header.delimiter).map(columnOf);
  return columns.includes("Tons") && columns.some((column) => column && /thrust|jump|weapons/i.test(column));
}

interface SheetRow {
  readonly cells: string[];
  readonly line: number;
  readonly misquoted: boolean;
}

function rowsOf(text: string, delimiter: string, start: number): SheetRow[] {
  const rows: SheetRow[] = [];
  const lineOf = lineFinder(text);
  let from = start;
  Papa.parse<string[]>(text.slice(start), {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      const cells = data.map(bare);
      if (cells.some((cell) => !/^:?-*:?$/.test(cell)))
        rows.push({ cells, line: lineOf(from), misquoted: errors.length > 0 });
      from = start + meta.cursor;
      checkCount(rows.length - 1);
    },
  });
  return rows;
}

/** A repeated header, a comment or a line of totals. */
function isNoShip(cells: readonly string[], columns: readonly (Column | undefined)[]): boolean {
  const [first = "", second] = cells.filter(Boolean);
  if (/^(?:grand |sub)?totals?:?$/i.test(first) || (second === undefined && /^(?:#|```)/.test(first))) return true;
  return columns.every((column, at) => !column || columnOf(cells[at] ?? "") === column);
}

export function sheetPieces(text: string): Piece[] {
  const header = headerIn(text);
  if (!header) return [];
  // A quote opens a value only if it comes right after the delimiter.
  const tight = header.delimiter === "\t" ? text : text.replaceAll(`${header.delimiter} "`, `${header.delimiter}"`);
  const [head, ...rows] = rowsOf(tight, header.delimiter, headerIn(tight)?.start ?? header.start);
  const labels = head?.cells ?? [];
  const columns = labels.map(columnOf);
  // A wrapped line of prose can look like labels: "cargo, fuel, missiles".
  if (!columns.includes("Name") && /ton\shull/i.test(text)) return [];
  if (!columns.includes("Tons") && isScoresHeading(labels.join())) return [];
  if (!columns.includes("Tons")) throw new Unreadable("noTonsColumn", { line: head?.line ?? 1 });
  const ships = rows.filter(({ cells }) => !isNoShip(cells, columns));
  if (ships.length === 0) throw new Unreadable("noRows", { line: head?.line ?? 1 });
  const decimal = decimalMarkOf(ships.flatMap(({ cells }) => cells));
  return ships.map(({ cells, line, misquoted }) => ({
    place: atLine(line),
    read() {
      if (misquoted) throw new Unreadable("misquoted");
      if (cells.slice(labels.length).some(Boolean))
        throw new Unreadable("tooManyCells", { cells: cells.length, labels: labels.length });
      const found = shipFromRow(
        labels.map((label, at) => ({ label, column: columns[at], value: cells[at] ?? "" })),
        decimal,
      );
      if (cells.length < labels.length)
        found.remarks.assume("shortRow", { cells: cells.length, labels: labels.length });
      return found;
    },
  }));
}
