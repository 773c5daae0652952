// Says which figure each row of a component table gives.
import { sum } from "../../rules/numbers.ts";
import { keyOf } from "../text.ts";
import { columnOf, type Column, type LabeledValue } from "./columns.ts";
import { TONNAGE } from "./phrases.ts";
import { isNumber, isSection, type TableRow } from "./table-rows.ts";
import { mountKindIn, weaponIn } from "./weapon-words.ts";

const SECTIONS: readonly (readonly [RegExp, Column])[] = [
  [/^(?:r|reaction|m|man\w+)drives?$/, "Maneuver drive"],
  [/^(?:j|jump)drives$/, "Jump drive"],
  [/^electronics$/, "Sensors"],
  [/^accommodations?$/, "Staterooms"],
];
const AMMUNITION = /storage|magazine|ammunition|barrels|cann?isters|reloads/i;
const NO_HOLD = /crane|scoop|processor|purif|airlock|belt|net\b/i;

type Reading = Pick<LabeledValue, "column" | "value" | "isAside">;

function ammunitionOf(item: string): Reading {
  const count = /(\d[\d,]*) ?x? (?:\w+ )?(?:missiles|torpedoes|barrels|cann?isters)|[x×] ?(\d+)|\((\d+)\)/i.exec(item);
  const value = count?.slice(1).find(Boolean);
  if (!value) return { column: undefined, value: item, isAside: true };
  return { column: /sand|barrel|cann?ister/i.test(item) ? "Sand" : "Missiles", value };
}

function berthsOf(item: string, column: Column): Reading {
  if (/emergency|common area|^$/i.test(item)) return { column: undefined, value: item };
  return { column: /low berth/i.test(item) ? "Low berths" : column, value: /\d/.test(item) ? item : `${item} x1` };
}

function readingOf(section: string, { label, item, tons, numbers }: TableRow): Reading {
  const key = keyOf(section);
  const column = SECTIONS.find(([name]) => name.test(key))?.[1] ?? columnOf(section);
  const kept = { column: undefined, value: item };
  const isOwnRow = label !== "";
  if (/^total/.test(key)) {
    const cost = /m?cr ?[\d.,]+|[\d.,]+ ?mcr/i.exec(item)?.[0] ?? numbers.findLast(isNumber);
    return cost && (numbers.length > 1 || /cost|cr/i.test(key + cost))
      ? { column: "Price", value: /cr/i.test(cost) ? cost : `MCr ${cost}` }
      : { ...kept, isAside: true };
  }
  if (key === "ammunition" || (AMMUNITION.test(item) && weaponIn(item) && !mountKindIn(item)))
    return ammunitionOf(item);
  if (column === "Craft") return { column, value: item };
  if (column !== "Weapons" && mountKindIn(item) && weaponIn(item)) return { column: "Weapons", value: item };
  if (/^\d+ ?x? (?:stateroom|low berth)|^low berth/i.test(item)) return berthsOf(item, "Staterooms");
  switch (column) {
    case "Weapons":
      return { column, value: item };
    case "Staterooms":
    case "Low berths":
      return isOwnRow || /standard|high|luxury|berth|stateroom/i.test(item) ? berthsOf(item, column) : kept;
    case "Maneuver drive":
    case "Jump drive":
    case "Armor":
      // With only a cost after it, a bare number stands in the Tons column, and is no rating.
      if (isOwnRow && isNumber(item) && numbers.length === 1) return { column, value: `${item} tons` };
      return isOwnRow ? { column, value: item || numbers.join(" ") } : kept;
    case "Screens":
      return /^\d$/.test(item) ? { column, value: item } : kept;
    case "Fuel":
    case "Cargo":
      return NO_HOLD.test(item) || (!isOwnRow && !tons) ? kept : { column, value: tons || item || numbers.join(" | ") };
    case "Tons":
      if (!isOwnRow) return /streamlined/i.test(item) ? { column: "Streamlining", value: item } : kept;
      if (!/\d/.test(item) && !tons) return { column: "Configuration", value: item };
      return {
        column,
        value: TONNAGE.test(item) || !tons ? item.replace(/^([\d,]+) (?=[a-z]{6})/i, "$1, ") : `${tons} (${item})`,
      };
    case "Price":
      return { column, value: item || numbers.join(" ") };
    default:
      return isOwnRow && column ? { column, value: item || numbers.join(" ") } : kept;
  }
}

/** Several tanks or holds are one figure. */
function withTotals(cells: readonly LabeledValue[]): LabeledValue[] {
  const parts = (column: Column): LabeledValue[] =>
    cells.filter((cell) => cell.column === column && /^\d+(?:\.\d\d?)?$/.test(cell.value));
  const groups = (["Fuel", "Cargo", "Missiles", "Sand"] as const).map(parts).filter((group) => group.length > 1);
  return cells.map((cell) => {
    const group = groups.find((each) => each.includes(cell));
    if (!group) return cell;
    const total = sum(group.map(({ value }) => Number(value))).toFixed(2);
    return cell === group[0] ? { ...cell, value: total } : { ...cell, column: undefined, isAside: true };
  });
}

export function cellsOfRows(rows: readonly TableRow[]): LabeledValue[] {
  let section = "";
  let isPowerList = false;
  const hasTonnage = rows.some(({ label, item, tons }) => columnOf(label) === "Tons" && (tons || TONNAGE.test(item)));
  const cells = rows.map((row): LabeledValue => {
    const { label, item, numbers } = row;
    const written = [label, item, ...numbers].filter(Boolean).join(" | ");
    const kept = { label: "", column: undefined, value: written.replaceAll(" | ", " "), written };
    const isSentence = !label && numbers.length === 0 && /[.!?]$|.{100}/.test(item);
    // The power that each system needs is listed under the systems' own labels.
    isPowerList = /^power(?: req\w+)?$/i.test(label) || (isPowerList && !isSentence && numbers.length < 2);
    const isHullPoints =
      /^hull points$/i.test(label) || (/^hull$/i.test(label) && hasTonnage && isNumber(item) && numbers.length === 0);
    if (isPowerList || isHullPoints)
      return { ...kept, label: label || "Power", value: [item, ...numbers].join(" "), isAside: true };
    if (isSentence) section = "Description of the ship";
    if (label && !isSection(label) && mountKindIn(label))
      return { ...kept, column: "Weapons", value: `${label} ${isNumber(item) ? "" : item}` };
    section = label || section;
    const reading = readingOf(section, row);
    if (reading.column) return { label: section, written, ...reading };
    return {
      ...kept,
      label: label || (isSentence ? "" : section),
      value: [item, ...numbers].join(" "),
      isAside: reading.isAside,
    };
  });
  return withTotals(cells);
}
