// Finds characteristics that are given by name: "Strength 6", "STR 7 (+0), DEX 9 (+1)", or a table of them.
import Papa from "papaparse";
import { CHARACTERISTICS, type Characteristic } from "../../rules/character/characteristics.ts";
import { profileDigit } from "./numbers.ts";

const NAME = String.raw`\b(str(?:ength)?|dex(?:terity)?|end(?:urance)?|int(?:el|ellect|elligence)?|edu(?:cation)?|soc(?:ial)?(?:[ -](?:standing|status))?)\b\.?(?: ?\((?:str|dex|end|int|edu|soc)\))?`;
const DM = String.raw`(?: {0,3}(?:[([] ?(?:dm:? ?)?[+-]? ?\d ?(?:dm)? ?[)\]]|(?:dm:? ?|[|/] {0,3})?[+-]\d\b|dm:? ?\d\b))?`;
/** A wounded score is written "5/8". */
const VALUE = String.raw`(?:\d{1,2}/(?=\d))?(\d{1,2}|[a-h])(?![\w']|[.,]\d{3})${DM}`;
const GAP = String.raw`[ :=|,;."-]{0,24}`;
const SCORE = new RegExp(`${NAME}${GAP}${VALUE}`, "gi");
const VALUE_FIRST = new RegExp(String.raw`\b(\d{1,2}) ${NAME}`, "gi");
const HEADING = new RegExp(NAME, "gi");
const LONE_NAME = new RegExp(`^ *${NAME}:? *$`, "i");
const LONE_VALUE = new RegExp(`^ *${VALUE} *$`, "i");
const CELL = new RegExp(String.raw`(?<![\w(\[+-])${VALUE}`, "gi");
const NAME_COLUMN = /(?:^|\t)(?:name|character)(?:\t|$)/i;
const RULE = /^[ |:+,;-]*$/;

const LONGEST_LINE = 1000;
/** With fewer, the words may be there by chance. */
const FEWEST_SCORES = 4;
const MOST_LINES_APART = 3;
const MOST_LINES_IN_A_ROW = 40;

/** One character's scores, on the lines from `first` to `last`. */
export interface ScoreGroup {
  readonly first: number;
  readonly last: number;
  readonly scores: Partial<Record<Characteristic, number>>;
}

const characteristicOf = (name = ""): Characteristic =>
  CHARACTERISTICS.find((each) => name.toLowerCase().startsWith(each)) ?? "str";

/** A row's values with the headings put before them, or `null` if it is no row of scores. */
type RowReader = (row: string) => string | null;

function delimitedRow(row: string, labels: readonly string[], delimiter: string): string | null {
  const cells = Papa.parse<string[]>(row, { delimiter }).data[0] ?? [];
  const columns = labels.map((label, at) => ({ label, cell: cells[at]?.trim().replace(/^(\d+)\.0+$/, "$1") ?? "" }));
  const scores = columns.filter(({ label, cell }) => LONE_NAME.test(label) && LONE_VALUE.test(cell));
  const name = columns.find(({ label }) => /^(?:name|character)$/i.test(label));
  if (scores.length < FEWEST_SCORES || /^totals?$/i.test(name?.cell ?? "")) return null;
  const others = columns
    .filter((column) => column !== name && column.cell && !scores.includes(column))
    .map(({ label, cell }) => (/^(?:skills? ?\d*)?$/i.test(label) ? cell : `${cell} (${label})`));
  return [name?.cell ?? "", ...scores.map(({ label, cell }) => `${label} ${cell}`), ...others].join(", ");
}

/** With only spaces between the cells, the scores are known by standing together. */
function spacedRow(row: string, headings: readonly string[]): string | null {
  const cells = [...row.matchAll(CELL)];
  const isJoined = (at: number): boolean => {
    const [cell, next] = [cells[at], cells[at + 1]];
    return Boolean(cell && next && /^[ ,]+$/.test(row.slice(cell.index + cell[0].length, next.index)));
  };
  // The last run is taken, since a name may end in a number.
  const start = cells.findLastIndex((_, at) => headings.slice(1).every((_heading, step) => isJoined(at + step)));
  const run = start < 0 ? [] : cells.slice(start, start + headings.length);
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return null;
  const scores = run.map((cell, at) => `${headings[at]} ${cell[1]}`).join(" ");
  return `${row.slice(0, first.index)}${scores} ${row.slice(last.index + last[0].length)}`;
}

function headingsIn(line: string): string[] {
  if (line.length > LONGEST_LINE || /\d/.test(line.replace(/\bskill ?\d+/gi, ""))) return [];
  return line.match(HEADING) ?? [];
}

export function isScoresHeading(line: string): boolean {
  return headingsIn(line).length >= FEWEST_SCORES;
}

/** Tabs that were typed to line the columns up are not one to a cell. */
function fitsUnder(headings: string, row: string): boolean {
  const cells = row.slice(0, LONGEST_LINE).split("\t");
  return headings.split("\t").every((label, at) => !LONE_NAME.test(label) || LONE_VALUE.test(cells[at] ?? ""));
}

