// The one way in: text or files of any known format, and ships, characters and sectors out.
import type { HouseRules } from "../house-rules.ts";
import { lineFinder, withoutMarkup, withPlainLines, withPlainMarks } from "../text.ts";
import { blockPieces } from "./block.ts";
import { characterPieces, strayPieces } from "./character.ts";
import { tablePieces } from "./component-table.ts";
import { withCrews } from "./crewing.ts";
import { decode } from "./decode.ts";
import { infoboxPieces } from "./infobox.ts";
import { jsonPieces } from "./json.ts";
import { withBarsInScoreTables } from "./named-scores.ts";
import { freeProsePieces, prosePieces } from "./prose.ts";
import {
  checkCount,
  checkSize,
  MAX_SHIPS,
  Unreadable,
  type Format,
  type FoundCharacter,
  type FoundShip,
  type Notice,
  type Piece,
} from "./reading.ts";
import { readSectors, worldLinesIn, type FoundSector, type SectorFile } from "./sector.ts";
import { isShipSheet, sheetPieces } from "./sheet.ts";
import { uspPieces } from "./usp.ts";
import { isWebPage, pageText } from "./web-page.ts";
import type { WorldLines } from "./world-fields.ts";

export interface Source {
  /** A file's name, or "" for pasted text. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** A ship, a line of a sector, or a whole source, that could not be read. */
export interface Problem {
  readonly source: string;
  readonly place?: Notice;
  readonly cause: Notice;
}

export interface Reading {
  readonly formats: readonly Format[];
  readonly ships: readonly FoundShip[];
  /** Those who joined no ship's crew. */
  readonly characters: readonly FoundCharacter[];
  readonly houseRules: readonly HouseRules[];
  readonly sectors: readonly FoundSector[];
  readonly problems: readonly Problem[];
}

const LINES_PER_SHIP = 50;

type Reader = readonly [Format, (text: string) => Piece[]];

const SHEET_READER: Reader = ["sheet", sheetPieces];
/** These need the text's tabs and markup. A component table has a Tons column too, so it comes before a spreadsheet. */
const TABLE_READERS: readonly Reader[] = [["infobox", infoboxPieces], ["table", tablePieces], SHEET_READER];

/** A block that names its ship comes first, since its notes may quote a profile or a paragraph. */
const TEXT_READERS: readonly Reader[] = [
  ["block", (text) => (/^ {0,8}(?:name ?:|hull: [\d,]{1,9}[ -]?d?t)/im.test(text) ? blockPieces(text) : [])],
  ["usp", uspPieces],
  ["prose", prosePieces],
  ["block", blockPieces],
  ["prose", freeProsePieces],
];

interface Located {
  readonly format: Format;
  readonly pieces: readonly Piece[];
}

function shipsIn(text: string): Located {
  const isTooLong = lineFinder(text)(text.length) > MAX_SHIPS * LINES_PER_SHIP;
  for (const [format, piecesIn] of isTooLong || isShipSheet(text) ? [SHEET_READER] : TABLE_READERS) {
    const pieces = piecesIn(text);
    if (pieces.length > 0) return { format, pieces };
  }
  if (isTooLong) throw new Unreadable("tooManyLines", { most: MAX_SHIPS });
  const { pieces: characters, rest } = characterPieces(withoutMarkup(withPlainMarks(withBarsInScoreTables(text))));
  for (const [format, piecesIn] of TEXT_READERS) {
    const ships = piecesIn(rest);
    if (ships.length > 0) return { format, pieces: [...ships, ...characters] };
  }
  if (characters.length > 0) return { format: "character", pieces: [...characters, ...strayPieces(rest)] };
  throw new Unreadable("unknownFormat");
}

function unlessUnreadable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** A ship's notes may list its ports of call, and the prose above a sector may speak of a ship. */
function shipsAmongWorlds(text: string, { evidence }: WorldLines): Located | undefined {
  const found = evidence === "certain" ? undefined : unlessUnreadable(() => shipsIn(text));
  if (!found || evidence === "slight") return found;
  if (found.format === "prose") return undefined;
  return found.pieces.some((piece) => unlessUnreadable(() => piece.read())) ? found : undefined;
}

function locate({ name, content }: Source): Located | SectorFile {
  checkSize(content.length);
  const given = withPlainLines(typeof content === "string" ? content : decode(content));
  const text = isWebPage(given) ? pageText(given) : given;
  if (!text.trim()) throw new Unreadable("empty");
  const json = jsonPieces(text);
  if (json?.pieces.length === 0) throw new Unreadable("empty");
  if (json) return json;
  const worlds = isShipSheet(text) ? null : worldLinesIn(text);
  if (!worlds) return shipsIn(text);
  return shipsAmongWorlds(text, worlds) ?? readSectors(worlds, text, name);
}

/** Yields the share that is done after each ship, so that a window can show progress and stay alive. */
export function* reading(sources: readonly Source[]): Generator<number, Reading> {
  const problems: Problem[] = [];
  const attempt = (source: string, place: Notice | undefined, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems.push({ source, place, cause: error.notice });
    }
  };
  const formats = new Set<Format>();
  const sectors: FoundSector[] = [];
  const queue: (readonly [string, Piece])[] = [];
  for (const { name, content } of sources) {
    attempt(name, undefined, () => {
      const located = locate({ name, content });
      if ("pieces" in located) {
        checkCount(queue.length + located.pieces.length);
        queue.push(...located.pieces.map((piece) => [name, piece] as const));
      } else {
        sectors.push(...located.sectors);
        for (const line of located.badLines) problems.push({ source: name, ...line });
      }
      formats.add(located.format);
    });
  }
  const found: ReturnType<Piece["read"]>[] = [];
  for (const [at, [name, piece]] of queue.entries()) {
    attempt(name, piece.place, () => found.push(piece.read()));
    yield (at + 1) / queue.length;
  }
  const ships = found.filter((each) => each.type === "ship");
  return {
    formats: [...formats],
    ...withCrews(
      ships,
      found.filter((each) => each.type === "character"),
    ),
    houseRules: found.flatMap((each) => (each.type === "houseRules" ? [each.entry] : [])),
    sectors,
    problems,
  };
}

export function readAll(sources: readonly Source[]): Reading {
  const steps = reading(sources);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
