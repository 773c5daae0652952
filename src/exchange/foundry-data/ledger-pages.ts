// A ship's ledger is kept on Items of its own, a hundred lines to each. So it goes wherever the ship is copied to, and a
// new line is one small write.

const LINES_PER_PAGE = 100;

/** The ids of a ship's pages sort in their order. */
export function pageIdOf(index: number): string {
  return `ledger${String(Math.floor(index / LINES_PER_PAGE)).padStart(10, "0")}`;
}

export function lineKeyOf(index: number): string {
  return `line${index}`;
}

export interface LedgerPage {
  readonly id: string;
  /** From 1. */
  readonly number: number;
  readonly lines: Record<string, string>;
}

/** The pages that these lines are on. `texts` is by the index of the line. */
export function pagesWith(texts: Iterable<readonly [number, string]>): LedgerPage[] {
  const pages = new Map<string, LedgerPage>();
  for (const [index, text] of texts) {
    const id = pageIdOf(index);
    const page = pages.get(id) ?? { id, number: Math.floor(index / LINES_PER_PAGE) + 1, lines: {} };
    page.lines[lineKeyOf(index)] = text;
    pages.set(id, page);
  }
  return [...pages.values()];
}
