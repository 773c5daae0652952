// A sector file in any of its three forms.
import { isPlace } from "../../rules/worlds/places.ts";
import { LONGEST_NAME, type SectorData, type World } from "../../rules/worlds/world.ts";
import { atLine, Unreadable, type Format, type Notice } from "./reading.ts";
import { legacyLines } from "./sector-legacy.ts";
import { tableLines } from "./sector-table.ts";
import { worldFrom, type Line, type WorldLines } from "./world-fields.ts";

export const MAX_SECTORS = 40;
export const MAX_WORLD_LINES = 30_000;

export interface FoundSector extends SectorData {
  /** What the file does not say. */
  readonly assumed: readonly Notice[];
}

export interface SectorFile {
  readonly format: Format;
  readonly sectors: readonly FoundSector[];
  readonly badLines: readonly { readonly place: Notice; readonly cause: Notice }[];
}

function linesOf(text: string): Line[] {
  return text
    .normalize("NFC")
    .split("\n")
    .flatMap((line, at) => (/^\s*(#|```|$)/.test(line) ? [] : [{ number: at + 1, text: line }]));
}

/** The lines that should hold worlds, or `null` if this is no sector file. */
export function worldLinesIn(text: string): WorldLines | null {
  if (!/uwp|pbg|[\w?]{7}[-\u2010-\u2015\u2212][\w?]/i.test(text)) return null;
  const lines = linesOf(text);
  return tableLines(lines) ?? legacyLines(lines);
}

/** As the comments of a file from travellermap.com give them. */
function heading(text: string): { name: string | undefined; place: SectorData["place"] } {
  const [, x, y] = (/^# ?(-?\d{1,3}), ?(-?\d{1,3}) *$/m.exec(text) ?? []).map(Number);
  const name = /^# ?Name: *(\S.*)/m.exec(text)?.[1]?.replace(/ \(\w\w\) *$/, "");
  return { name, place: isPlace(x) && isPlace(y) ? { x, y } : undefined };
}

/** A sector is named by its comments, else by its Sector column, else by the file. Pasted text may have no name. */
export function readSectors({ format, lines, lacks }: WorldLines, text: string, fileName: string): SectorFile {
  if (lines.length === 0) throw new Unreadable("sector.noWorlds");
  if (lines.length > MAX_WORLD_LINES) throw new Unreadable("sector.tooManyLines", { most: MAX_WORLD_LINES });
  const groups = new Map<string, Map<string, { world: World; line: number }>>();
  const badLines: SectorFile["badLines"][number][] = [];
  let sector = "";
  for (const line of lines) {
    try {
      const fields = line.fields();
      const world = worldFrom(fields);
      sector = fields.sector || sector;
      const group = groups.get(sector) ?? new Map<string, { world: World; line: number }>();
      const earlier = group.get(world.hex);
      if (earlier)
        throw new Unreadable("sector.taken", { hex: world.hex, name: earlier.world.name, line: earlier.line });
      groups.set(sector, group.set(world.hex, { world, line: line.number }));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      badLines.push({ place: atLine(line.number), cause: error.notice });
    }
  }
  if (groups.size > MAX_SECTORS) throw new Unreadable("sector.tooMany", { most: MAX_SECTORS });
  const { name, place } = heading(groups.size === 1 ? text : "");
  const stem = fileName.replace(/^.*[\\/]|\.\w{1,4}$/g, "");
  const assumed = lacks.map((field): Notice => ({ code: `sector.lacks.${field}`, values: {} }));
  const sectors = [...groups].map(([column, group]) => ({
    name: (name ?? (column || stem)).trim().slice(0, LONGEST_NAME),
    place,
    worlds: [...group.values()].map(({ world }) => world),
    assumed,
  }));
  return { format, sectors, badLines };
}
