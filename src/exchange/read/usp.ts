// The High Guard Universal Ship Profile: `TB-K1567F3-B41106-34009-1`, alone or with the lines that go under it.
import { letterFor } from "../../rules/ship/drives.ts";
import type { Configuration, Streamlining } from "../../rules/ship/hull.ts";
import type { MountKind, Weapon } from "../../rules/ship/mount.ts";
import { MAX_SCREEN } from "../../rules/ship/protection.ts";
import type { Design } from "../../rules/ship/ship.ts";
import { word } from "../../rules/words.ts";
import type { MountInput } from "../schema.ts";
import { lineFinder } from "../text.ts";
import { mountWith, WEAPONS_PER_TURRET } from "./armament.ts";
import { shipFrom, type Figures } from "./figures.ts";
import { DIGITS, numberOf, profileDigit } from "./numbers.ts";
import { LOW_BERTHS, priceIn, STATEROOMS, TECH_LEVEL } from "./particulars.ts";
import { matchesIn, phraseIn, type Phrase } from "./phrases.ts";
import {
  atLine,
  checkCount,
  excerpt,
  Remarks,
  Unreadable,
  type Figure,
  type FoundShip,
  type Piece,
} from "./reading.ts";
import { armorOfPoints } from "./terms.ts";
import { isTitle } from "./titles.ts";

const GAP = String.raw`(?: {0,3}-\s{0,4}|\s{1,4})`;
const HAS_DIGITS = String.raw`(?=[a-z]{0,4}\d)(?=\w{0,4}\d[a-z]?\d)`;
const SQUADRONS = String.raw`(?: {0,3}-\s{0,4}|\s(?!\d \d{3}\b))([a-z\d])(?![\w,.=]\S|\w)`;
const WHOLE = String.raw`${HAS_DIGITS}([a-z\d]{7})${GAP}([a-z\d]{6})${GAP}([a-z\d]{5})\b(?:${SQUADRONS})?`;
/** Blocks of about the right length: a profile with a digit too many or too few. */
const MISTYPED = String.raw`${HAS_DIGITS}[a-z\d]{6,8}- ?[a-z\d]{5,7}(?:- ?[a-z\d]{4,6}\b|-? {0,8}$)`;
const PROFILE = new RegExp(String.raw`\b(?:${WHOLE}|${MISTYPED})`, "gim");

const steps = (step: number, count: number): number[] => Array.from({ length: count }, (_, at) => step * (at + 1));
/** The least tonnage of each code. */
const TONNAGES = [
  0,
  ...steps(100, 9),
  ...steps(1000, 9),
  ...steps(10_000, 5),
  75_000,
  ...steps(100_000, 5),
  7e5,
  9e5,
  1e6,
];
const SMALL_CRAFT_TONS = 50;
const HULLS: readonly (readonly [Configuration, Streamlining])[] = [
  ["wedge", "supersonic"],
  ["cone", "supersonic"],
  ["cylinder", "transonic"],
  ["closeStructure", "transonic"],
  ["sphere", "transonic"],
  ["disk", "supersonic"],
  ["dispersed", "simple"],
  ["irregular", "simple"],
  ["irregular", "simple"],
];

/** The factors that come in batteries, by their place in blocks 2 and 3. Repulsors are counted, but give no mount. */
const BATTERIES: readonly (readonly [place: number, weapon: Weapon | null])[] = [
  [1, "sandcaster"],
  [5, null],
  [6, "beamLaser"],
  [7, "fusionGun"],
  [8, "particleBeam"],
  [9, "mesonGun"],
  [10, "missileRack"],
];
const UNPLACED = { 2: "Meson screen", 3: "Nuclear damper", 5: "Repulsors", 11: "Fighter squadrons" };
const FORCE_FIELD = 4;
const LARGEST_BARBETTE = 6;
const LARGEST_BAY = 9;
const LONGEST = 4000;

function battery(weapon: Weapon, factor: number, count: number): MountInput {
  const banks: Partial<Record<Weapon, MountKind>> = { sandcaster: "turret", beamLaser: "vane", missileRack: "tubes" };
  const bank = banks[weapon];
  if (bank) return mountWith(factor > WEAPONS_PER_TURRET ? bank : "turret", [[weapon, factor]], count);
  if (factor > LARGEST_BAY && weapon !== "fusionGun") return mountWith("spinal", [[weapon, 1]], count);
  return mountWith(factor > LARGEST_BARBETTE ? "bay" : "barbette", [[weapon, 1]], count);
}

