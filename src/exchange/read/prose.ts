// Finds the ships of a running text: the paragraphs of Book 2 and Cepheus Engine, and what people write on forums.
import { lineFinder, unwrapped } from "../text.ts";
import { shipFrom } from "./figures.ts";
import { ARMOR, JUMP, NAMED_TONNAGE, shipTonnagesIn, THRUST } from "./phrases.ts";
import { ownPart, proseFigures } from "./prose-figures.ts";
import { atLine, checkCount, Remarks, Unreadable, type FoundShip, type Piece } from "./reading.ts";
import { Sentences, withWholeLines } from "./sentences.ts";
import { ANY_WEAPON } from "./weapon-words.ts";

/** No description of one ship is nearly this long. */
const LONGEST = 20_000;
const LONGEST_TITLE = 80;
const LOOK_BACK = 2000;
/** A line of a list of figures, which is no title. */
const IS_FIGURE = /^(?:\d[\d,]* ?[a-z]+|(?:tl|jump|thrust|man\w+|armou?r|[jm])[ -]?\d+)$|: ?\S/i;
/** The first line of a list of figures, with none of the small words that would make it the start of a sentence. */
const LIST_TITLE = /^\s{0,20}(?!.{0,60}\b(?:using|built|based|an?|the|this|is|of|on|with)\b)([^\n.,]{1,60})\n/i;
/** How a paragraph with no title names its ship. */
const NAMINGS = [
  /^([^.]{1,60})\. [\d,]{1,9} tons\./i,
  /\bhull(?: \([^()]{0,60}\))?, (?:the|this) ([^,.]{1,60}?) (?:is|serves|was|has)\b/i,
  /^(?:name|ship|class): ([^\n.,;]{1,60})/i,
  /^(?!\d)([^\n.,:]{1,60}?)(?: - |: |, | \()(?=tl[ -]?\d|[\d,]{1,9}[ -]?d?t)(?<!\b(?:hull|size|tonnage|displacement|tons): )/i,
  /^the ([^\n.,:]{1,60}?) (?:is an?|displaces) /i,
];

function nameIn(remarks: Remarks, title: string): string | undefined {
  const { source } = remarks;
  const name = title || NAMINGS.map((naming) => naming.exec(source)?.[1]).find(Boolean);
  if (name) remarks.mark("name", { start: source.indexOf(name), end: source.indexOf(name) + name.length });
  return name;
}

function readShip(title: string, body: string): FoundShip {
  if (body.length > LONGEST) throw new Unreadable("tooLong");
  const text = withWholeLines(body);
  if ((text.match(/\bperformance\sof\b/gi)?.length ?? 0) > 1) throw new Unreadable("twoShips");
  const remarks = new Remarks();
  remarks.source = title ? `${title}\n${text}` : text;
  const { length } = remarks.source;
  const sentences = new Sentences(remarks, [{ start: length - text.length, end: length }]);
  const figures = proseFigures(sentences, new Sentences(remarks, [{ start: 0, end: title.length }]));
  for (const sentence of sentences.unused()) remarks.keep(sentence);
  return shipFrom({ ...figures, name: nameIn(remarks, title), notes: text }, remarks);
}

function hasTonnage(text: string): boolean {
  return shipTonnagesIn(text).length > 0 || NAMED_TONNAGE.test(text);
}

interface ShipStart {
  /** Where the ship's text begins, title and all. */
  readonly start: number;
  readonly body: number;
  readonly title: string;
}

/** The short line with no full stop that ends at `body`, if there is one. */
function titled(text: string, floor: number, body: number): ShipStart {
  const before = text.slice(floor, body).trimEnd();
  const start = Math.max(before.lastIndexOf("\n") + 1, before.search(/(?<=\. )[^.\n]{1,80}:$/));
  const title = before.slice(start).trim();
  const isTitle = title.length <= LONGEST_TITLE && !/[.,;]\)?$/.test(title) && (start > 0 || floor === 0);
  return isTitle
    ? { start: floor + start, body, title: unwrapped(title.replace(/:$/, "")) }
    : { start: body, body, title: "" };
}

/** A ship opens with the sentence that gives its hull, or with the titled paragraph that holds that sentence. */
function shipStartOf(text: string, floor: number, hullAt: number): ShipStart {
  const before = text.slice(floor, hullAt);
  const endOfLast = (mark: RegExp): number => {
    const last = [...before.matchAll(mark)].at(-1);
    return last ? last.index + last[0].length : 0;
  };
  const paragraph = endOfLast(/\n {0,20}\n/g);
  const sentence = Math.max(
    paragraph,
    endOfLast(/[.!?]\)?\s|(?:\n|: ) {0,20}(?=(?:using|built|based|constructed)\b)/gi),
  );
  const nearest = titled(text, floor, floor + sentence);
  if (nearest.title || (paragraph === 0 && floor > 0)) return nearest;
  const above = titled(text, floor, floor + paragraph);
  const [line, title = ""] = LIST_TITLE.exec(before.slice(paragraph)) ?? [];
  if (above.title || !line || IS_FIGURE.test(title)) return above;
  return { start: floor + paragraph, body: floor + paragraph + line.length, title: title.trim() };
}

