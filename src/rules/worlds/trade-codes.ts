import { isProfile, profileOf, type PROFILE_DIGITS } from "./profile.ts";

type Test = (digit: number) => boolean;
type Needs = Partial<Record<(typeof PROFILE_DIGITS)[number], Test>>;

function from(least: number, most = Infinity): Test {
  return (digit) => digit >= least && digit <= most;
}

function oneOf(...digits: number[]): Test {
  return (digit) => digits.includes(digit);
}

const NONE = oneOf(0);

const NEEDS = {
  Ag: { atmosphere: from(4, 9), water: from(4, 8), population: from(5, 7) },
  As: { size: NONE, atmosphere: NONE, water: NONE },
  Ba: { population: NONE, government: NONE, law: NONE },
  De: { atmosphere: from(2), water: NONE },
  Fl: { atmosphere: from(10), water: from(1) },
  Ga: { atmosphere: oneOf(5, 6, 8), water: from(4, 9), population: from(4, 8) },
  Hi: { population: from(9) },
  Ht: { tech: from(12) },
  Ic: { atmosphere: from(0, 1), water: from(1) },
  In: { atmosphere: oneOf(0, 1, 2, 4, 7, 9), population: from(9) },
  Lo: { population: from(1, 3) },
  Lt: { tech: from(0, 5) },
  Na: { atmosphere: from(0, 3), water: from(0, 3), population: from(6) },
  Ni: { population: from(4, 6) },
  Po: { atmosphere: from(2, 5), water: from(0, 3) },
  Ri: { atmosphere: oneOf(6, 8), population: from(6, 8) },
  Va: { atmosphere: NONE },
  Wa: { water: oneOf(10) },
} satisfies Record<string, Needs>;

export type TradeCode = keyof typeof NEEDS;
export const TRADE_CODES = Object.keys(NEEDS) as TradeCode[];

export function isTradeCode(text: string): text is TradeCode {
  return Object.hasOwn(NEEDS, text);
}

/** In alphabetical order. A code that depends on an unknown digit is left out. */
export function tradeCodes(uwp: string): TradeCode[] {
  const text = typeof uwp === "string" ? uwp.trim().toUpperCase() : uwp;
  if (!isProfile(text)) {
    throw new RangeError(
      `${JSON.stringify(uwp)} is not a world's profile. Write a starport (A to E, or X), six digits, a dash and a digit, such as "B564612-9".`,
    );
  }
  const profile = profileOf(text);
  const meets = ([name, test]: [string, Test]): boolean => {
    const digit = profile[name as keyof Needs];
    return digit !== null && test(digit);
  };
  return TRADE_CODES.filter((code) => Object.entries<Test>(NEEDS[code]).every(meets));
}

/** Editions differ, so printed trade codes win. Other marks, such as `Cp` for a capital, are kept beside them. */
export function codesOf(uwp: string, printed: readonly string[]): string[] {
  return [...new Set(printed.some(isTradeCode) ? printed : [...tradeCodes(uwp), ...printed])];
}

/** The two-letter marks in a world's remarks. What is in brackets names a people, and is no code. */
export function codesIn(remarks: string): string[] {
  return remarks
    .replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g, "()")
    .split(/[\s,]+/)
    .filter((mark) => /^([A-Z][A-Za-z]|[a-z]{2})$/.test(mark))
    .map((mark) => mark.charAt(0).toUpperCase() + mark.charAt(1).toLowerCase());
}
