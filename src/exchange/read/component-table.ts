// Finds the component tables of a text: a row each for Hull, Armour, M-Drive, J-Drive, Weapons and the rest.
import { withoutMarkup, withPlainMarks } from "../text.ts";
import type { LabeledValue } from "./columns.ts";
import { shipFromLines } from "./labeled-ship.ts";
import { decimalMarkOf } from "./numbers.ts";
import { HULL, TONNAGE } from "./phrases.ts";
import { atLine, checkCount, excerpt, Unreadable, type FoundShip, type Piece } from "./reading.ts";
import { cellsOfRows } from "./table-cells.ts";
import { rowsOfBrokenCells, withColumnsInOrder } from "./table-columns.ts";
import { headingsOf, isNumber, isSection, rowOf, withRowsJoined, type Layout } from "./table-rows.ts";
import { isCaption, isTitle } from "./titles.ts";

const HULL_ROW = /^([ \t|,;]{0,12})"?(?:hull(?: size)?|size|tonnage|displacement):?"? {0,40}([\t|,;]?)/i;
const DRIVE_ROW =
  /^[ \t|,;"]{0,12}(?:(?:[mjr]|jump|man(?:eu|oeu)v(?:er|re)|reaction)[ -]?drive|thrust|jump|man(?:eu|oeu)v(?:er|re)|acceleration|power ?plant)/i;
const RULE = /^[\s|:+=_,;"-]*$/;
const RUN_TOGETHER =
  /(?<=[\d)-]) (?=(?:armou?r|[mj]-drive|power plant|fuel tanks?|bridge|computer|sensors|weapons|ammunition|craft|systems|software|staterooms|common areas|cargo|total)[ :])|(?<=cr\)?) (?=hull )/gi;
const USUAL_HEADINGS = ["tons", "cost"];
/** How far from its Hull row a table's title or first drive may lie. */
const NEARBY = 30;
const TITLE_LINES = 4;
const MOST_ROWS = 400;
const LONGEST_LINE = 2000;

interface Table {
  readonly hullAt: number;
  readonly layout: Layout;
  /** Whether its Hull row gives tons for certain, and not hull points. */
  readonly isCertain: boolean;
  readonly isCostOnly: boolean;
}

function tableAt(lines: readonly string[], drives: readonly boolean[], hullAt: number): Table | undefined {
  const line = lines[hullAt] ?? "";
  const [head, lead = "", mark] = HULL_ROW.exec(line) ?? [];
  if (!head || line.length > LONGEST_LINE || !drives.slice(hullAt + 1, hullAt + NEARBY).includes(true))
    return undefined;
  const delimiter = mark || " ";
  const below = lines.slice(hullAt + 1, hullAt + NEARBY).map((each) => each.slice(0, LONGEST_LINE));
  // "Hull: 200 tons" opens a text block, and a wrapped line of prose may begin with any of these words.
  const isProse = (each: string): boolean => /[a-z)]\. [a-z]|\b(?:the|it|is)\b/i.test(each);
  if (
    delimiter === " " &&
    (head.includes(":") || (/^(?:[a-z]{1,3}\b|\()/.test(line.slice(head.length)) && !/^[a-z ]+\d/.test(line)))
  )
    return undefined;
  if (delimiter !== "\t" && delimiter !== "|" && (isProse(line) || /ton\s*$/i.test(lines[hullAt - 1] ?? "")))
    return undefined;
  if (!below.some((each) => DRIVE_ROW.test(each) && !isProse(each) && (delimiter === " " || each.includes(delimiter))))
    return undefined;
  const headings = lines
    .slice(Math.max(0, hullAt - 4), hullAt)
    .map(headingsOf)
    .findLast((each) => each.length > 0);
  const layout = {
    delimiter,
    indent: delimiter === " " ? 0 : lead.split(delimiter).length - 1,
    headings: headings ?? USUAL_HEADINGS,
  };
  const { item, tons, numbers } = rowOf(
    delimiter === " " ? (withRowsJoined([line, ...below.slice(0, 6)])[0] ?? "") : line,
    layout,
  );
  // A table that gives only its hull's cost is still one ship, and not a sheet with a ship on each row.
  const hasSize = /\d/.test(item + tons);
  const isCostOnly = !hasSize && delimiter !== " " && numbers.some(isNumber);
  if (/^(?:points|config)/i.test(line.slice(head.length)) || !(hasSize || isCostOnly)) return undefined;
  return { hullAt, layout, isCostOnly, isCertain: TONNAGE.test(item) || tons !== "" };
}

