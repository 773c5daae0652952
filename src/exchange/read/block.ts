// A text block of "Label: value" lines, such as the one that we export for a forum.
import { columnOf, shipFromValues, type LabeledValue } from "./columns.ts";
import { atLine, checkCount, type FoundShip, type Piece } from "./reading.ts";

interface Block {
  readonly line: number;
  readonly cells: LabeledValue[];
}

const MOST_LINES = 1000;

function blocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  let title = "";
  let continues = false;
  text.split("\n").forEach((written, at) => {
    const words = written.trim();
    const [, label = "", value = words] = /^([^:]{1,40}):(.*)$/.exec(words) ?? [];
    const column = columnOf(label);
    const cells = blocks.at(-1)?.cells ?? [];
    const last = cells.at(-1);
    const repeats = (other: LabeledValue): boolean =>
      other.column === column && column !== "Weapons" && column !== "Notes";
    if (column && (!last || cells.some(repeats))) {
      // The line above a block is its title, unless the block turns out to name itself.
      const named: LabeledValue[] = title && column !== "Name" ? [{ label: "", column: "Name", value: title }] : [];
      if (named.length > 0 && last?.value === title) cells.pop();
      checkCount(blocks.push({ line: at + 1, cells: [...named, { label, column, value: value.trim() }] }));
    } else if (last && words && cells.length < MOST_LINES) {
      if (continues && !column && (!label || last.column === "Notes"))
        cells[cells.length - 1] = { ...last, value: `${last.value} ${words}` };
      else cells.push({ label, column, value: value.trim() });
    }
    if (words) title = label || (continues && last) ? "" : words;
    continues = words !== "";
  });
  return blocks;
}

function readShip(cells: readonly LabeledValue[]): FoundShip {
  const ship = shipFromValues(cells, null);
  if (ship.remarks.unplaced.some((text) => /ton hull|\w{7}-\w{6}-/i.test(text))) ship.remarks.assume("besideBlock");
  return ship;
}

export function blockPieces(text: string): Piece[] {
  const labelled = (column: string): boolean =>
    [...text.slice(0, 40_000).matchAll(/^([^:\n]{1,40}):/gm)].some(([, label = ""]) => columnOf(label) === column);
  if (!labelled("Tons")) return [];
  return blocksIn(text).map(({ line, cells }) => ({ place: atLine(line), read: () => readShip(cells) }));
}
