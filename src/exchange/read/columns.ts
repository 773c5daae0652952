// A ship as labelled values: a row of a spreadsheet, or the lines of a text block.
import { recordOf } from "../../rules/numbers.ts";
import { DRIVE_LETTERS } from "../../rules/ship/drives.ts";
import { ARMOR_CLASSES, FACINGS } from "../../rules/ship/protection.ts";
import type { ShipInput } from "../schema.ts";
import { keyOf, unwrapped, withPlainMarks } from "../text.ts";
import { armamentIn, isWeaponName } from "./armament.ts";
import { shipFrom } from "./figures.ts";
import { COUNT, numberOf, type DecimalMark } from "./numbers.ts";
import { excerpt, Remarks, Unreadable, type FoundShip } from "./reading.ts";
import { armorOfPoints, computerIn, configurationIn, materialIn, sensorClassIn, streamliningIn } from "./terms.ts";

/** Each column's label, and the other labels that it is known by. */
const LABELS = {
  Name: /^(?:ship|vessel|(?:ship|vessel|class)?name)$/,
  Tons: /^(?:(?:hull)?d?tons?|(?:hull)?tonnage|displacement|dt|hull(?:size)?|size)$/,
  Thrust: /^(?:thrust|gs?|acceleration|accel|man|man(?:eu|oeu)v(?:er|re))$/,
  Jump: /^(?:j|jump(?:number|rating|range)?)$/,
  "Maneuver drive": /^m(?:an(?:eu|oeu)v(?:er|re))?drive$/,
  "Jump drive": /^j(?:ump)?drive$/,
  "Power plant": /^(?:power|p)?plant$/,
  Computer: /^(?:computer(?:model)?|model)$/,
  Sensors: /^sensors?(?:class)?$/,
  Armor: /^armou?r(?:class|points)?$/,
  Screens: /^(?:screen|shield)s?$/,
  Weapons: /^(?:weapon|armament|mount|turret)s?\d*$/,
  Fuel: /^fuel(?:tons|capacity|tankage)?$/,
  Cargo: /^cargo(?:tons|capacity|hold|space)?$/,
  Missiles: /^missiles?(?:reloads)?$/,
  Sand: /^sand(?:canisters|reloads)?$/,
  Configuration: /^(?:configuration|config|shape)$/,
  Material: /^(?:hull)?material$/,
  Streamlining: /^streamlining$/,
  "Crew skill": /^(?:crew)?skill$/,
  Notes: /^(?:notes?|description|comments?|remarks)$/,
};
export type Column = keyof typeof LABELS;
export const COLUMNS = Object.keys(LABELS) as Column[];

