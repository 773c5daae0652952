// Finds characteristics that are given by name: "Strength 6", "STR 7 (+0), DEX 9 (+1)", or a table of them.
import { CHARACTERISTICS, type Characteristic } from "../../rules/character/characteristics.ts";
import { profileDigit } from "./numbers.ts";

const NAME = String.raw`\b(str(?:ength)?|dex(?:terity)?|end(?:urance)?|int(?:el|ellect|elligence)?|edu(?:cation)?|soc(?:ial)?(?:[ -](?:standing|status))?)\b\.?(?: ?\((?:str|dex|end|int|edu|soc)\))?`;
const DM = String.raw`(?: {0,3}(?:[([] ?(?:dm:? ?)?[+-]? ?\d ?(?:dm)? ?[)\]]|(?:dm:? ?|[|/] {0,3})?[+-]\d\b|dm:? ?\d\b))?`;
/** A wounded score is written "5/8". */
const VALUE = String.raw`(?:\d{1,2}/(?=\d))?(\d{1,2}|[a-h])(?![\w']|[.,]\d{3})${DM}`;
const GAP = String.raw`[ :=|,;."-]{0,24}`;
const SCORE = new RegExp(`${NAME}${GAP}${VALUE}`, "gi");
const HEADING = new RegExp(NAME, "gi");
const LONE_NAME = new RegExp(`^ *${NAME}:? *$`, "i");
const LONE_VALUE = new RegExp(`^ *${VALUE} *$`, "i");
const CELL = new RegExp(String.raw`(?<![\w(\[+-])${VALUE}`, "gi");
const RULE = /^[ |:+-]*$/;

const LONGEST_LINE = 1000;
/** With fewer, the words may be there by chance. */
const FEWEST_SCORES = 4;
const MOST_LINES_APART = 3;

/** One character's scores, on the lines from `first` to `last`. */
export interface ScoreGroup {
  readonly first: number;
  last: number;
  readonly scores: Partial<Record<Characteristic, number>>;
}

const characteristicOf = (name = ""): Characteristic =>
  CHARACTERISTICS.find((each) => name.toLowerCase().startsWith(each)) ?? "str";

/** A row's values with the headings put before them, or `null` if it is no row of scores. */
function labelledRow(row: string, headings: readonly string[]): string | null {
  const cells = row.length < LONGEST_LINE ? [...row.matchAll(CELL)] : [];
  const isJoined = (at: number): boolean => {
    const [cell, next] = [cells[at], cells[at + 1]];
    return Boolean(cell && next && /^[ |,;"]+$/.test(row.slice(cell.index + cell[0].length, next.index)));
  };
  // The last run is taken, since a name may end in a number.
  const start = cells.findLastIndex((_, at) => headings.slice(1).every((_heading, step) => isJoined(at + step)));
  const run = start < 0 ? [] : cells.slice(start, start + headings.length);
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return null;
  const scores = run.map((cell, at) => `${headings[at]} ${cell[1]}`).join(" ");
  return `${row.slice(0, first.index)}${scores} ${row.slice(last.index + last[0].length)}`.replaceAll('"', "");
}

/** The same lines, with each score that stands under its name moved beside it. */
export function withScoresBesideNames(source: readonly string[]): string[] {
  const lines = [...source];
  for (const [at, line] of lines.entries()) {
    if (line.length > LONGEST_LINE) continue;
    if (LONE_NAME.test(line) && LONE_VALUE.test(lines[at + 1] ?? ""))
      lines.splice(at, 2, `${line} ${lines[at + 1]}`, " -");
    const headings = /\d/.test(line) ? [] : (line.match(HEADING) ?? []);
    if (headings.length < FEWEST_SCORES) continue;
    const top = at + (RULE.test(lines[at + 1] ?? "") ? 2 : 1);
    for (let row = top; ; row++) {
      const labelled = labelledRow(lines[row] ?? "", headings);
      if (!labelled) break;
      lines[row] = labelled;
      if (row === top) lines.fill(" -", at, top);
    }
  }
  return lines;
}

export function scoreGroups(lines: readonly string[]): ScoreGroup[] {
  const groups: ScoreGroup[] = [];
  for (const [at, line] of lines.entries()) {
    for (const [, name, value = ""] of line.length < LONGEST_LINE ? line.matchAll(SCORE) : []) {
      const [each, score] = [characteristicOf(name), /\d/.test(value) ? Number(value) : profileDigit(value)];
      const group = groups.at(-1);
      if (group && at - group.last <= MOST_LINES_APART && !(each in group.scores)) {
        group.scores[each] = score;
        group.last = at;
      } else if (group?.last !== at) groups.push({ first: at, last: at, scores: { [each]: score } });
    }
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
