// The labels of a spreadsheet's columns and of a text block's lines.
import { keyOf, withPlainMarks } from "../text.ts";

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
  Weapons: /^(?:(?:weapon|armament|mount|turret)s?\d*|weaponry|(?:hard|firm)point\d+)$/,
  Fuel: /^fuel(?:tons|capacity|tankage|tanks?)?$/,
  Cargo: /^cargo(?:tons|capacity|hold|space)?$/,
  Missiles: /^missiles?(?:reloads)?$/,
  Sand: /^sand(?:canisters|reloads)?$/,
  Configuration: /^(?:hull)?(?:configuration|config|shape)$/,
  Material: /^(?:hull)?material$/,
  Streamlining: /^(?:streamlining|aerodynam(?:ics)?)$/,
  "Crew skill": /^(?:crew)?skill$/,
  "Tech level": /^(?:tl|tech|tech(?:nology)?level)$/,
  Source: /^(?:source(?:book)?|ref(?:erence)?)$/,
  Price: /^(?:(?:total|purchase|base)?(?:price|cost)(?:mcr|cr)?|mcr)$/,
  Staterooms: /^staterooms?$/,
  "Low berths": /^lowberths?$/,
  Craft: /^(?:(?:carried|small|sub)?craft|vehicles)$/,
  Notes: /^(?:notes?|description|comments?|remarks)$/,
};
export type Column = keyof typeof LABELS;
export const COLUMNS = Object.keys(LABELS) as Column[];

/** Columns that no battle rule reads, so that a wrong or repeated one never keeps a ship out. */
export const PARTICULARS: readonly Column[] = ["Tech level", "Source", "Price", "Staterooms", "Low berths", "Craft"];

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
  /** The line to show for it, if not "label: value". */
  readonly written?: string;
  /** Whether it belongs to no figure whatever it mentions, as a row of power needs does. */
  readonly isAside?: boolean;
}
