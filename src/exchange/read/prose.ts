// The paragraph in which Book 2 and Cepheus Engine describe a ship.
import { sum } from "../../rules/numbers.ts";
import { DRIVE_LETTERS } from "../../rules/ship/drives.ts";
import type { MountInput } from "../schema.ts";
import { lineFinder, unwrapped } from "../text.ts";
import { armamentIn, COUNTED_MISSILES, mountKindIn, weaponIn, WEAPONS_PER_TURRET } from "./armament.ts";
import { shipFrom } from "./figures.ts";
import { COUNT, DIGITS, numberIn } from "./numbers.ts";
import { atLine, checkCount, excerpt, Remarks, Unreadable, type FoundShip, type Piece } from "./reading.ts";
import { armorOfPoints, computerIn, configurationIn, materialIn, sensorClassIn, streamliningIn } from "./terms.ts";

const pattern = (source: string): RegExp => new RegExp(source, "i");
const TONS = String.raw`[ -]{0,3}(?:displacement[ -])?d?ton(?:ne)?s?\b`;
const HULL = pattern(String.raw`(${COUNT})${TONS},?(?: [\w-]{1,20},?){0,2} hull|\btype (\d{3,4}) hull`);
const ANY_TONNAGE = pattern(String.raw`\b(?:an?|this|the|displaces|displacing) (${COUNT})${TONS}|^(${COUNT})${TONS}\.`);
const THRUST = pattern(
  String.raw`(${COUNT})[ -]{0,3}g(?:ee)?'?s?\b|\b(?:man(?:eu|oeu)v(?:er|re)|thrust)(?: drive)?[ -]{1,3}(${DIGITS})`,
);
const JUMP = /\bjump(?: drive)?[ -]{0,3}(\d)\b|\bj-?(\d)\b/i;
const FUEL = pattern(
  String.raw`\bfuel(?: (?:tank\w*|capacity)\D{0,20}|:? )(${COUNT})${TONS}|(${COUNT})${TONS} (?:of )?fuel(?! (?:proc|purif|scoop))`,
);
const CARGO = pattern(
  String.raw`\bcargo(?: (?:capacity|hold|space|bay)\D{0,20}?|:? )(${COUNT})${TONS}|(${COUNT})${TONS} (?:of )?cargo`,
);
const ARMOR = pattern(
  String.raw`\barmou?r\D{0,60}?(${COUNT}) points?|(${COUNT}) points? of armou?r|\barmou?r[ -](\d{1,2})\b`,
);
const MISSILES = pattern(COUNTED_MISSILES);
const CANISTERS = pattern(String.raw`(${COUNT}) (?:\w{1,12} )?(?:cann?ister|barrel)s\b`);
const HARDPOINTS = pattern(String.raw`(${COUNT}) hardpoints?\b`);
const AMMUNITION = /ammunition|magazine|reloads|(?:missiles|cann?isters|barrels) (?:are|is) (?:carried|stored)/i;
const NOT_FITTED = /\b(?:if|may|can|could|optional)\b/i;
const CRAFT = String.raw`(?:fighter|launch|boat|cutter|pinnace|shuttle|gig|tender|raft)e?s?`;
/** What a sentence goes on to say of a craft that the ship carries, or is carried by. */
const OTHER_CRAFT = pattern(
  String.raw`\bcarried (?:by|aboard|in an?)\b.*|(?<=\b(?:carr(?:y|ies|ying)|hang[ae]rs?|berths?)\b.{0,80})(?:\b${CRAFT},? (?:which|that|each|armed|with|mounting|capable)\b.*|\d-?g [\w' ]{0,12}${CRAFT}\b)`,
);
/** A sentence such as "The laser turrets are on the dorsal surface" describes mounts and adds none. */
const REFERS_BACK =
  /^(?:the|these|those|its|both) (?:[a-z-]{1,12} ){0,3}(?:turret|bay|barbette)s? (?:is|are|sits?|lies?)\b(?! (?:armed|fitted|equipped))/i;

/** No description of one ship is nearly this long. */
const LONGEST = 20_000;
const LONGEST_TITLE = 80;
const LOOK_BACK = 2000;