/** Spacing seldom survives a post, so counts are matched to factors in order. */
function countsIn(lines: string, wanted: number, remarks: Remarks): number[] {
  const row =
    /\bbat(?:ter(?:y|ies))?\b(?! bear):?(.*)/i.exec(lines)?.[1] ?? /\bbear(?:ing)?\b:?(.*)/i.exec(lines)?.[1] ?? "";
  const digits = row.replace(/\b(?:crew|tl|mcr|fuel|ep|agility)\b.*|[\d,]{2,12} ?d?tons?.*/i, "").replace(/[\s-]/g, "");
  const counts = [...digits].map(profileDigit).filter((count) => count !== 0);
  if (counts.length === wanted && counts.every((count) => count > 0)) return counts;
  if (wanted > 0)
    remarks.assume(digits ? "batteriesUnclear" : "oneBattery", digits ? { text: excerpt(row.trim()), wanted } : {});
  return [];
}

function mountsOf(factors: readonly number[], lines: string, remarks: Remarks): MountInput[] {
  const fitted = BATTERIES.filter(([place]) => factors[place]);
  const counts = countsIn(lines, fitted.length, remarks);
  const mounts = fitted.flatMap(([place, weapon], at) =>
    weapon ? [battery(weapon, factors[place] ?? 1, counts[at] ?? 1)] : [],
  );
  remarks.assume(mounts.length > 0 ? "batteries" : "unarmed");
  return mounts;
}

const STATED_TONS = new RegExp(
  String.raw`(${DIGITS})[ -]{0,3}(?:d?tons?|dt)\b|\b(?:tonnage|tons|displacement) ?[=:] ?(${DIGITS})`,
  "gi",
);

function inPlainTons(lines: string): string {
  const inThousands = /(?<![\w.,])(\d{1,4}(?:\.\d{1,3})?) ?k-?(?:d?tons?|dt|t)\b/gi;
  return lines.replace(inThousands, (_, size: string) => `; ${Math.round(Number(size) * 1000)} tons`);
}

function tonnageOf(code: number, lines: string, remarks: Remarks): number | undefined {
  const stated = [...lines.matchAll(STATED_TONS)]
    .filter(({ 0: words, index }) => {
      const around = `${lines.slice(Math.max(0, index - 30), index)}#${lines.slice(index + words.length, index + words.length + 15)}`;
      return !/(?:cargo|fuel|carr\w+|tanks?)\b[^\d\n]*#|# (?:of|drop|cargo|fuel)\b(?! ?[=:])/i.test(around);
    })
    .map((match) => match[1] ?? match[2] ?? "");
  // In "MCr 368 200 tons" the price runs into the tonnage, and the code tells where one ends.
  const readings = stated.flatMap((text) =>
    text.split(" ").map((_, at, groups) => numberOf(groups.slice(at).join(""), ",")),
  );
  const least = TONNAGES[code];
  const fits = (tons: number): boolean => tons > 0 && tons >= (least ?? 0) && tons < (TONNAGES[code + 1] ?? Infinity);
  const plain = stated.map((text) => numberOf(text, "."));
  const fitting = plain.find(fits) ?? readings.find(fits);
  if (fitting) return fitting;
  if (plain[0]) remarks.assume("tonnageDiffers", { tons: plain[0], coded: least ?? 0 });
  else if (least !== undefined) remarks.assume("tonnageCoded", { tons: least || SMALL_CRAFT_TONS });
  return plain[0] ?? (least === 0 ? SMALL_CRAFT_TONS : least);
}

function computerOf(digit: string): Design["computer"] | undefined {
  if (digit === "R" || digit === "S") return { model: digit === "R" ? 1 : 2, bis: true };
  const value = profileDigit(digit);
  // A to J are models 1 to 9 with a fiber-optic backup.
  return value > 18 ? undefined : { model: value > 9 ? value - 9 : value, bis: false };
}

