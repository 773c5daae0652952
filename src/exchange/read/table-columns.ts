// Puts the cells of a component table in the usual order: label, description, and then the columns of numbers.
import Papa from "papaparse";
import { columnOf } from "./columns.ts";
import { headingsOf, isNumber, isSection, sectionIn } from "./table-rows.ts";

const DELIMITERS = ["\t", "|", ";", ","];
const NUMBERS_HEADING = /^(?:total )?(?:d?tons?|tonnage|dt|cost|price|power|qty|quantity|tl$|mcr)\b/i;
const BREAK = /<br ?\/?>/i;
const MOST_CELLS = 12;
const LONGEST_LINE = 2000;
/** How far below the headings the Hull row and a drive may lie. */
const NEARBY = 12;

function cellsOf(line: string, delimiter: string): string[] {
  if (line.length > LONGEST_LINE || !line.includes(delimiter)) return [];
  return (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((cell) => cell.trim());
}

interface Columns {
  readonly delimiter: string;
  readonly width: number;
  readonly label: number;
  /** -1 if the table has none. */
  readonly description: number;
  readonly tons: number;
}

/** The columns under the headings on line `at`, unless they are in the usual order already. */
function unusualColumns(lines: readonly string[], at: number): Columns | undefined {
  const line = lines[at] ?? "";
  const delimiter = DELIMITERS.find((mark) => line.includes(mark));
  if (!delimiter) return undefined;
  const below = lines.slice(at + 1, at + NEARBY);
  const next = below.findIndex((row) => headingsOf(row).length > 0);
  const own = next < 0 ? below : below.slice(0, next);
  if (!own.some((row) => row.length <= LONGEST_LINE && /hull/i.test(row))) return undefined;
  const headings = cellsOf(line, delimiter);
  const rows = own.map((row) => cellsOf(row, delimiter));
  const isHull = (cell: string): boolean => /^hull\b/i.test(cell);
  const hull = rows.find((cells) => cells.some(isHull));
  if (hull?.length !== headings.length) return undefined;
  const label = hull.findIndex(isHull);
  if (!rows.some((cells) => /drive|^thrust|^jump|plant/i.test(cells[label] ?? ""))) return undefined;
  const texts = [...headings.keys()].filter(
    (column) =>
      column !== label &&
      !NUMBERS_HEADING.test(headings[column] ?? "") &&
      rows.some((cells) => /[a-z]/i.test(cells[column] ?? "")),
  );
  const description = [label + 1, label - 1, ...texts].find((column) => texts.includes(column)) ?? -1;
  if (description === label + 1 && !hull.slice(0, label).some(Boolean)) return undefined;
  const tons = headings.findIndex((heading) => columnOf(heading) === "Tons");
  return { delimiter, width: headings.length, label, description, tons };
}

/** With no column for it, a description is what follows the label, or else the size. */
function described(label: string, tons: string): [label: string, description: string] {
  const section = sectionIn(label);
  if (!isSection(label) || !section) return [label, ""];
  const rest = label.slice(section.length).replace(/^[ :,-]+|^ ?\((.*)\)$/, "$1");
  return [section, rest || (isNumber(tons) ? `${tons} tons` : "")];
}

function inOrder(line: string, { delimiter, width, label, description, tons }: Columns): string {
  const cells = cellsOf(line, delimiter);
  if (cells.length < 2 || cells.length > width || (cells.length < width && !cells.some(isNumber))) return line;
  const cell = (column: number): string => cells[column] ?? "";
  const texts = description < 0 ? described(cell(label), cell(tons)) : [cell(label), cell(description)];
  const others = Array.from({ length: width }, (_, column) => column).filter(
    // The bars at the ends of a Markdown row enclose no cell.
    (column) => ![label, description].includes(column) && !(line.startsWith("|") && [0, width - 1].includes(column)),
  );
  return Papa.unparse([[...texts, ...others.map(cell)]], { delimiter });
}

export function withColumnsInOrder(lines: readonly string[]): string[] {
  let columns: Columns | undefined;
  return lines.map((line, at) => {
    if (headingsOf(line).length > 0) columns = unusualColumns(lines, at);
    return columns ? inOrder(line, columns) : line;
  });
}

/** Markdown breaks a cell with <br>. Where its numbers are broken too, each line is a row. */
export function rowsOfBrokenCells(line: string): string[] {
  if (line.length > LONGEST_LINE || !line.includes("|") || !BREAK.test(line)) return [line];
  const cells = line.split("|").map((cell) => cell.split(BREAK).map((part) => part.trim()));
  if (cells.length > MOST_CELLS || !cells.some((parts) => parts.length > 1 && parts.some(isNumber)))
    return [cells.map((parts) => parts.join("; ")).join("|")];
  const length = Math.max(...cells.map((parts) => parts.length));
  return Array.from({ length }, (_, row) => cells.map((parts) => parts[row] ?? "").join("|"));
}