const HULL_ANYWHERE =
  /(?:(?<![a-z]{2})d?ton(?:ne)?s?|(?<=\d[ -]?)d?t),?\s{1,20}(?:(?!(?:of|per|for)\s)[\w-]{1,20},?\s{1,20}){0,2}hull(?! ?:| points)|\btype\s\d{3,4}\shull/gi;
const CARRIED = /\b(?:carr(?:y|ies|ied|ying)|hang[ae]rs?|berths?)\b(?:(?!\n\n|\busing\b)[^.]){0,200}$/i;

/** A paragraph under a title of its own, with a tonnage and a drive, is another ship even if it names no hull. */
function startsWithoutHull(text: string, from: number, to = text.length): ShipStart[] {
  const paragraphs = /(?<=\n {0,20}\n {0,20})([^\n.]{1,80})\n{1,2}(?=((?:[^\n]{1,2000}(?:\n|$)){1,40}))/g;
  return [...text.slice(from, Math.min(to, from + LONGEST)).matchAll(paragraphs)].flatMap((match) => {
    const [{ length }, title = "", paragraph = ""] = match;
    const words = unwrapped(paragraph);
    const isShip =
      /^[\p{Lu}\d]/u.test(words) &&
      !IS_FIGURE.test(title) &&
      hasTonnage(ownPart(`${title}. ${words}`)) &&
      (THRUST.test(words) || JUMP.test(words));
    const start = from + match.index;
    return isShip ? [{ start, body: start + length, title: unwrapped(title.replace(/:$/, "")) }] : [];
  });
}

function piecesOf(text: string, found: readonly ShipStart[]): Piece[] {
  const starts = found.flatMap((each, at) => [each, ...startsWithoutHull(text, each.body, found[at + 1]?.start)]);
  const lineOf = lineFinder(text);
  return starts.map(({ start, body, title }, at) => ({
    place: atLine(lineOf(start)),
    read: () => readShip(title, text.slice(body, starts[at + 1]?.start)),
  }));
}

function describesShip(text: string): boolean {
  const words = unwrapped(text.slice(0, LONGEST));
  return (THRUST.test(words) || JUMP.test(words)) && (hasTonnage(words) || /\bperformance of\b/i.test(words));
}

export function prosePieces(text: string): Piece[] {
  const starts: ShipStart[] = [];
  let floor = 0;
  for (const { 0: words, index } of text.matchAll(HULL_ANYWHERE)) {
    if (starts.length > 0 && CARRIED.test(text.slice(Math.max(floor, index - 200), index))) continue;
    starts.push(shipStartOf(text, Math.max(floor, index - LOOK_BACK), index));
    floor = index + words.length;
    checkCount(starts.length);
  }
  const pieces = piecesOf(text, starts);
  const [first] = starts;
  // A ship that is described before the first "N-ton hull" would otherwise be skipped without a word.
  const lost = first && describesShip(text.slice(0, first.start));
  return lost ? [...freeProsePieces(text.slice(0, first.start)), ...pieces] : pieces;
}

/** A list with a whole ship on each of its lines: "Thrush, 200 dT, J2 M2". */
function linePieces(text: string): Piece[] {
  const lines = text.split("\n").flatMap((words, at) => (words.trim() ? [{ words, at }] : []));
  if (!lines.every(({ words }) => describesShip(words))) return [];
  checkCount(lines.length);
  return lines.map(({ words, at }) => ({ place: atLine(at + 1), read: () => readShip("", words) }));
}

/** Ships described in free words, without the phrase "N-ton hull". */
export function freeProsePieces(text: string): Piece[] {
  const head = unwrapped(text.slice(0, LONGEST));
  const isFitted = hasTonnage(head) && (ARMOR.test(head) || ANY_WEAPON.test(head));
  if (!THRUST.test(head) && !JUMP.test(head) && !isFitted) return [];
  const listed = linePieces(text);
  if (listed.length > 1) return listed;
  const [line = "", title = ""] = /^\s{0,200}([^\n.]{1,80})\n(?=\s{0,200}\S)/.exec(text) ?? [];
  // A first line that runs on into the second, or that is a figure itself, is no title.
  const runsOn = /^ {0,20}\p{Ll}/u.test(text.slice(line.length, line.length + 21)) && title.split(" ").length > 4;
  const isTitle = !runsOn && !/^\d[\d,]* ?[a-z]+$|[,-]$|\b(?:is|an?|with|has)\b.*\d|: ?\d/i.test(title);
  return piecesOf(text, [
    { start: 0, body: isTitle ? line.length : 0, title: isTitle ? title.trim().replace(/:$/, "") : "" },
  ]);
}