/** The name that a line gives, without the headings or the tech level that may share the line. */
function titleIn(line: string, layout: Layout): string {
  const isHeader = headingsOf(line).length > 0;
  const cells = layout.delimiter === " " ? [line] : line.split(layout.delimiter).filter((cell) => cell.trim());
  const isRow =
    layout.delimiter === " "
      ? isSection(rowOf(line, layout).label) && /[\d:,]/.test(line)
      : cells.length > 1 && /[\t|]|\S[,;]\S/.test(line);
  if (!isHeader && (isRow || / (?:-|[\d.]+) (?:-|[\d.]+)$/.test(line))) return "";
  // A word that stands over the columns of numbers is a heading of theirs.
  if (!isHeader && layout.delimiter !== " " && line.startsWith(layout.delimiter.repeat(layout.indent + 2))) return "";
  const words = isHeader ? (cells[0] ?? "").replace(/\b(?:d?tons?|tonnage|cost|price)\b.*/i, "") : line;
  const name = words.replace(/^[\s|,;"]+/, "").split(/[\s|,;"]*$|[ ,(-]{0,4}\btl[ -]?\d+\)?[\s|,;"]*$/i)[0] ?? "";
  const isGeneric =
    /^(?:(?:section|item|components?|category|system|description|details?|part|values?|tons|cost(?: \(mcr\))?|specifications?) ?)+$|^(?:sep=|type:|class:|source:)/i.test(
      name,
    );
  return isTitle(name) && !isGeneric && !isCaption(name) && !name.endsWith(".") ? name : "";
}

interface Head {
  readonly start: number;
  readonly name: string;
  /** A title just above the name, which could be the ship's as well. */
  readonly rival?: string;
}

function headOf(lines: readonly string[], { hullAt, layout }: Table, floor: number): Head {
  const titleOn = (line: string): string => (line.length < 300 ? titleIn(line.trimEnd(), layout) : "");
  for (let at = hullAt - 1; at >= Math.max(floor, hullAt - NEARBY); at--) {
    const name = titleOn(lines[at] ?? "");
    if (!name) continue;
    // Above any later table stand the last lines of the one before.
    const above = floor === 0 ? lines.slice(Math.max(0, at - TITLE_LINES), at) : [];
    return { start: at, name, rival: above.map(titleOn).findLast((title) => title && !title.includes(name)) };
  }
  const header = lines.slice(Math.max(floor, hullAt - 2), hullAt).findIndex((line) => headingsOf(line).length > 0);
  return {
    start: floor === 0 ? Math.max(0, hullAt - NEARBY) : header < 0 ? hullAt : Math.max(floor, hullAt - 2) + header,
    name: "",
  };
}

function readShip(
  given: readonly string[],
  { layout, isCostOnly, name, rival }: Table & Head,
  isBesideProse: boolean,
): FoundShip {
  const [title = "", ...below] = name ? given : ["", ...given];
  const lines = below.filter((line) => !RULE.test(line) || (layout.delimiter === " " && line.trim() === "-"));
  if (lines.length > MOST_ROWS || lines.some((line) => line.length > LONGEST_LINE * 10))
    throw new Unreadable("tooLong");
  const isHeading = (line: string): boolean =>
    headingsOf(line).length > 0 || /^\W*(?:tl[ -]?\d+|tons|cost \(mcr)\W*$/i.test(line);
  const body = lines.filter((line) => !isHeading(line));
  const rows = (layout.delimiter === " " ? withRowsJoined(body) : body).map((line) => rowOf(line, layout));
  const cells = cellsOfRows(rows);
  if (isCostOnly && !cells.some(({ column, value }) => column === "Tons" && /\d/.test(value)))
    throw new Unreadable("hullWithoutTons");
  const level = /\btl[ -]?(\d+)/i.exec([title, ...lines.filter(isHeading)].join(" "));
  const has = (column: string): boolean => cells.some((cell) => cell.column === column);
  const head: LabeledValue[] = [];
  if (name && !has("Name")) head.push({ label: "", column: "Name", value: name });
  if (level && !has("Tech level")) head.push({ label: "", column: "Tech level", value: level[0] });
  const ship = shipFromLines([...head, ...cells], decimalMarkOf(rows.flatMap(({ numbers }) => numbers)) ?? ".");
  if (rival && !has("Name")) ship.remarks.assume("otherTitle", { name, text: excerpt(rival) });
  if (isBesideProse) ship.remarks.assume("besideBlock");
  return ship;
}

function linesOf(text: string): string[] {
  const plain = withoutMarkup(text.split("\t").map(withPlainMarks).join("\t"));
  const isWholeTable = (line: string): boolean =>
    line.length < LONGEST_LINE * 2 &&
    /\bhull [\d,]+[ -]?d?tons?\b.*\bm-drive /i.test(line) &&
    !/^notes|[\t|]|[a-z]\. /i.test(line);
  // Where a row's first cell is "Hull: 200 tons", its label is given a cell of its own.
  const withLabelCell = (line: string): string =>
    line.replace(/^([a-z -]{1,20}): (?=[^\t]{1,200}\t)/i, (words, label: string) =>
      isSection(label) ? `${label}\t` : words,
    );
  const lines = plain
    .split("\n")
    .flatMap((line) => (isWholeTable(line) ? line.split(RUN_TOGETHER) : rowsOfBrokenCells(line)));
  return withColumnsInOrder(lines).map(withLabelCell);
}

export function tablePieces(text: string): Piece[] {
  if (!/hull|size|tonnage|displacement/i.test(text)) return [];
  const lines = linesOf(text);
  const drives = lines.map((line) => DRIVE_ROW.test(line));
  const found: Table[] = [];
  for (const at of lines.keys()) {
    const table = tableAt(lines, drives, at);
    const last = found.at(-1);
    // A second row about the hull, before any drive, belongs to the same table.
    const isSame =
      last?.isCertain && table && at - last.hullAt < NEARBY && !drives.slice(last.hullAt, at).includes(true);
    if (table && !isSame) checkCount(found.push(table));
  }
  const tables = found.some(({ isCertain }) => isCertain) ? found.filter(({ isCertain }) => isCertain) : found;
  const heads = tables.map((table, at) => ({
    ...table,
    ...headOf(lines, table, at > 0 ? (tables[at - 1]?.hullAt ?? 0) + 2 : 0),
  }));
  const isBesideProse = heads[0] !== undefined && lines.slice(0, heads[0].start).some((line) => HULL.test(line));
  return heads.map((head, at) => ({
    place: atLine(head.hullAt + 1),
    read: () => readShip(lines.slice(head.start, heads[at + 1]?.start), head, isBesideProse),
  }));
}
