export const STARPORTS = ["A", "B", "C", "D", "E", "X"] as const;
export type Starport = (typeof STARPORTS)[number];

export const PROFILE_DIGITS = ["size", "atmosphere", "water", "population", "government", "law", "tech"] as const;

/** What a profile such as `B564612-9` says. `null` is unknown. */
export type Profile = { readonly starport: Starport | null } & Readonly<
  Record<(typeof PROFILE_DIGITS)[number], number | null>
>;

const DIGITS = [..."0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"];

/** A starport, six digits, a dash and a digit. Any of them may be `?`. */
export function isProfile(text: unknown): text is string {
  return typeof text === "string" && /^[A-EX?][\dA-HJ-NP-Z?]{6}-[\dA-HJ-NP-Z?]$/.test(text);
}

export function digitOf(value: number): string {
  return DIGITS[value] ?? "?";
}

/** 0 to 9, then A to Z without I and O. Anything else is `null`. */
export function valueOfDigit(digit: string): number | null {
  return DIGITS.includes(digit) ? DIGITS.indexOf(digit) : null;
}

export function profileOf(uwp: string): Profile {
  const digit = (at: number): number | null => valueOfDigit(uwp.charAt(at));
  return {
    starport: STARPORTS.find((each) => each === uwp[0]) ?? null,
    size: digit(1),
    atmosphere: digit(2),
    water: digit(3),
    population: digit(4),
    government: digit(5),
    law: digit(6),
    tech: digit(8),
  };
}
