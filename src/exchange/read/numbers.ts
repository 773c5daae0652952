import { valueOfDigit } from "../../rules/worlds/profile.ts";
import { excerpt, Unreadable } from "./reading.ts";

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NUMBER_WORD = [...TENS, ...UNITS.toReversed(), "hundred", "thousand"].join("|");

/** Digits, with any marks for thousands and decimals. Never the tail of a longer number or word. */
export const DIGITS = String.raw`(?<![\w.]|\d,)(?:\d{1,3}(?:[ ']\d{3}){1,3}(?:[.,]\d{1,3})?|\d{1,12}(?:[.,]\d{1,6}){0,4})(?!\d)`;
/** A count in digits or in words. */
export const COUNT = String.raw`(?:${DIGITS}|\b(?:${NUMBER_WORD})(?:[ -]?(?:${NUMBER_WORD})){0,4}(?=\b|ton))`;

/** The decimal mark of a file, where its other numbers give it away. */
export type DecimalMark = "." | "," | null;

export function decimalMarkOf(cells: readonly string[]): DecimalMark {
  const shows = (mark: RegExp): boolean => cells.some((cell) => mark.test(cell));
  const [point, comma] = [shows(/^(?:[\d,]+\.(?:\d\d?|\d{4,})|0\.\d+)$/), shows(/^(?:[\d.]+,(?:\d\d?|\d{4,})|0,\d+)$/)];
  return point === comma ? null : point ? "." : ",";
}

function fromWords(text: string): number {
  let total = 0;
  for (const [word] of text.toLowerCase().matchAll(new RegExp(NUMBER_WORD, "g"))) {
    if (word === "hundred") total += (total % 1000 || 1) * 100 - (total % 1000);
    else if (word === "thousand") total = (total || 1) * 1000;
    else total += TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : UNITS.indexOf(word);
  }
  return total;
}

/** Reads what `COUNT` matched. Of "1.500" nobody can tell what was meant, unless the decimal mark is known. */
export function numberOf(written: string, decimal: DecimalMark = null): number {
  if (!/\d/.test(written)) return fromWords(written);
  const text = written.replace(/[ ']/g, "");
  const grouped = /^[1-9]\d{0,2}(?:([.,])\d{3})(\1\d{3})*([.,]\d+)?$/.exec(text);
  if (grouped) {
    const [, mark = "", more, fraction] = grouped;
    const certain = more !== undefined || fraction !== undefined;
    if (!certain && mark === "." && decimal === null) {
      throw new Unreadable("ambiguous", { value: written, plain: text.replace(".", "") });
    }
    if ((certain || mark !== decimal) && !fraction?.startsWith(mark))
      return Number(text.replaceAll(mark, "").replace(",", "."));
  }
  const number = Number(text.replace(",", "."));
  if (Number.isNaN(number)) throw new Unreadable("notANumber", { value: excerpt(written) });
  return number;
}

/** The number that a pattern's first matching group holds. */
export function numberIn(text: string, pattern: RegExp, decimal: DecimalMark = null): number | undefined {
  const written = pattern.exec(text)?.slice(1).find(Boolean);
  return written === undefined ? undefined : numberOf(written, decimal);
}

/** A digit of a profile, in either case. Anything else is -1. */
export function profileDigit(digit: string): number {
  return valueOfDigit(digit.toUpperCase()) ?? -1;
}