function ownPart(sentence: string): string {
  return sentence.replace(OTHER_CRAFT, "");
}

/** Hands out a paragraph's sentences, and remembers which of them nothing asked for. */
class Sentences {
  readonly all: string[];
  private readonly used = new Set<string>();

  constructor(text: string) {
    this.all = text.split(/(?<=[.!?]\)?) (?=[\p{L}\d(])/u);
  }

  find<Value>(about: RegExp, read: (sentence: string) => Value | undefined): Value | undefined {
    for (const sentence of this.all) {
      const value = about.test(sentence) ? read(sentence) : undefined;
      if (value === undefined) continue;
      this.used.add(sentence);
      return value;
    }
    return undefined;
  }

  number(figure: RegExp, about = figure): number | undefined {
    return this.find(about, (sentence) => numberIn(sentence, figure));
  }

  /** Thrust or jump. Where sentences differ and none gives "a performance of", the preview says which was taken. */
  rating(figure: RegExp, remarks: Remarks): number | undefined {
    const read = (sentence: string): number | undefined => numberIn(ownPart(sentence), figure);
    const stated = this.find(/performance/i, read);
    if (stated !== undefined) return stated;
    const likeliest = this.find(/\bmakes\b|capable|acceleration|drive/i, read) ?? this.find(figure, read);
    const other = this.all.find((sentence) => (read(sentence) ?? likeliest) !== likeliest);
    if (other && likeliest !== undefined) remarks.assume("otherFigure", { taken: likeliest, text: excerpt(other) });
    return likeliest;
  }

  /** Small craft have letters of their own ("sK"), which do not match. */
  letter(drive: string): string | undefined {
    const named = pattern(String.raw`\b${drive}[ -]{1,3}([a-z])(?![\w'-])`);
    return this.find(named, (sentence) =>
      DRIVE_LETTERS.find((each) => each === named.exec(sentence)?.[1]?.toUpperCase()),
    );
  }

  use(sentence: string): void {
    this.used.add(sentence);
  }

  unused(): string[] {
    return this.all.filter((sentence) => !this.used.has(sentence));
  }
}

/** A sentence without its ammunition, which would name the weapons and turrets again. */
function withoutAmmunition(sentence: string): string {
  const bare = sentence.replace(
    new RegExp(`(armed with )?(?:${MISSILES.source}|${CANISTERS.source})`, "gi"),
    (words, armed) => {
      const isStock = (numberIn(words, MISSILES) ?? Infinity) > WEAPONS_PER_TURRET || AMMUNITION.test(sentence);
      return !isStock ? words : armed ? "armed with missiles" : "";
    },
  );
  return bare.split(/ammunition|reloads|\b(?:are|is) (?:carried|stored) (?:as|for)\b/i)[0] ?? "";
}

function mountsIn(sentences: Sentences, remarks: Remarks): MountInput[] {
  let isArmed = false;
  const mounts = sentences.all.flatMap((whole) => {
    const sentence = withoutAmmunition(ownPart(whole));
    if (isArmed && REFERS_BACK.test(sentence) && !new RegExp(COUNT, "i").test(sentence)) return [];
    if (!mountKindIn(sentence) && !(weaponIn(sentence) && /\barmed\b|nstalled|\bmounts\b|armament/i.test(sentence)))
      return [];
    if (NOT_FITTED.test(sentence.slice(0, Math.max(0, sentence.search(/turret|bay|barbette|armed/i))))) return [];
    const found = armamentIn(sentence, remarks).mounts;
    if (found.length > 0) sentences.use(whole);
    isArmed ||= found.length > 0;
    return found;
  });
  const hardpoints = sentences.number(HARDPOINTS);
  const fitted = sum(mounts.map(({ count = 1 }) => count));
  if (hardpoints !== undefined && fitted > hardpoints) remarks.assume("pastHardpoints", { fitted, hardpoints });
  if (fitted === 0) remarks.assume("unarmed");
  return mounts;
}

