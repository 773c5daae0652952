// The Traveller wiki's ship infobox, as it stands in a page's source: `{{InfoboxShip |name = … |size = … }}`.
import { decodeHTML } from "entities/decode";
import { keyOf, lineFinder } from "../text.ts";
import { columnOf, type LabeledValue } from "./columns.ts";
import { shipFromLines } from "./labeled-ship.ts";
import { profileDigit } from "./numbers.ts";
import { atLine, checkCount, Unreadable, type FoundShip, type Piece } from "./reading.ts";

/** A box that was copied without its first line opens with its name. */
const OPENING =
  /(?<=^[ >]{0,8}|\}\} ?)\{\{\s{0,8}infobox[ _]?(?:star|space)?ship\w{0,8}|(?<![^])(?=\s{0,20}\| ?name {0,40}=)/gim;
const LONGEST = 20_000;
/** What the wiki shows, and says nothing of the ship. */
const FOR_THE_PAGE = /^(?:image|caption|footnote|alsosee|blueprint|illustration|canon|sizecat)\d*$/;
/** Mission, then hundreds of tons as a letter, hull form, thrust and jump. */
const QUICK_PROFILE = /^[a-z\d]{1,3}-([a-hj-np-z])[a-z](\d)(\d)$/i;

function withoutWikiMarkup(text: string): string {
  const plain = text
    .replace(/<!--[^<>]*-->|<ref\b[^<>]*(?:\/>|>[^<]*<\/ref>)|\[\[(?:file|image|category):[^[\]]*\]\]/gi, "")
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, "$1")
    .replace(/\{\{[^{}]*\}\}/g, (template) => /\| ?name ?=([^|}]*)/i.exec(template)?.[1]?.trim() ?? "")
    .replace(/<br ?\/?>/gi, "; ")
    .replace(/<\/?[a-z][^<>]*>|'{2,5}/gi, "");
  return decodeHTML(plain);
}

/** The box's parameters, and where it ends. A bar inside a link or another template divides nothing. */
function parametersOf(text: string): { parameters: string[]; end: number } {
  const parameters: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/\{\{|\[\[|\}\}|\]\]|\|/g)) {
    if (mark !== "|") depth += mark === "{{" || mark === "[[" ? 1 : -1;
    if (depth > 0 || (depth === 0 && mark !== "|")) continue;
    parameters.push(text.slice(from, index));
    from = index + mark.length;
    if (depth < 0) return { parameters, end: from };
  }
  return { parameters: [...parameters, text.slice(from)], end: text.length };
}

function cellsOf(parameter: string): LabeledValue[] {
  const [key = "", ...rest] = parameter.replace(/^[ >]+/gm, "").split("=");
  const label = key.trim();
  const lines = withoutWikiMarkup(rest.join("=")).split("\n");
  const value = lines
    .map((line) => line.replace(/^\*+/, "").trim())
    .filter(Boolean)
    .join("; ");
  if (!value || FOR_THE_PAGE.test(keyOf(label))) return [];
  const written = `${label} = ${value}`;
  if (keyOf(label) === "cost") return [{ label: `${label} (MCr)`, column: "Price", value, written }];
  const column = keyOf(label) === "hull" && !/\d/.test(value) ? "Configuration" : columnOf(label);
  return [{ label, column, value, written, isAside: !column && /^(?:type|qsp)$/i.test(label) }];
}

/** The figures of the quick profile that have no parameter of their own. */
function quickCells(cells: readonly LabeledValue[]): LabeledValue[] {
  const valueOf = (key: string): string => cells.find(({ label }) => keyOf(label) === key)?.value ?? "";
  const [code, size = "", thrust = "", jump = ""] = QUICK_PROFILE.exec(valueOf("qsp")) ?? [];
  if (!code || valueOf("usp")) return [];
  const figures = [
    ["Tons", String((profileDigit(size) - 9) * 100)],
    ["Thrust", thrust],
    ["Jump", jump],
  ] as const;
  return figures
    .filter(([column]) => !cells.some((cell) => cell.column === column))
    .map(([column, value]) => ({ label: `${column} (from the QSP)`, column, value }));
}

function readShip(text: string): FoundShip {
  const { parameters, end } = parametersOf(text.slice(0, LONGEST));
  if (end >= LONGEST) throw new Unreadable("tooLong");
  const cells = parameters.flatMap(cellsOf);
  const article = withoutWikiMarkup(text.slice(end, end + LONGEST))
    .replace(/^(?:=+|```)|={2,6} ?$/gm, "")
    .trim();
  return shipFromLines([...cells, ...quickCells(cells), { label: "", column: "Notes", value: article }], ".");
}

export function infoboxPieces(text: string): Piece[] {
  const boxes: RegExpExecArray[] = [];
  for (const box of text.matchAll(OPENING)) checkCount(boxes.push(box));
  const lineOf = lineFinder(text);
  return boxes.map(({ 0: opening, index }, at) => ({
    place: atLine(lineOf(index)),
    read: () => readShip(text.slice(index + opening.length, boxes[at + 1]?.index)),
  }));
}
