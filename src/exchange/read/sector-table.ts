// The two forms of sector file that have a header: tab-delimited, and in columns over a row of dashes.
import Papa from "papaparse";
import { recordOf } from "../../rules/numbers.ts";
import { Unreadable } from "./reading.ts";
import type { Line, WorldFields, WorldLines } from "./world-fields.ts";

type Field = keyof WorldFields;

const LABELS: Readonly<Record<Field, RegExp>> = {
  hex: /^(hex|hex ?nbr|hex number|location)$/,
  name: /^((world|system|planet) ?)?name$|^world$/,
  uwp: /^(uwp|upp|profile)$/,
  remarks: /^(remarks|(trade ?)?codes)$/,
  zone: /^(z|tz|(travel ?)?zone)$/,
  pbg: /^pbg$/,
  sector: /^sector$/,
};
const FIELDS = Object.keys(LABELS) as Field[];
/** Commas and semicolons, for a file that has been through a spreadsheet. */
const DELIMITERS = ["\t", ";", ","];
/** How far down the header may lie, under a title. Comments do not count. */
const TITLE_LINES = 40;
const LONGEST_HEADER = 2000;

function fieldOf(label: string): Field | undefined {
  return FIELDS.find((field) => LABELS[field].test(label.toLowerCase()));
}

/** A sheet of ships may give each one's home world. */
function isHeader(labels: readonly string[]): boolean {
  const telling = new Set(labels.map(fieldOf).filter((field) => field === "hex" || field === "uwp" || field === "pbg"));
  return telling.size >= 2 && !labels.some((label) => /^d?tons$|^tonnage$/i.test(label));
}

function placesOf(labels: readonly string[]): Record<Field, number> {
  const fields = labels.map(fieldOf);
  // A second field of remarks is the GM's own notes.
  const twice = fields.findIndex((field, at) => field && field !== "remarks" && fields.indexOf(field) < at);
  if (twice >= 0) throw new Unreadable("sector.columnTwice", { column: labels[twice] ?? "" });
  if (!fields.includes("hex")) throw new Unreadable("sector.noColumn", { column: "Hex" });
  if (!fields.includes("uwp")) throw new Unreadable("sector.noColumn", { column: "UWP" });
  return recordOf(FIELDS, (field) => fields.indexOf(field));
}

function fieldsAt(places: Record<Field, number>, cells: readonly string[]): WorldFields {
  return recordOf(FIELDS, (field) => (cells[places[field]] ?? "").replace(/^-+$/, ""));
}

function lacking(places: Record<Field, number>): WorldLines["lacks"] {
  return (["name", "zone", "pbg"] as const).filter((field) => places[field] < 0);
}

/** The tab-delimited form has no quoting, so a stray quote must not swallow a tab. */
function cellsOf(text: string, delimiter: string): string[] {
  const cells = delimiter === "\t" ? text.split("\t") : (Papa.parse<string[]>(text, { delimiter }).data[0] ?? []);
  return cells.map((cell) => {
    const quoted = /^=?"((?:[^"]|"")*)"$|^'(\d+)$/.exec(cell.trim());
    return (quoted?.[1]?.replaceAll('""', '"') ?? quoted?.[2] ?? cell).trim();
  });
}

/** A spreadsheet drops the zeros at the start of a number, and may add some after a point. */
function asTyped(text: string, digits: number): string {
  return /^\d+(\.0+)?$/.test(text) ? text.replace(/\..*/, "").padStart(digits, "0") : text;
}

function delimitedLines([header, ...rest]: readonly Line[], delimiter: string): WorldLines {
  const labels = cellsOf(header?.text ?? "", delimiter);
  const places = placesOf(labels);
  const needed = Math.max(places.hex, places.uwp, places.pbg, places.zone < places.pbg ? places.zone : 0) + 1;
  const read = (cells: readonly string[]): WorldFields => {
    if (cells.length < needed || cells.slice(labels.length).some(Boolean))
      throw new Unreadable("sector.fieldCount", { count: cells.length, expected: labels.length });
    const fields = fieldsAt(places, cells);
    return { ...fields, hex: asTyped(fields.hex, 4), pbg: asTyped(fields.pbg, 3) };
  };
  const lines = rest.flatMap(({ number, text }) => {
    const cells = cellsOf(text, delimiter);
    const isSkipped = !cells.some(Boolean) || cells[0]?.startsWith("#") || text === header?.text;
    return isSkipped ? [] : [{ number, fields: () => read(cells) }];
  });
  return { format: "sectorTabs", evidence: "certain", lines, lacks: lacking(places) };
}

function cut(text: string, starts: readonly number[]): string[] {
  return starts.map((start, at) => text.slice(at === 0 ? 0 : start, starts[at + 1]).trim());
}

function columnLines([header, dashes, ...rest]: readonly Line[], starts: readonly number[]): WorldLines {
  const places = placesOf(cut(header?.text ?? "", starts));
  const edges = starts.slice(1, Math.max(...Object.values(places)) + 2);
  const read = (text: string): WorldFields => {
    const overrun = edges.find((start) => /\S/.test(text.charAt(start - 1)));
    if (overrun) throw new Unreadable("sector.notLinedUp", { column: overrun });
    if (text.trimEnd().length <= (starts[places.pbg] ?? 0)) throw new Unreadable("sector.cutShort");
    return fieldsAt(places, cut(text, starts));
  };
  const lines = rest
    .filter(({ text }) => text !== header?.text && text !== dashes?.text)
    .map(({ number, text }) => ({ number, fields: () => read(text) }));
  return { format: "sectorColumns", evidence: "certain", lines, lacks: lacking(places) };
}

export function tableLines(lines: readonly Line[]): WorldLines | null {
  for (const [at, { text }] of lines.slice(0, TITLE_LINES).entries()) {
    if (text.length > LONGEST_HEADER || !/uwp|upp|profile|pbg/i.test(text)) continue;
    const delimiter = DELIMITERS.find((mark) => isHeader(cellsOf(text, mark)));
    if (delimiter) return delimitedLines(lines.slice(at), delimiter);
    const next = lines[at + 1]?.text ?? "";
    const starts = /^[\s-]+$/.test(next) ? [...next.matchAll(/-+/g)].map(({ index }) => index) : [];
    if (isHeader(cut(text, starts))) return columnLines(lines.slice(at), starts);
  }
  return null;
}