interface Profile {
  readonly code: number;
  readonly plant: number;
  readonly factors: readonly number[];
  readonly figures: Figures & { readonly jump: number; readonly thrust: number };
}

function profileOf([written, first, ...rest]: RegExpExecArray, remarks: Remarks): Profile {
  if (!first) throw new Unreadable("profileLength", { text: written.trim() });
  const digits = [first, ...rest].join("").toUpperCase();
  const values = [...digits].map(profileDigit);
  const wrong = values.findIndex((value, at) => value < 0 || ((at === 2 || at === 3) && value > 9));
  if (wrong >= 0) throw new Unreadable("profileDigit", { digit: digits.charAt(wrong), text: written.trim() });
  const [code = 0, shape = 0, jump = 0, thrust = 0, plant = 0, , , ...factors] = values;
  const [configuration, streamlining] = HULLS[shape - 1] ?? [];
  for (const [place, label] of Object.entries(UNPLACED)) {
    if (factors[Number(place)]) remarks.keep(`${label} ${factors[Number(place)]}`);
  }
  const computer = computerOf(digits.charAt(5));
  const screens = Math.min(MAX_SCREEN, Math.ceil((factors[FORCE_FIELD] ?? 0) / 2));
  return { code, plant, factors, figures: { jump, thrust, configuration, streamlining, computer, screens } };
}

/** Marks each digit of a profile that stands at `from` in the source. */
function markDigits(
  [written, first = "", second = "", third = ""]: RegExpExecArray,
  from: number,
  remarks: Remarks,
): void {
  const mark = (figure: Figure, at: number, length = 1): void =>
    remarks.mark(figure, { start: from + at, end: from + at + length });
  (["tons", "other", "jump", "thrust", "power", "computer"] as const).forEach((figure, at) => mark(figure, at));
  const defenses = written.indexOf(second, first.length);
  mark("armor", defenses);
  mark("weapons", defenses + 1);
  mark("weapons", written.indexOf(third, defenses + second.length), third.length);
}

/** The figures, with those that they lack taken from a profile, if the source has one in `line`, which is at `from`. */
export function withProfile(stated: Figures, line: string, from: number, remarks: Remarks): Figures {
  const [match] = line.matchAll(PROFILE);
  if (!match?.[1]) return stated;
  const { code, plant, factors, figures } = profileOf(match, remarks);
  markDigits(match, from + match.index, remarks);
  for (const drive of ["jump", "thrust"] as const) {
    const taken = stated[drive];
    if (taken !== undefined && taken !== figures[drive])
      remarks.assume("otherFigure", { figure: word(`exchange.watched.${drive}`), taken, text: match[0] });
  }
  const given: Figures = Object.fromEntries(
    Object.entries<unknown>({ ...stated }).filter(([, value]) => value !== undefined),
  );
  const { jump, thrust } = { ...figures, ...given };
  const tons = tonnageOf(code, stated.tons ? `${stated.tons} tons` : "", remarks);
  return {
    ...{ ...figures, ...given, tons },
    powerPlant: stated.powerPlant ?? letterFor(Math.max(plant, jump, thrust, 1), tons ?? 0),
    armor: stated.armor ?? armorOfPoints(factors[0] ?? 0, remarks),
    mounts: stated.mounts?.length ? stated.mounts : mountsOf(factors, "", remarks),
  };
}

