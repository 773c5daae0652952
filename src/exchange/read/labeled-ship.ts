// A ship as labelled values: a row of a spreadsheet, or the lines of a text block, a table or an infobox.
import { recordOf, sum } from "../../rules/numbers.ts";
import { DRIVE_LETTERS } from "../../rules/ship/drives.ts";
import { ARMOR_CLASSES, FACINGS } from "../../rules/ship/protection.ts";
import type { MountInput, ShipInput } from "../schema.ts";
import { keyOf, withPlainMarks } from "../text.ts";
import { armamentIn } from "./armament.ts";
import type { Column, LabeledValue } from "./columns.ts";
import { shipFrom, type Figures } from "./figures.ts";
import type { DecimalMark } from "./numbers.ts";
import { craftListed, priceIn, TECH_LEVEL, techLevelOf } from "./particulars.ts";
import { ARMOR, CARGO, FUEL, JUMP, phraseIn, THRUST, TONNAGE } from "./phrases.ts";
import { armorIn, mountsIn, ratingIn } from "./prose-figures.ts";
import { excerpt, Unreadable, type FoundShip } from "./reading.ts";
import { refittedIn } from "./refits.ts";
import { NOTHING, plainText, Row, type Cell, type CellReader } from "./row.ts";
import { Sentences } from "./sentences.ts";
import { armorOfPoints, computerIn, configurationIn, materialIn, sensorClassIn, streamliningIn } from "./terms.ts";
import { withProfile } from "./usp.ts";
import { isWeaponName, mountKindIn } from "./weapon-words.ts";

