// The phrases in which people give a ship's figures. Each pattern's first matching group holds the number.
import { COUNT, numberOf, type DecimalMark } from "./numbers.ts";
import type { Span } from "./reading.ts";

export const pattern = (source: string): RegExp => new RegExp(source, "i");

const TON_UNIT = String.raw`(?:displacement[ -]|d[ -]?)?ton(?:ne)?s?|dts?|td|t`;
export const TONS = String.raw`[ -]{0,3}(?:${TON_UNIT})\b`;
/** In "Jump-2 400 tons" the space is no mark of thousands. */
const SIZE = String.raw`(?<![a-z]-(?=\d\d? )|\b(?:jump|thrust|tl|armou?r|model|drive):? (?=\d\d? \d))(${COUNT})`;
const THOUSANDS = String.raw`(?: ?k(?=[ -]?(?:${TON_UNIT})\b))?`;
const ABOUT = String.raw`(?:(?:of|is|rated|at|about|some|just|only|around|roughly) ){0,3}`;
/** What may stand between a figure's name and its number. */
const IS = String.raw`(?: (?:rating|number|factor|range|capability|value|level))?[ :=-]{0,3}${ABOUT}`;
/** A small number that is not a size, a price or a share. */
const RATING = String.raw`(\d{1,2}(?:[.,]\d{1,4})?(?![.,]?\d)|(?:one|two|three|four|five|six|seven|eight|nine)\b)(?!${TONS}| ?(?:%|mcr\b|weeks?\b))`;
const MANEUVER = String.raw`man(?:eu|oeu|u|ue|oe)v(?:er|re)`;

export const TONNAGE = pattern(`${SIZE}${THOUSANDS}${TONS}`);
export const HULL = pattern(
  String.raw`${TONNAGE.source},?(?: (?!of |per |for )[\w-]{1,20},?){0,2} hull|\btype (\d{3,4}) hull`,
);
export const NAMED_TONNAGE = pattern(
  String.raw`(?<!(?:fuel|cargo) )\b(?:tonnage|displac(?:ement|es|ing))${IS}(${COUNT})${THOUSANDS}|\b(?:hull|size)${IS}${TONNAGE.source}|(?:^|[,;|] )d?tons ?[:=] ?(${COUNT})`,
);
export const THRUST = pattern(
  String.raw`\b(?:(?:${MANEUVER}|thrust)(?:[ -]?drives?)?|m[ -]?drives?|accel(?:eration)?)${IS}${RATING}|(?<!\b(?:jump|j|tl)[ -](?=\d g-))(${COUNT})[ -]{0,3}(?:g(?:ee)?'?s?|gravit(?:y|ies))\b|(?<![a-z\d'.] ?(?=m3)|[a-z'.])m-?(\d)(?![\w.,]?\d|[a-ik-z])|(?<=\bj-?\d ?)m(3)\b`,
);
export const JUMP = pattern(
  String.raw`\b(?:jumps?(?:[ -]?drives?)?|j[ -]?drives?)${IS}${RATING}|(?<![a-z])j[ :=-]{0,2}(\d)(?![.,]?\d|[a-ln-z]|[ -]?g\b)|\b(\d|one|two|three|four|five|six)[ -]parsecs?\b`,
);
export const ARMOR = pattern(
  String.raw`\barmou?r(?! ?y|ies)[^\d\n]{0,60}?(${COUNT}) (?:points?|pts)|(${COUNT}) (?:points?|pts) (?:of )?(?:[a-z]{1,12} ){0,2}armou?r|\b(?:armou?r(?: points)?|av)${IS}${RATING}|\b(?:crystaliron|superdense|titanium(?: steel)?)[ ,(-]{1,2}(\d{1,2})(?![.,]?\d|${TONS}| ?%)`,
);
export const FUEL = pattern(
  String.raw`\bfuel(?: (?:tank\w*|capacity)\D{0,20}?|[ :=-]{1,3})(${COUNT})${TONS}|${SIZE}${TONS} (?:of )?(?:jump )?fuel(?! (?:proc|purif|scoop)|:)|\bfuel ?[:=] ?(${COUNT})(?! ?(?:weeks?|x|jumps?))`,
);
export const CARGO = pattern(
  String.raw`\bcargo(?: (?:capacity|hold|space|bay)\D{0,20}?|[ :=-]{1,3})(${COUNT})${TONS}|${SIZE}${TONS} (?:of )?(?:cargo|hold|freight)\b(?!:)|\bcargo ?[:=] ?(${COUNT})`,
);

export interface Phrase extends Span {
  readonly value: number;
}

function phraseOf(match: RegExpExecArray, decimal: DecimalMark): Phrase {
  const inThousands = /\d ?k(?:[ -]?[dt]|$)/i.test(match[0]);
  const value = numberOf(match.slice(1).find(Boolean) ?? "", inThousands ? "." : decimal);
  return {
    value: inThousands ? Math.round(value * 1000) : value,
    start: match.index,
    end: match.index + match[0].length,
  };
}

export function phraseIn(text: string, figure: RegExp, decimal: DecimalMark = null): Phrase | undefined {
  const match = figure.exec(text);
  return match ? phraseOf(match, decimal) : undefined;
}

export function matchesIn(text: string, figure: RegExp): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(figure, "gi"))];
}

const PART = String.raw`fuel|cargo|hold|freight|tanks?|tankage|bays?|modules?|bridge|plant|drives?|hang[ae]rs?|dock\w*|lab\w*|staterooms?|storage|magazine|turrets?|barbettes?|armou?r|common|workshop|fire control`;
const PART_AFTER = pattern(
  String.raw`^ (?:of|for|per|each|allocated|(?:is|are) (?:allocated|set|reserved))\b|^\/|^ (?:(?!with |and )[a-z-]{1,12} ){0,2}(?:${PART})\b(?![ :-]{1,2}\d|:| (?:ship|hauler|carrier|vessel|tender))`,
);
const PART_BEFORE = pattern(
  String.raw`\b(?:${PART}|every|per|carr(?:y|ies|ying)|process\w*)\b(?:[ :=(-]{1,3}[a-z]{1,12}){0,3}[ :=(-]{1,3}$`,
);

/** The tonnages of a text that could be a whole ship's, as opposed to those of its tanks, holds and fittings. */
export function shipTonnagesIn(text: string): RegExpExecArray[] {
  return matchesIn(text, TONNAGE).filter(({ 0: words, index }) => {
    const after = text.slice(index + words.length, index + words.length + 50);
    if (/^,?(?: (?!of )[\w-]{1,20})? hull/i.test(after)) return true;
    const before = text.slice(Math.max(0, index - 60), index);
    const isOwn = /\b(?:is|was) an? $|\bdisplac\w+ (?:of )?$/i.test(before);
    return isOwn || (!PART_AFTER.test(after) && !PART_BEFORE.test(before));
  });
}

export function shipTonnageIn(text: string): Phrase | undefined {
  const [first] = shipTonnagesIn(text);
  return first && phraseOf(first, null);
}
