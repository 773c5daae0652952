// Writes of a ledger's lines. Their value is the line as JSON, or "" for none.
import type { LedgerLine } from "../../../voyage/state/ledger.ts";
import { lineTextAt, storeLines } from "../ships/ledger-pages.ts";
import type { Write, WriteKind } from "./write.ts";

const prefix = "lines.";

export const LINE_WRITES: WriteKind = {
  prefix,
  subject: "ledger lines",
  holds: (ship, index, text) => lineTextAt(ship, Number(index)) === text,
  store: (ship, texts) => storeLines(ship, new Map([...texts].map(([index, text]) => [Number(index), String(text)]))),
};

/** The last write changes nothing. It holds only while no line follows, so that an undo never leaves a gap. */
export function lineWrites(uuid: string, lines: readonly LedgerLine[]): Write[] {
  const write = (index: number, after: string): Write => ({ uuid, path: prefix + index, before: "", after });
  const last = lines.at(-1);
  return last ? [...lines.map((line) => write(line.index, JSON.stringify(line))), write(last.index + 1, "")] : [];
}
