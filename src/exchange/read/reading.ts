// What every reader returns. A notice's words are `VB.notice.<code>`.
import type { KeyUnder } from "../../rules/text-keys.ts";
import type { Values } from "../../rules/words.ts";
import type { HouseRules } from "../house-rules.ts";
import type { CharacterEntry, ShipEntry } from "../schema.ts";

export const MAX_MEGABYTES = 20;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_SHIPS = 5000;

export type NoticeCode = KeyUnder<"notice">;

export interface Notice {
  readonly code: NoticeCode;
  readonly values: Values;
}
export type Format =
  | "fleet"
  | "actors"
  | "sheet"
  | "table"
  | "infobox"
  | "block"
  | "usp"
  | "prose"
  | "character"
  | "sectorTabs"
  | "sectorColumns"
  | "sectorLegacy";

/** Input that cannot be read, as opposed to a fault of ours. */
export class Unreadable extends Error {
  readonly notice: Notice;

  constructor(code: NoticeCode, values: Values = {}) {
    super(`${code} ${JSON.stringify(values)}`);
    this.notice = { code, values };
  }
}

/** The words of a source that gave a figure. `unused` is a mention that looks like a figure and gave none. */
export interface SourceMark {
  readonly figure:
    | "name"
    | "tons"
    | "thrust"
    | "jump"
    | "armor"
    | "weapons"
    | "power"
    | "computer"
    | "fuel"
    | "cargo"
    | "other"
    | "unused";
  readonly start: number;
  readonly end: number;
}

export type Figure = SourceMark["figure"];
export type Span = Pick<SourceMark, "start" | "end">;

/** Gathers what a reader has to say about one ship or character. */
export class Remarks {
  readonly assumed: Notice[] = [];
  /** In the source's own words. */
  readonly unplaced: string[] = [];
  /** The text that it was read from, or "" for data such as JSON. */
  source = "";
  /** Places in `source`. They may overlap, and are in no order. */
  readonly marks: SourceMark[] = [];
  /** The places in `source` that are the author's notes, where other ships may well be spoken of. */
  readonly notes: Span[] = [];

  mark(figure: Figure, { start, end }: Span): void {
    if (end > start) this.marks.push({ figure, start, end });
  }

  assume(code: NoticeCode, values: Values = {}): void {
    const notice = JSON.stringify({ code, values });
    if (!this.assumed.some((other) => JSON.stringify(other) === notice)) this.assumed.push({ code, values });
  }

  keep(text: string): void {
    if (text.trim()) this.unplaced.push(text.trim());
  }
}

export interface FoundShip {
  readonly type: "ship";
  readonly entry: ShipEntry;
  readonly remarks: Remarks;
  /** The ids that its own world gave to its crew. */
  readonly crewIds?: readonly string[];
}

export interface FoundCharacter {
  readonly type: "character";
  readonly entry: CharacterEntry;
  readonly remarks: Remarks;
  readonly id?: string;
}

export type Found = FoundShip | FoundCharacter;

interface FoundHouseRules {
  readonly type: "houseRules";
  readonly entry: HouseRules;
}

/** One ship, character or set of house rules, located but not yet read, so that a file can be counted first and read bit by bit. */
export interface Piece {
  readonly place: Notice;
  read(): Found | FoundHouseRules;
}

export function atLine(line: number): Notice {
  return { code: "atLine", values: { line } };
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Unreadable("tooLarge", { most: MAX_MEGABYTES });
}

export function checkCount(ships: number): void {
  if (ships > MAX_SHIPS) throw new Unreadable("tooMany", { most: MAX_SHIPS });
}

/** Short enough to quote in a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