const hasOpenQuote = (row: string): boolean =>
  /(?:^|[,;\t]) ?"(?:[^"]|"")*$/.test(row) && row.split('"').length % 2 === 0;

/** A quoted cell may hold line breaks. Its row becomes one line, and empty ones keep the line numbers. */
function withWholeRows(lines: string[]): string[] {
  let isInTable = false;
  for (let at = 0; at < lines.length; at++) {
    let [row, end] = [lines[at] ?? "", at + 1];
    isInTable ||= /[,;\t]/.test(row) && isScoresHeading(row);
    const last = Math.min(lines.length, at + MOST_LINES_IN_A_ROW);
    while (isInTable && end < last && row.length < LONGEST_LINE && hasOpenQuote(row)) row += `, ${lines[end++]}`;
    if (end === at + 1 || row.length >= LONGEST_LINE || hasOpenQuote(row)) continue;
    lines.fill("", at, end)[at] = row;
  }
  return lines;
}

/** Tabs are about to become spaces, after which a column such as Age could not be told from a score. */
export function withBarsInScoreTables(text: string): string {
  let isInTable = false;
  const lines = withWholeRows(text.split("\n")).map((line, at, all) => {
    if (!line.includes("\t")) isInTable &&= !line.trim();
    else if (isScoresHeading(line)) isInTable = NAME_COLUMN.test(line) && fitsUnder(line, all[at + 1] ?? "");
    return isInTable ? line.replaceAll("\t", "|") : line;
  });
  return lines.join("\n");
}

/** Turns "7 STR, 9 DEX" round, where more scores are found that way. */
function withNamesFirst(line: string): string {
  const count = line.match(VALUE_FIRST)?.length ?? 0;
  return count >= FEWEST_SCORES && count > (line.match(SCORE)?.length ?? 0) ? line.replace(VALUE_FIRST, "$2 $1") : line;
}

/** `null` if the line is no row of headings. */
function readerUnder(line: string): RowReader | null {
  const headings = headingsIn(line);
  if (headings.length < FEWEST_SCORES) return null;
  const delimiter = ["|", ";", ","].find((mark) => line.split(mark).length >= headings.length);
  if (!delimiter) return (row) => spacedRow(row, headings);
  const labels = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map((label) => label.trim());
  return (row) => delimitedRow(row, labels, delimiter);
}

/** The same lines, with each score that stands under its name moved beside it. */
export function withScoresBesideNames(source: readonly string[]): string[] {
  const lines = source.map((line) => (line.length > LONGEST_LINE ? line : withNamesFirst(line)));
  for (const [at, line] of lines.entries()) {
    if (line.length > LONGEST_LINE) continue;
    if (LONE_NAME.test(line) && LONE_VALUE.test(lines[at + 1] ?? ""))
      lines.splice(at, 2, `${line} ${lines[at + 1]}`, " -");
    const readRow = readerUnder(line);
    for (let row = at + 1, last = at; readRow && row <= last + MOST_LINES_IN_A_ROW; row++) {
      const text = lines[row] ?? "";
      if (text.length > LONGEST_LINE) break;
      if (RULE.test(text)) continue;
      const labelled = readRow(text);
      if (!labelled) break;
      if (last === at) lines.fill(" -", at, row);
      [lines[row], last] = [labelled, row];
    }
  }
  return lines;
}

/** Of two mentions of one characteristic, the first is taken. */
function scoresOn(line: string): ScoreGroup["scores"] {
  const scores: ScoreGroup["scores"] = {};
  for (const [, name, value = ""] of line.length < LONGEST_LINE ? line.matchAll(SCORE) : [])
    scores[characteristicOf(name)] ??= /\d/.test(value) ? Number(value) : profileDigit(value);
  return scores;
}

export function scoreGroups(lines: readonly string[]): ScoreGroup[] {
  const groups: ScoreGroup[] = [];
  for (const [at, line] of lines.entries()) {
    const [scores, group] = [scoresOn(line), groups.at(-1)];
    const named = Object.keys(scores);
    if (named.length === 0) continue;
    // A character who lacks a score must not take it from the next one.
    const goesOn = ({ last, scores: held }: ScoreGroup): boolean =>
      at - last <= MOST_LINES_APART &&
      !named.some((each) => each in held) &&
      (Object.keys(held).length < FEWEST_SCORES ||
        !lines.slice(last + 1, at).some((between) => /\p{L}/u.test(between)));
    if (group && goesOn(group)) Object.assign(group, { last: at, scores: { ...group.scores, ...scores } });
    else groups.push({ first: at, last: at, scores });
  }
  return groups.filter(({ scores }) => Object.keys(scores).length >= FEWEST_SCORES);
}

/** What stands around the scores of a line. */
export function besideScores(line: string): string[] {
  return line.replace(SCORE, "\n").split("\n");
}

export function scorePlaces(text: string): { start: number; end: number }[] {
  return [...text.matchAll(SCORE)].map(({ 0: words, index }) => ({ start: index, end: index + words.length }));
}
