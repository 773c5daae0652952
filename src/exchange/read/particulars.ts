// What a description gives and no battle rule reads: tech level, price, berths and carried craft.
import { COUNT, DIGITS, numberOf, profileDigit, type DecimalMark } from "./numbers.ts";
import { matchesIn, pattern, TONS, type Phrase } from "./phrases.ts";

export interface Craft {
  readonly name: string;
  readonly quantity: number;
}

export const TECH_LEVEL = /\b(?:tl|tech(?:nology)?[ -]level)[ :=-]{0,3}(\d{1,2})\b(?! (?:jump control|software))/i;
const counted = (what: string): RegExp =>
  pattern(String.raw`(${COUNT}) ?x? ${what}s?\b(?![:=])|\b${what}s?(?: ?[:=x×] ?| )(\d{1,5})\b(?![.,]\d|${TONS})`);
export const STATEROOMS = counted("(?:(?:standard|crew|passenger|double|single) )?stateroom");
export const LOW_BERTHS = counted("(?<!emergency )low[ -]?berth");

export function techLevelOf(text: string): number | undefined {
  const [, digits, letter] = /^(?:tl[ -]{0,3})?(?:(\d{1,7})|([a-h]))(?![\w.,-])/i.exec(text) ?? [];
  return digits ? Number(digits) : letter ? profileDigit(letter) : undefined;
}

const UNIT = String.raw`[kmgb]cr|cr|megacredits?|(?:million |billion )?credits`;
const PRICE = pattern(
  String.raw`\b(${UNIT})\.? ?(\d[\d,.]{0,22}\d(?: \d{3}\b){0,4}|\d(?: \d{3}\b){0,4})|(${DIGITS}) ?(${UNIT})\b`,
);
const CREDITS_IN: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, g: 1e9, b: 1e9 };

/** In credits. Megacredits are printed to three decimals, so the point of "MCr35.928" is no mark of thousands. */
export function priceIn(text: string, decimal: DecimalMark = null): Phrase | undefined {
  const match = PRICE.exec(text);
  if (!match) return undefined;
  const credits = CREDITS_IN[(match[1] ?? match[4] ?? "").charAt(0).toLowerCase()] ?? 1;
  const written = match[2] ?? match[3] ?? "";
  const mark = credits > 1 ? (decimal ?? ".") : /^\d{1,3}\.\d{3}$/.test(written) ? "," : null;
  if (!pattern(String.raw`^(?:${DIGITS}|\d{1,15})$`).test(written)) return undefined;
  return {
    value: Math.round(numberOf(written, mark) * credits),
    start: match.index,
    end: match.index + match[0].length,
  };
}

export const CRAFT = String.raw`(?:fighter|launch|boat|cutter|pinnace|shuttle|gig|tender|raft|lifeboat|speeder|g-carrier|atv)e?s?`;
const KIND_OF_CRAFT = String.raw`(?:ship'?s |slow |fast |modular |light |heavy |fuel |assault |air[/ -]?)?${CRAFT}`;
const CARRIED = pattern(
  String.raw`(?:(${COUNT}) (?:holding|carrying) (?:an? )?|(${COUNT}|\ban?) ?[x×]? )(?:${COUNT}(?:${TONS}|-?g) )?(${KIND_OF_CRAFT})\b(?! (?:pilot|crew|squadron|bay|hang))`,
);
export const CARRYING = /(?<!\bnot )\b(?:carr(?:y|ies|ying)|hang[ae]rs?|houses|docking|craft:|vehicles:)/i;

function craftOf(written: string, quantity: number): Craft {
  const name = quantity > 1 ? written.replace(/(?<=launch)es$|(?<![s'])s$/i, "") : written;
  return { name: name.charAt(0).toUpperCase() + name.slice(1), quantity };
}

const quantityOf = (written = "a"): number => (/^an?$/i.test(written) ? 1 : Math.round(numberOf(written, ",")));

/** The craft that a sentence says are carried. */
export function carriedIn(sentence: string): (Craft & { start: number; end: number })[] {
  const from = sentence.search(CARRYING);
  if (from < 0) return [];
  const isPassive = /\b(?:in|by) (?:the |a |its )?(?:\w{1,12} )?$/i.test(sentence.slice(0, from));
  return matchesIn(sentence, CARRIED)
    .filter(({ index }) => isPassive || index > from)
    .map(({ 0: words, 1: holding, 2: count, 3: name = "", index }) => ({
      ...craftOf(name.toLowerCase(), quantityOf(holding ?? count)),
      ...{ start: index, end: index + words.length },
    }));
}

const LISTED = pattern(
  String.raw`^(?:(${COUNT}|an?)(?!${TONS})(?: ?[x×])? )?(.+?)(?: [x×] ?(\d{1,4})| \((\d{1,4})\))?$`,
);
/** Where a craft is kept is no craft. */
const BERTH = /^(?:full )?(?:docking (?:space|clamp)|hang[ae]r|launch tube|recovery deck|none$|no$|0$)/i;

/** A list such as "2 x Launch; 1 x Air/raft". In that form a name is taken as it stands, commas and all. */
export function craftListed(text: string): Craft[] {
  const items = text.split(";").map((item) => item.trim());
  const exact = items.map((item) => /^(\d{1,6}) x (?!.*, ?\d+ ?x )(.+)$/i.exec(item));
  if (exact.every((match) => match !== null))
    return exact.map(([, count, name = ""]) => ({ name, quantity: Number(count) }));
  return text
    .replace(/(?:docking space|hang[ae]r)s? \((?![^()]{0,20}tons?\))([^()]{1,60})\)/gi, "$1")
    .split(/[;,](?![^()]{0,60}\))|\band\b/i)
    .flatMap((item) => {
      const [, before, name = "", times, bracketed] = LISTED.exec(item.trim().replace(/\.$/, "")) ?? [];
      return !/\p{L}/u.test(name) || BERTH.test(name) ? [] : [craftOf(name, quantityOf(times ?? bracketed ?? before))];
    });
}
