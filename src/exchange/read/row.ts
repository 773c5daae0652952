// One ship's labelled values. Shows them as its source, and marks each that is read.
import { unwrapped, withPlainMarks } from "../text.ts";
import { PARTICULARS, type Column, type LabeledValue } from "./columns.ts";
import { COUNT, numberOf, type DecimalMark } from "./numbers.ts";
import { excerpt, Remarks, Unreadable, type Figure, type Span } from "./reading.ts";

export interface Cell extends LabeledValue, Span {}

/** Returns `undefined` for a value that it does not understand. */
export type CellReader<Value> = (text: string, cell: Cell) => Value | undefined;

const FIGURES: Partial<Record<Column, Figure>> = {
  ...{ Name: "name", Tons: "tons", Thrust: "thrust", "Maneuver drive": "thrust", Jump: "jump", "Jump drive": "jump" },
  ...{ "Power plant": "power", Computer: "computer", Armor: "armor", Weapons: "weapons", Fuel: "fuel", Cargo: "cargo" },
};
const LONGEST = 20_000;
const BLANK = /^(?:-{0,3}|- -|\?|#?n\/?a|null|nan|unknown)$/i;
export const NOTHING = /^(?:none|no|nil|unarmed|unarmou?red)\.?$/i;
const AMOUNT = new RegExp(
  String.raw`^(?:\+|(?:jump|j|thrust|m|class)[ -]?)?(${COUNT})[ -]?(?:g|t|dt|d?tons?|points?|parsecs?)?$`,
  "i",
);
const OTHER_UNIT = /[([] ?(?:k(?:ilo)?-?d?t(?:on(?:ne)?s?)?|thousands?|[x×] ?1,?000|m[3³]|kl) ?[)\]]/i;
const REMARK = / ?[(;[]|,(?!\d)| - |\.(?: |$)/;

export const plainText = (text: string): string => unwrapped(withPlainMarks(text));

export class Row {
  readonly remarks = new Remarks();
  readonly cells: readonly Cell[];
  readonly decimal: DecimalMark;
  /** A spreadsheet's wrong cell refuses its row. In a posted text it is quoted, and the rest is read. */
  private readonly isStrict: boolean;

  constructor(given: readonly LabeledValue[], decimal: DecimalMark, isStrict: boolean) {
    if (given.some(({ column, value }) => column !== "Notes" && value.length > LONGEST))
      throw new Unreadable("tooLong");
    this.decimal = decimal;
    this.isStrict = isStrict;
    const lines: string[] = [];
    let start = 0;
    this.cells = given.flatMap((cell) => {
      const { label, value, written = label ? `${label}: ${value}` : value } = cell;
      if (BLANK.test(withPlainMarks(value).trim())) return [];
      const line = withPlainMarks(written).slice(0, LONGEST);
      const span = { start, end: start + line.length };
      lines.push(line);
      start = span.end + 1;
      return [{ ...cell, ...span }];
    });
    this.remarks.source = lines.join("\n");
  }

  under(column: Column): Cell[] {
    return this.cells.filter((cell) => cell.column === column);
  }

  all(column: Column): string[] {
    return this.under(column).map(({ value }) => value);
  }

  use(cell: Cell, column = cell.column): void {
    this.remarks.mark((column && FIGURES[column]) ?? "other", cell);
  }

  keep({ label, value }: Cell): void {
    this.remarks.keep(label ? `${label}: ${value}` : value);
  }

  /** By the first of the readers that understands the value, or else its words before a remark. */
  read<Value>(column: Column, ...readers: CellReader<Value>[]): Value | undefined {
    const [cell, ...repeats] = this.under(column);
    if (!cell) return undefined;
    const isStrict = this.isStrict && !PARTICULARS.includes(column);
    if (OTHER_UNIT.test(cell.label)) throw new Unreadable("otherUnit", { label: cell.label });
    if (isStrict && repeats[0]) throw new Unreadable("twoColumns", { first: cell.label, second: repeats[0].label });
    for (const repeat of repeats) this.keep(repeat);
    const text = plainText(cell.value);
    for (const [words, isWhole] of [
      [text, true],
      [text.split(REMARK)[0] ?? "", false],
    ] as const) {
      for (const reader of readers) {
        const value = reader(words, cell);
        if (value === undefined) continue;
        this.use(cell);
        if (!isWhole || (reader !== readers[0] && REMARK.test(text))) this.keep(cell);
        return value;
      }
    }
    const values = { label: cell.label, value: excerpt(cell.value) };
    if (isStrict) throw new Unreadable("wrongCell", values);
    this.remarks.assume("unreadCell", values);
    this.remarks.mark("unused", cell);
    this.keep(cell);
    return undefined;
  }

  readonly amount = (text: string): number | undefined => {
    if (/^\d(?:[.,]\d+)?e[+-]?\d\d?$/i.test(text)) return Number(text.replace(",", "."));
    const written = NOTHING.test(text) ? "0" : AMOUNT.exec(text.replace(/^(?=[.,]\d)/, "0"))?.[1];
    return written === undefined ? undefined : numberOf(written, this.decimal);
  };

  /** An amount that is not in tons, which would be the size of a drive or of armor. */
  readonly rating = (text: string): number | undefined =>
    /\d[ -]?(?:d?t|d?tons?)$/i.test(text) ? undefined : this.amount(text);
}