/** A unit in brackets, as in "Thrust (G)", is passed over. */
export function columnOf(label: string): Column | undefined {
  if (!label || label.length > 40) return undefined;
  const key = keyOf(withPlainMarks(label).replace(/[([].*/, ""));
  return COLUMNS.find((column) => LABELS[column].test(key));
}

export interface LabeledValue {
  readonly label: string;
  readonly column: Column | undefined;
  readonly value: string;
}

const LONGEST = 20_000;
const BLANK = /^(?:-{0,3}|\?|#?n\/?a|null|nan)$/i;
const NOTHING = /^(?:none|no|nil|unarmed)$/i;
const AMOUNT = new RegExp(
  String.raw`^(?:\+|(?:jump|j|thrust|m|class)[ -]?)?(${COUNT})[ -]?(?:g|t|dt|d?tons?|points?|parsecs?)?$`,
  "i",
);
const OTHER_UNIT = /[([] ?(?:k(?:ilo)?-?d?t(?:on(?:ne)?s?)?|thousands?|[x×] ?1,?000|m[3³]|kl) ?[)\]]/i;
const HULL_FORM = /,? \(?(?:un|partially )?streamlined\)?$/i;
const ROMAN = ["i", "ii", "iii", "iv"];

/** A cell's reader returns `undefined` for a value that it does not understand. */
class Row {
  private readonly cells: readonly LabeledValue[];
  private readonly decimal: DecimalMark;

  constructor(cells: readonly LabeledValue[], decimal: DecimalMark) {
    this.cells = cells;
    this.decimal = decimal;
  }

  all(column: Column): string[] {
    return this.cells.filter((cell) => cell.column === column).map(({ value }) => value);
  }

  read<Value>(column: Column, reader: (text: string) => Value | undefined): Value | undefined {
    const [cell, repeated] = this.cells.filter((each) => each.column === column);
    if (!cell) return undefined;
    if (OTHER_UNIT.test(cell.label)) throw new Unreadable("otherUnit", { label: cell.label });
    if (repeated) throw new Unreadable("twoColumns", { first: cell.label, second: repeated.label });
    const value = reader(unwrapped(withPlainMarks(cell.value)));
    if (value === undefined) throw new Unreadable("wrongCell", { label: cell.label, value: excerpt(cell.value) });
    return value;
  }

  readonly amount = (text: string): number | undefined => {
    if (/^\d(?:[.,]\d+)?e[+-]?\d\d?$/i.test(text)) return Number(text.replace(",", "."));
    const written = NOTHING.test(text) ? "0" : AMOUNT.exec(text.replace(/^(?=[.,]\d)/, "0"))?.[1];
    return written === undefined ? undefined : numberOf(written, this.decimal);
  };

  number(column: Column): number | undefined {
    return this.read(column, this.amount);
  }

  /** People put a letter or a rating under any of a drive's labels. */
  drive(...columns: Column[]): { letter?: string; rating?: number } {
    const values = columns.map((column) =>
      this.read(column, (text) => DRIVE_LETTERS.find((letter) => letter === text.toUpperCase()) ?? this.amount(text)),
    );
    return {
      letter: values.find((each) => typeof each === "string"),
      rating: values.find((each) => typeof each === "number"),
    };
  }
}

function screensIn(text: string, row: Row): ShipInput["screens"] {
  if (!text.includes("/")) return row.amount(text);
  const sides = /^(\d) ?\/ ?(\d) ?\/ ?(\d) ?\/ ?(\d)$/.exec(text);
  return sides ? recordOf(FACINGS, (facing) => Number(sides[FACINGS.indexOf(facing) + 1])) : undefined;
}

function computerOf(text: string, row: Row): ShipInput["computer"] {
  const model = row.amount(text);
  return model === undefined ? (computerIn(text) ?? computerIn(`Model ${text}`)) : { model };
}

export function shipFromValues(given: readonly LabeledValue[], decimal: DecimalMark): FoundShip {
  if (given.some(({ column, value }) => column !== "Notes" && value.length > LONGEST)) throw new Unreadable("tooLong");
  const cells = given.filter(({ value }) => !BLANK.test(withPlainMarks(value).trim()));
  const remarks = new Remarks();
  const row = new Row(cells, decimal);
  const counted: string[] = [];
  for (const { label, column, value } of cells) {
    // A column for each kind of weapon, as in "Beam lasers: 3".
    if (!column && isWeaponName(label) && /^\d{1,3}$/.test(value.trim())) counted.push(`${value} ${label}`);
    else if (!column) remarks.keep(label ? `${label}: ${value}` : value);
  }

  const weapons = [...row.all("Weapons"), ...counted.filter((text) => parseInt(text) > 0)].map((text) =>
    withPlainMarks(text).trim(),
  );
  const { mounts, rest } = armamentIn(weapons.filter((text) => !NOTHING.test(text) && text !== "0").join(";"), remarks);
  for (const text of rest) remarks.assume("notAWeapon", { text: excerpt(text) });
  if (rest.length > 0) remarks.keep(weapons.join("; "));
  const maneuver = row.drive("Thrust", "Maneuver drive");
  const jump = row.drive("Jump", "Jump drive");
  const plant = row.drive("Power plant");
  if (plant.rating) remarks.keep(`Power plant: ${plant.rating}`);
  const figures = {
    name: row.read("Name", () => row.all("Name")[0]?.normalize("NFC").replace(/\s+/g, " ")),
    tons: row.read("Tons", (text) => row.amount(text.replace(HULL_FORM, ""))),
    ...{ thrust: maneuver.rating, maneuverDrive: maneuver.letter, jump: jump.rating, jumpDrive: jump.letter },
    powerPlant: plant.letter,
    computer: row.read("Computer", (text) => computerOf(text, row)),
    sensorClass: row.read(
      "Sensors",
      (text) => ROMAN.indexOf(keyOf(text).replace("class", "")) + 1 || (row.amount(text) ?? sensorClassIn(text)),
    ),
    armor: row.read("Armor", (text) => {
      const points = row.amount(text);
      return points === undefined
        ? ARMOR_CLASSES.find((armor) => armor === text.toUpperCase())
        : armorOfPoints(points, remarks);
    }),
    screens: row.read("Screens", (text) => screensIn(text, row)),
    configuration: row.read("Configuration", (text) => configurationIn(text) ?? (streamliningIn(text) && "wedge")),
    material: row.read("Material", materialIn),
    streamlining:
      row.read("Streamlining", streamliningIn) ??
      streamliningIn([...row.all("Configuration"), ...row.all("Tons")].join()),
    crewSkill: row.number("Crew skill"),
    mounts,
    capacity: {
      fuel: row.number("Fuel"),
      cargo: row.number("Cargo"),
      missiles: row.number("Missiles"),
      sand: row.number("Sand"),
    },
    notes: row.all("Notes").join("\n"),
  };
  return shipFrom(figures, remarks);
}
