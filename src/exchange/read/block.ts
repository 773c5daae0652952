// A text block of "Label: value" lines, such as the one that we export for a forum.
import { keyOf } from "../text.ts";
import { columnOf, PARTICULARS, type Column, type LabeledValue } from "./columns.ts";
import { shipFromLines } from "./labeled-ship.ts";
import { ARMOR, JUMP, THRUST, TONNAGE } from "./phrases.ts";
import { atLine, checkCount, type FoundShip, type Piece } from "./reading.ts";
import { configurationIn, streamliningIn } from "./terms.ts";
import { isTitle } from "./titles.ts";
import { weaponIn } from "./weapon-words.ts";

interface Block {
  readonly line: number;
  readonly cells: LabeledValue[];
}

const MOST_LINES = 1000;
const LONGEST_LINE = 2000;
/** Past what any figure may take, so that a value that runs on is refused and not cut short. */
const LONGEST_VALUE = 21_000;
const REPEATABLE: readonly Column[] = ["Weapons", "Notes"];
const FREE_TEXT: readonly Column[] = ["Notes", "Name", "Source", "Craft"];

function cellOf(words: string): LabeledValue {
  const [, label = "", rest = words] = /^([^:=]{1,40})(?::| = )(.*)$/.exec(words) ?? [];
  const value = rest.trim();
  const column = columnOf(label);
  const isShape = column === "Tons" && !/\d/.test(value) && (configurationIn(value) ?? streamliningIn(value));
  return { label: label.trim(), column: isShape ? "Configuration" : column, value };
}

/** A line may hold several figures: "Hull: 200 tons | Jump: 2 | Thrust: 3". */
function cellsOf(words: string): LabeledValue[] {
  const whole = cellOf(words);
  if (words.length > LONGEST_LINE || (whole.column && FREE_TEXT.includes(whole.column) && !words.includes(" | ")))
    return [whole];
  if (whole.column === "Notes") return [whole];
  const parts: string[] = [];
  for (const part of words.split(/(?<=[,;|./] | {2})(?=[a-z][a-z -]{0,20}:)/i)) {
    const { column } = cellOf(part);
    const last = parts.at(-1);
    if (last === undefined || (column && column !== cellOf(last).column)) parts.push(part);
    else parts[parts.length - 1] = last + part;
  }
  return parts.map((part, at) => cellOf(at < parts.length - 1 ? part.replace(/[ ,;|./]{1,20}$/, "") : part));
}

/** Whether a figure that the block already has begins the next ship, and is not a second word on this one. */
function opensBlock(cell: LabeledValue, cells: readonly LabeledValue[], isAfterGap: boolean): boolean {
  const { column, label } = cell;
  if (!column || REPEATABLE.includes(column)) return false;
  const first = cells.find((other) => other.column === column);
  if (!first) return false;
  const isSameLabel = keyOf(first.label) === keyOf(label);
  if (PARTICULARS.includes(column)) return isSameLabel && isAfterGap;
  return (
    isSameLabel || column === "Name" || (isAfterGap && ![first.label, label].some((each) => keyOf(each) === "hull"))
  );
}

/** Beside a line for the tonnage, a bare number under "Hull" is hull points. */
function withoutHullPoints(cells: readonly LabeledValue[]): readonly LabeledValue[] {
  if (cells.filter(({ column }) => column === "Tons").length < 2) return cells;
  return cells.map((cell) =>
    keyOf(cell.label) === "hull" && !TONNAGE.test(cell.value) ? { ...cell, column: undefined } : cell,
  );
}

/** Whether a line with no known label goes on with the value above it. */
function continues(last: LabeledValue, { label, value }: LabeledValue): boolean {
  if (last.column === "Notes") return true;
  if (label) return false;
  if (last.column === "Weapons") return ![JUMP, THRUST, ARMOR].some((figure) => figure.test(value));
  return last.value === "" || /[,(-]/.test(last.value.slice(-1));
}

function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let title = "";
  let isAfterGap = true;
  text.split("\n").forEach((written, at) => {
    const words = written.trim();
    for (const cell of words ? cellsOf(words) : []) {
      const cells = blocks.at(-1)?.cells ?? [];
      const last = cells.at(-1);
      const armsLast = last?.column === "Weapons" && weaponIn(words) && !weaponIn(last.value.slice(-200));
      const isContinued =
        last && (!isAfterGap || armsLast) && !cell.column && last.value.length < LONGEST_VALUE && continues(last, cell);
      if (cell.column === "Name" && cells[0]?.label === "" && !cells.some(({ column }) => column === "Tons"))
        cells.shift();
      if (cell.column && (!last || opensBlock(cell, cells, isAfterGap || title !== ""))) {
        // The line above a block is its title, unless the block turns out to name itself.
        const named: LabeledValue[] =
          title && cell.column !== "Name" ? [{ label: "", column: "Name", value: title }] : [];
        if (named.length > 0 && last?.value === title) cells.pop();
        checkCount(blocks.push({ line: at + 1, cells: [...named, cell] }));
      } else if (isContinued) {
        const gap = last.column === "Weapons" && /\)$|x ?\d+$/i.test(last.value.slice(-8)) ? "; " : " ";
        cells[cells.length - 1] = { ...last, value: `${last.value}${gap}${words}`.trimStart() };
      } else if (last && cells.length < MOST_LINES) cells.push(cell);
      if (cell.label || isContinued) title = blocks.length === 0 ? title : "";
      else if (isTitle(words)) title = words;
      isAfterGap = false;
    }
    if (!words) isAfterGap = true;
  });
  return blocks;
}

function readShip(cells: readonly LabeledValue[], preamble: string): FoundShip {
  const above = preamble ? [{ label: "", column: undefined, value: preamble }] : [];
  const ship = shipFromLines([...above, ...withoutHullPoints(cells)], null);
  const isOtherShip = (text: string): boolean => /ton hull|\w{7}-\w{6}-/i.test(text) && !/^(?:usp|hull)\b/i.test(text);
  if (ship.remarks.unplaced.some(isOtherShip)) ship.remarks.assume("besideBlock");
  return ship;
}

/** What stands above the first block, if it speaks of any figure. */
function preambleOf(text: string, { line, cells }: Block): string {
  const lines = text.split("\n", line - 1).filter((each) => each.trim() !== cells[0]?.value);
  const words = lines.join("\n").trim().slice(-LONGEST_LINE);
  return [JUMP, THRUST, ARMOR, TONNAGE, /turret/i].some((figure) => figure.test(words)) ? words : "";
}

export function blockPieces(text: string): Piece[] {
  const lines = text.slice(0, 40_000).split("\n");
  if (!lines.some((line) => cellsOf(line.trim()).some(({ column }) => column === "Tons"))) return [];
  return blocksIn(text).map((block, at) => ({
    place: atLine(block.line),
    read: () => readShip(block.cells, at === 0 ? preambleOf(text, block) : ""),
  }));
}