function readShip(match: RegExpExecArray, name: string, lines: string, besideProse: boolean): FoundShip {
  const remarks = new Remarks();
  const [written] = match;
  remarks.source = `${name}\n${written}${lines}`;
  const linesAt = remarks.source.length - lines.length;
  const { code, plant, factors, figures } = profileOf(match, remarks);
  remarks.mark("name", { start: 0, end: name.length });
  markDigits(match, name.length + 1, remarks);
  const used = (figure: Figure, phrase: Phrase | undefined): number | undefined => {
    if (phrase) remarks.mark(figure, { start: linesAt + phrase.start, end: linesAt + phrase.end });
    return phrase?.value;
  };
  const stat = (figure: Figure, label: string): number | undefined =>
    used(figure, phraseIn(lines, new RegExp(String.raw`\b${label} ?[=:] ?(${DIGITS})`, "i"), "."));
  if (besideProse) remarks.assume("besideProse");
  const tons = tonnageOf(code, inPlainTons(lines), remarks);
  for (const { 0: words, index } of matchesIn(
    lines,
    /\b(?:batter(?:y|ies)|bat|bear(?:ing)?)\b(?: +(?!tl|ep)\w{1,2}\b)*/,
  )) {
    used("weapons", { value: 0, start: index, end: index + words.length });
  }
  const size = tons
    ? new RegExp(String.raw`${[...String(tons)].join("[ ,]?")}[ -]{0,3}(?:d?tons?|dt)\b`, "i").exec(lines)
    : null;
  if (size) used("tons", { value: 0, start: size.index, end: size.index + size[0].length });
  // The tonnage follows the price after a space, which must not be taken for a mark of thousands.
  const price = priceIn(size ? `${lines.slice(0, size.index)};${lines.slice(size.index + 1)}` : lines);
  return shipFrom(
    {
      ...{ ...figures, name, tons },
      powerPlant: letterFor(Math.max(plant, figures.jump, figures.thrust, 1), tons ?? 0),
      armor: armorOfPoints(factors[0] ?? 0, remarks),
      mounts: mountsOf(factors, lines, remarks),
      capacity: { fuel: stat("fuel", "fuel"), cargo: stat("cargo", "cargo") },
      overrides: { agility: stat("other", "agility") },
      particulars: {
        techLevel: used("other", phraseIn(lines, TECH_LEVEL)),
        price: used("other", price),
        staterooms: used("other", phraseIn(lines, STATEROOMS)),
        lowBerths: used("other", phraseIn(lines, LOW_BERTHS)) ?? stat("other", "low"),
      },
      notes: `${written.trim()}${lines}`.replace(/ +/g, " "),
    },
    remarks,
  );
}

const DATA_LINE = /[=:] ?\d|\d ?d?tons?\b|^\s*(?:batter|bearing)|\bmcr\b|\.$/i;

/** A ship is named before its profile, or on the line above. */
function headingOf(text: string, floor: number, match: RegExpExecArray): { start: number; name: string } {
  const from = Math.max(floor, match.index - 300);
  const before = text.slice(from, match.index);
  const own = before.lastIndexOf("\n") + 1;
  const [, label = "", type = ""] =
    /^(.*?)(?:\b([a-z]{1,3}\d?) {0,3}- {0,3}|\b([a-z]{1,2}) {1,3})?$/i.exec(before.slice(own)) ?? [];
  const named = label
    .trim()
    .replace(/^[a-z]{1,2}-\w*\d\w* |^USP\b|[\s:,|-]+$/gi, "")
    .trim();
  if (named && isTitle(named))
    return { start: from + own, name: type ? named.replace(new RegExp(`^${type}-`, "i"), "") : named };
  const above = before.slice(0, own).trimEnd();
  const labelled = [...above.matchAll(/^ {0,8}ship ?: {0,8}(\S.{0,79})$/gim)].at(-1);
  if (labelled) return { start: from + labelled.index, name: labelled[1]?.trim() ?? "" };
  const at = above.lastIndexOf("\n") + 1;
  const title = above.slice(at).trim();
  if (title && title.length <= 80 && !DATA_LINE.test(title) && (at > 0 || from === 0))
    return { start: from + at, name: title };
  return { start: from + own, name: [type, match[1]].filter(Boolean).join("-").toUpperCase() };
}

export function uspPieces(text: string): Piece[] {
  const found: { match: RegExpExecArray; start: number; name: string; end: number }[] = [];
  for (const match of text.matchAll(PROFILE)) {
    found.push({ match, ...headingOf(text, found.at(-1)?.end ?? 0, match), end: match.index + match[0].length });
    checkCount(found.length);
  }
  const lineOf = lineFinder(text);
  const besideProse = /ton\shull/i.test(text);
  return found.map(({ match, name, end }, at) => ({
    place: atLine(lineOf(match.index)),
    read: () =>
      readShip(
        match,
        name,
        text.slice(end, Math.min(end + LONGEST, found[at + 1]?.start ?? Infinity)).trimEnd(),
        besideProse,
      ),
  }));
}