function readShip(title: string, body: string): FoundShip {
  if (body.length > LONGEST) throw new Unreadable("tooLong");
  const text = unwrapped(body);
  if ((text.match(/\bperformance of\b/gi)?.length ?? 0) > 1) throw new Unreadable("twoShips");
  const remarks = new Remarks();
  const sentences = new Sentences(text);
  const hull = sentences.number(HULL);
  const tons = hull ?? sentences.number(ANY_TONNAGE);
  if (tons && !hull) remarks.assume("tonnageGuessed", { tons });
  const points = sentences.number(ARMOR);
  const figures = {
    name:
      title ||
      /^([^.]{1,60})\. [\d,]{1,9} tons\./i.exec(text)?.[1] ||
      /\bhull(?: \([^()]{0,60}\))?, (?:the|this) ([^,.]{1,60}?) (?:is|serves|was|has)\b/i.exec(text)?.[1],
    tons,
    thrust: sentences.rating(THRUST, remarks),
    jump: sentences.rating(JUMP, remarks),
    maneuverDrive: sentences.letter("(?:man(?:eu|oeu)v(?:er|re)|m)[ -]?drive"),
    jumpDrive: sentences.letter("(?:jump|j)[ -]?drive"),
    powerPlant: sentences.letter("power[ -]?plant"),
    computer: sentences.find(/computer|model/i, computerIn),
    sensorClass: sentences.find(/sensors?\b/i, (s) => sensorClassIn(/.{0,30}sensors?\b.{0,20}/i.exec(s)?.[0] ?? "")),
    armor: points === undefined ? undefined : armorOfPoints(points, remarks),
    material: sentences.find(/armou?r|hull/i, materialIn),
    streamlining: sentences.find(/streamlined|hull (?:is|has)/i, streamliningIn),
    configuration: sentences.find(/configuration|hull is/i, configurationIn),
    mounts: mountsIn(sentences, remarks),
    capacity: {
      fuel: sentences.number(FUEL),
      cargo: sentences.number(CARGO),
      missiles: sentences.number(MISSILES, AMMUNITION) ?? sentences.number(MISSILES, /carr(?:y|ies)|stor/i),
      sand: sentences.number(CANISTERS),
    },
    notes: text,
  };
  for (const sentence of sentences.unused()) remarks.keep(sentence);
  return shipFrom(figures, remarks);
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
  return titled(text, floor, floor + paragraph);
}

const HULL_ANYWHERE = /(?<![a-z]{2})d?ton(?:ne)?s?,?\s{1,20}(?:[\w-]{1,20},?\s{1,20}){0,2}hull|\btype\s\d{3,4}\shull/gi;
const CARRIED = /\b(?:carr(?:y|ies|ied|ying)|hang[ae]rs?|berths?)\b(?:(?!\n\n|\busing\b)[^.]){0,200}$/i;

/** A paragraph under a title of its own, with a tonnage and a drive, is another ship even if it names no hull. */
function startsWithoutHull(text: string, from: number, to = text.length): ShipStart[] {
  const paragraphs = /(?<=\n {0,20}\n {0,20})([^\n.]{1,80})\n{1,2}(?=((?:[^\n]{1,2000}(?:\n|$)){1,40}))/g;
  return [...text.slice(from, Math.min(to, from + LONGEST)).matchAll(paragraphs)].flatMap((match) => {
    const [{ length }, title = "", paragraph = ""] = match;
    const words = unwrapped(paragraph);
    const isShip =
      /^\p{Lu}/u.test(words) && ANY_TONNAGE.test(ownPart(words)) && (THRUST.test(words) || JUMP.test(words));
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
  const lost = first && /\bperformance\sof\b/i.test(text.slice(0, first.start));
  return lost ? [{ place: atLine(1), read: () => shipFrom({}, new Remarks()) }, ...pieces] : pieces;
}

/** Ships described in free words, without the phrase "N-ton hull". */
export function freeProsePieces(text: string): Piece[] {
  const head = unwrapped(text.slice(0, LONGEST));
  if (!THRUST.test(head) && !JUMP.test(head)) return [];
  const [line = "", title = ""] = /^\s{0,200}([^\n.]{1,80})\n(?= {0,20}[\nA-Z])/.exec(text) ?? [];
  return piecesOf(text, [{ start: 0, body: line.length, title: title.trim() }]);
}