const ROMAN = ["i", "ii", "iii", "iv"];
const DRIVE_LETTER = /^(?:(?:type|drive|model|class)[ -])?([a-z])(?=$| ?[(,;]| (?:- |jump|thrust|rating|\d-?g))/i;
const PROFILE_LABEL = /^(?:usp|universalshipprofile|profile)$/;
/** Lines under these labels, or under none, are read as sentences for the figures that have no line of their own. */
const FREE_LABEL = /^(?:|performance|drives?|engines?|hardpoints|specs?|stats)$/;
/** No ship is this cheap, so a bare price below it is in megacredits. */
const LEAST_CREDITS = 10_000;

function phrase(row: Row, figure: RegExp): CellReader<number> {
  return (text) => phraseIn(text, figure, row.decimal)?.value;
}

function letterIn(text: string): string | undefined {
  const written = DRIVE_LETTER.exec(text)?.[1]?.toUpperCase();
  return DRIVE_LETTERS.find((letter) => letter === written);
}

interface Drive {
  readonly letter?: string;
  readonly rating?: number;
}

/** People put a letter, a rating or both under any of a drive's labels. */
function driveOf(row: Row, figure: RegExp, ...columns: Column[]): Drive {
  const bare: CellReader<Drive> = (text) => {
    const [letter, rating] = [text.length === 1 ? letterIn(text) : undefined, row.rating(text)];
    return letter || rating !== undefined ? { letter, rating } : undefined;
  };
  const worded: CellReader<Drive> = (text, cell) => {
    // In "2 (3 with drop tanks)" the figure comes first, whatever phrase may follow.
    const leading = /^(\d\d?)(?: ?[(,;]| - )|\brating:? (\d)\b/i.exec(text)?.slice(1).find(Boolean);
    const letter = letterIn(text);
    const rating =
      refittedIn(text, figure, true)?.value ?? (leading ? Number(leading) : phrase(row, figure)(text, cell));
    return letter || rating !== undefined ? { letter, rating } : undefined;
  };
  const drives = columns.map((column) => row.read(column, bare, worded));
  return {
    letter: drives.find((drive) => drive?.letter)?.letter,
    rating: drives.find((drive) => drive?.rating !== undefined)?.rating,
  };
}

/** Only a letter means anything here, and any other description is kept. */
function plantOf(row: Row): string | undefined {
  const read: CellReader<Drive> = (text, cell) => {
    if (text.length > 1 || !letterIn(text)) row.keep(cell);
    return { letter: letterIn(text) };
  };
  return row.read("Power plant", read)?.letter;
}

function screensIn(text: string, row: Row): ShipInput["screens"] {
  if (!text.includes("/")) return row.amount(text);
  const sides = /^(\d) ?\/ ?(\d) ?\/ ?(\d) ?\/ ?(\d)$/.exec(text);
  return sides ? recordOf(FACINGS, (facing) => Number(sides[FACINGS.indexOf(facing) + 1])) : undefined;
}

function computerOf(text: string, row: Row): ShipInput["computer"] {
  const model = row.rating(text);
  if (model === undefined) return computerIn(text) ?? computerIn(`Model ${text}`) ?? computerIn(`Computer ${text}`);
  return model < 10 ? { model } : computerIn(`Computer/${model}`);
}

function armorOf(row: Row): ShipInput["armor"] {
  const ofPoints =
    (read: CellReader<number>): CellReader<ShipInput["armor"]> =>
    (text, cell) => {
      const points = read(text, cell);
      return points === undefined ? undefined : armorOfPoints(points, row.remarks);
    };
  const bare = ofPoints(row.rating);
  return row.read(
    "Armor",
    (text, cell) => bare(text, cell) ?? ARMOR_CLASSES.find((armor) => armor === text.toUpperCase()),
    ofPoints((text, cell) =>
      phrase(row, ARMOR)(`Armor: ${text.replace(/\b(?:rating|factor|protection)\b/i, "armor")}`, cell),
    ),
  );
}

/** "Turret 1: beam laser" and "Turrets: 3" name the mount in their label. */
function weaponsText({ label, value }: Cell): string {
  const text = withPlainMarks(value).trim();
  if (/^turrets? #?\d+\D{1,6}\d/i.test(label)) return `${label}: ${text}`;
  if (mountKindIn(text) || !/^turret/i.test(label)) return text;
  if (/^turret ?#?\d/i.test(label)) return `${/^(?:single|double|triple)/i.exec(text)?.[0] ?? ""} turret with ${text}`;
  return /^[1-9]\d*(?: ?x? (?:single|double|triple))?$/i.test(text) ? `${text} turrets` : text;
}

/** A column for each kind of weapon, as in "Beam lasers: 3". */
function isWeaponCount({ label, column, value }: Cell): boolean {
  return !column && isWeaponName(label) && /^\d{1,3}$/.test(value.trim());
}

function mountsOf(row: Row): MountInput[] | undefined {
  const [listed, counts] = [row.under("Weapons"), row.cells.filter(isWeaponCount)];
  if (listed.length + counts.length === 0) return undefined;
  for (const cell of [...listed, ...counts]) row.use(cell, "Weapons");
  const counted = counts.filter(({ value }) => Number(value) > 0).map(({ label, value }) => `${value} ${label}`);
  const weapons = [...listed.map(weaponsText), ...counted.map((text) => withPlainMarks(text).trim())];
  const fitted = weapons.filter((text) => !/^(?:none|nil|unarmed)(?: [a-z]+)?\.?$|^(?:no|0)$/i.test(text));
  const { mounts, rest } = armamentIn(fitted.join(";"), row.remarks);
  // An empty mount has had its own warning.
  for (const text of rest.filter((each) => /[a-z]/i.test(each) && !mountKindIn(each) && !/\bempty$/i.test(each)))
    row.remarks.assume("notAWeapon", { text: excerpt(text) });
  if (rest.length > 0) row.remarks.keep(weapons.join("; "));
  return mounts;
}

function priceOf(row: Row): number | undefined {
  return row.read("Price", (text, { label }) => {
    const stated = priceIn(text, row.decimal);
    if (stated || !/^\d[\d.,' ]*$/.test(text)) return stated?.value;
    const unit = /[kmg]?cr\b|credits/i.exec(label)?.[0];
    const [credits, megacredits] = [unit ?? "Cr", "MCr"].map((each) => priceIn(`${each} ${text}`, row.decimal)?.value);
    if (unit || megacredits === undefined || megacredits === 0 || megacredits >= LEAST_CREDITS * 1e6) return credits;
    row.remarks.assume("megacredits", { value: text });
    return megacredits;
  });
}

/** Staterooms of several kinds are added up. */
function berthsOf(row: Row, column: Column): number | undefined {
  const cells = row.under(column);
  const counts = cells.map((cell) => {
    const text = plainText(cell.value);
    const written = /^(\d{1,6})(?![.,]?\d| ?d?t(?:ons?)?\b)|[x×] ?(\d{1,6})\b/i.exec(text)?.slice(1).find(Boolean);
    if (written || NOTHING.test(text)) row.use(cell);
    if (written !== text) row.keep(cell);
    return Number(written ?? 0);
  });
  return cells.length > 0 ? sum(counts) : undefined;
}

function particularsOf(row: Row): Pick<Figures, "particulars" | "craft"> {
  const headings = row.cells.filter(({ column, label, isAside }) => column === "Name" || (isAside && !label));
  const titled = headings.map(({ written, value }) => phraseIn(plainText(written ?? value), TECH_LEVEL)).find(Boolean);
  for (const cell of row.under("Craft")) row.use(cell);
  return {
    particulars: {
      techLevel: row.read("Tech level", techLevelOf) ?? titled?.value,
      source: row.read("Source", (_, { value }) => value.trim()),
      price: priceOf(row),
      staterooms: berthsOf(row, "Staterooms"),
      lowBerths: berthsOf(row, "Low berths"),
    },
    craft: row.all("Craft").flatMap((text) => craftListed(withPlainMarks(text))),
  };
}

function figuresOf(row: Row): Figures {
  for (const cell of row.cells) {
    if (cell.column === "Notes") row.remarks.notes.push(cell);
    if (cell.isAside) row.use(cell);
    if (!cell.column && !isWeaponCount(cell)) row.keep(cell);
  }
  const mounts = mountsOf(row);
  const maneuver = driveOf(row, THRUST, "Thrust", "Maneuver drive");
  const jump = driveOf(row, JUMP, "Jump", "Jump drive");
  const hull = [...row.all("Configuration"), ...row.all("Tons")].join();
  const leading: CellReader<number> = (text) => row.amount(/^([\d,.]{1,20}) ?[(,;](?!\d{3})/.exec(text)?.[1] ?? "");
  const tonnage = phrase(row, TONNAGE);
  return {
    name: row.read("Name", (_, { value }) => value.normalize("NFC").replace(/\s+/g, " ")),
    tons: row.read("Tons", row.amount, leading, tonnage),
    ...{ thrust: maneuver.rating, maneuverDrive: maneuver.letter, jump: jump.rating, jumpDrive: jump.letter },
    powerPlant: plantOf(row),
    computer: row.read("Computer", (text) => computerOf(text, row)),
    sensorClass: row.read(
      "Sensors",
      (text) => ROMAN.indexOf(keyOf(text).replace("class", "")) + 1 || (row.rating(text) ?? sensorClassIn(text)),
    ),
    armor: armorOf(row),
    screens: row.read("Screens", (text) => screensIn(text, row)),
    configuration:
      row.read("Configuration", (text) => configurationIn(text) ?? (streamliningIn(text) && "wedge")) ??
      configurationIn(hull),
    material: row.read("Material", materialIn) ?? materialIn(row.all("Armor").join()),
    streamlining:
      row.read("Streamlining", streamliningIn) ??
      streamliningIn(hull) ??
      (/\bstandard\b/i.test(hull) ? "transonic" : undefined),
    crewSkill: row.read("Crew skill", row.amount),
    mounts,
    capacity: {
      fuel: row.read("Fuel", row.amount, leading, phrase(row, FUEL), tonnage),
      cargo: row.read("Cargo", row.amount, leading, phrase(row, CARGO), tonnage),
      missiles: row.read("Missiles", row.amount),
      sand: row.read("Sand", row.amount),
    },
    ...particularsOf(row),
    notes: row.all("Notes").join("\n"),
  };
}

export function shipFromRow(values: readonly LabeledValue[], decimal: DecimalMark): FoundShip {
  const row = new Row(values, decimal, true);
  return shipFrom(figuresOf(row), row.remarks);
}

function withFreeLines(stated: Figures, row: Row): Figures {
  const free = row.cells.filter(
    ({ column, label, isAside }) => column === "Tons" || (!column && !isAside && FREE_LABEL.test(keyOf(label))),
  );
  const sentences = new Sentences(row.remarks, free);
  const { capacity } = stated;
  return {
    ...stated,
    thrust: stated.thrust ?? ratingIn(sentences, "thrust"),
    jump: stated.jump ?? ratingIn(sentences, "jump"),
    armor: stated.armor ?? armorIn(sentences),
    mounts: stated.mounts ?? (sentences.all.some(({ text }) => mountKindIn(text)) ? mountsIn(sentences) : undefined),
    capacity: {
      ...capacity,
      fuel: capacity?.fuel ?? sentences.number("fuel", FUEL),
      cargo: capacity?.cargo ?? sentences.number("cargo", CARGO),
    },
  };
}

/** As people post them, with lines of free words between, and perhaps a profile. */
export function shipFromLines(values: readonly LabeledValue[], decimal: DecimalMark): FoundShip {
  const row = new Row(values, decimal, false);
  const { remarks } = row;
  const stated = withFreeLines(figuresOf(row), row);
  const profile = row.cells.find(({ label }) => PROFILE_LABEL.test(keyOf(label)));
  const figures = profile
    ? withProfile(stated, remarks.source.slice(profile.start, profile.end), profile.start, remarks)
    : stated;
  const [hull] = row.under("Tons");
  if (figures.tons === undefined && hull)
    throw new Unreadable("wrongCell", { label: hull.label, value: excerpt(hull.value) });
  return shipFrom(figures, remarks);
}
