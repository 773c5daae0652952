// Cuts the lines of a component table into rows, whether its cells are divided by a mark or only by spaces.
import Papa from "papaparse";
import { keyOf } from "../text.ts";
import { columnOf } from "./columns.ts";

export interface TableRow {
  /** Empty on a row that continues the one above. */
  readonly label: string;
  readonly item: string;
  /** The Tons column, if it holds a number. */
  readonly tons: string;
  /** The cells after the item. */
  readonly numbers: readonly string[];
}

export interface Layout {
  /** A space for text copied from a PDF. */
  readonly delimiter: string;
  /** How many empty cells come before a row's label. */
  readonly indent: number;
  /** The headings of the columns of numbers, in order. */
  readonly headings: readonly string[];
}

const NUMBER = /^(?:-{1,3}|(?:m?cr ?)?\d[\d.,]{0,15})$/i;
const HEADING = /\b(?:d?tons?|tonnage|dt|cost|price|power|qty|quantity|tl(?![ -]?\d)|(?<!\()mcr)\b/gi;
const SECTION = new RegExp(
  String.raw`^(?:hull(?: points| configuration| size)?|tonnage|displacement|size|armou?red bulkheads?|armou?r|(?:[mjr]|jump|man(?:eu|oeu)v(?:er|re)|reaction)[ -]?drives?|jump(?! control)|thrust|acceleration|man(?:eu|oeu)v(?:er|re)(?![/ ]{0,3}0)|power ?plant|power(?: requirements?)?|fuel(?: tanks?)?(?! proc| scoop| purif)|bridge|computer|sensors?|electronics|weapons?|armament|ammunition|screens|(?:carried |small )?craft|systems|software|options|extras|staterooms?|accommodations?|low berths?|common areas?|cargo|crew|running costs|maintenance(?: costs?)?|purchase cost|total(?: cost| tonnage)?|cost|price|tech level|source|name)(?=[^a-z]|$|thrust|jump|single|double|triple|crystal)`,
  "i",
);
/** A number after one of these words belongs to the item, and not to a column. */
const TAKES_NUMBER =
  /(?:^|[ ,(])(?:x|×|thrust|jump|armou?r:?|power|tl|model|rating|computer|hull|structure|hardpoint)$/i;

export const isNumber = (cell: string): boolean => NUMBER.test(cell) && /\d/.test(cell);

/** The headings of a line such as "TL12 Tons Cost (MCr)", or none for any other line. */
export function headingsOf(line: string): string[] {
  if (line.length > 200 || /(?<!\btl[ -]?\d?)\d[ -]?d?t|\.$/i.test(line)) return [];
  const headings = (line.replace(/\((?:d?tons?|dt)\)/gi, "").match(HEADING) ?? []).map((word) =>
    /ton|dt/i.test(word) ? "tons" : /^q/i.test(word) ? "quantity" : keyOf(word),
  );
  return headings.includes("tons") &&
    (headings.length > 1 || /[\t|,;]/.test(line)) &&
    !/^\W*(?:hull|total)\b/i.test(line)
    ? headings
    : [];
}

function delimitedRow(line: string, { delimiter, indent, headings }: Layout): TableRow {
  const [written = []] = Papa.parse<string[]>(line, { delimiter }).data;
  const cells = written.map((cell) => cell.trim());
  if (cells.length < 2) return { label: "", item: cells[0] ?? "", tons: "", numbers: [] };
  const [label = "", ...rest] = cells.slice(cells.slice(0, indent).some(Boolean) ? 0 : indent);
  const textEnd = Math.max(
    1,
    rest.findLastIndex(
      (cell, at) => at < 3 && cell !== "" && !NUMBER.test(cell) && !rest.slice(1, at).some((each) => NUMBER.test(each)),
    ) + 1,
  );
  const numbers = rest.slice(textEnd);
  const [tons = "", quantity = ""] = ["tons", "quantity"].map((heading) => numbers[headings.indexOf(heading)]);
  // In "Hull, -, 15" the dash stands for the tons, and the number is a cost.
  const isCost = /^-+$/.test(rest[0] ?? "") && rest.length === headings.length;
  // The first edition puts a drive's letter or a count in the label: "Jump Drive C", "10 Staterooms".
  const [, section = label, letter = ""] = /^(.*(?:drive|plant)) ([a-z])$/i.exec(label) ?? [];
  const item = [letter, ...rest.slice(0, textEnd)].filter((cell) => cell && !/^-+$/.test(cell)).join(" ");
  if (/^\d+ ?x? (?:stateroom|low berth)/i.test(label)) return { label: "", item: label, tons: "", numbers };
  return {
    label: section.replace(/:$/, ""),
    item: isNumber(quantity) && Number(quantity) > 1 ? `${item} x${quantity}` : item,
    tons: isNumber(tons) && !isCost ? tons : "",
    numbers: numbers.filter(Boolean),
  };
}

function spacedRow(line: string, { headings }: Layout): TableRow {
  const text = line.trim().replace(/(?<=[a-z]{3})(?=[A-Z][a-z]|\d{2,}[ -]?ton)|(?<=\))(?=\d)/g, " ");
  const label = SECTION.exec(text)?.[0] ?? "";
  const words = text
    .slice(label.length)
    .replace(/^ ?[:.]{1,40}|^ - (?=\w)/, "")
    .split(/\s+/)
    .filter(Boolean);
  const numbers: string[] = [];
  while (numbers.length < headings.length && NUMBER.test(words.at(-1) ?? "")) {
    if (isNumber(words.at(-1) ?? "") && TAKES_NUMBER.test(words.at(-2) ?? "")) break;
    numbers.unshift(words.pop() ?? "");
  }
  // Alone beside its label, a number is the figure itself: "Jump 2".
  if (words.length === 0 && numbers.length === 1) return { label, item: numbers.join(), tons: "", numbers: [] };
  const tons = numbers[numbers.length === 1 ? 0 : headings.indexOf("tons")] ?? "";
  return { label, item: words.join(" "), tons: isNumber(tons) ? tons : "", numbers };
}

export function rowOf(line: string, layout: Layout): TableRow {
  return layout.delimiter === " " ? spacedRow(line, layout) : delimitedRow(line, layout);
}

/** The words at the start of a text that name a section. */
export function sectionIn(text: string): string {
  return SECTION.exec(text)?.[0] ?? "";
}

export function isSection(label: string): boolean {
  return SECTION.test(label) || columnOf(label) !== undefined;
}

/** A PDF breaks a long cell over two lines, and may give each cell a line of its own. */
export function withRowsJoined(lines: readonly string[]): string[] {
  const rows: string[] = [];
  for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
    const last = rows.at(-1) ?? "";
    const isCut = /,$|\([^()]*$/.test(last) || /^(?:\(|x ?\d)/i.test(line);
    const isItem =
      SECTION.exec(last)?.[0] === last &&
      !/^power(?: req|$)|^running/i.test(last) &&
      (!SECTION.test(line) || /^(?:thrust|jump |computer|armou?r:)/i.test(line));
    const isCells = line.split(/\s+/).every((cell) => NUMBER.test(cell));
    if (last && last.length < 200 && (isCut || isItem || isCells)) rows[rows.length - 1] = `${last} ${line}`;
    else rows.push(line);
  }
  return rows;
}
