// A saved web page as the text that a reader would see, with a table's cells between tabs.
import { decodeHTML } from "entities/decode";
import { columnOf } from "./columns.ts";
import { isShipSheet } from "./sheet.ts";

const TAG = /<!--|<[!?][^<>]*>|<(\/?)([a-z][\w:-]*)(?:\s[^<>]*|\/)?>/gi;
const HIDDEN = /^(?:script|style|title|nav|footer|noscript|template|svg|select|button|iframe)$/;
const NAVIGATION =
  /\b(?:role|id|class)=["']?(?:[\w -]{0,80} )?(?:nav(?:igation|bar|box)?|menu|sidebar|breadcrumbs?|toc|footer|reference|mw-editsection|mw-jump-link)["' >]/i;
const PARAGRAPH = /^(?:p|h\d|table|ul|ol|dl|blockquote|section|article|header|pre|hr)$/;
const LINE = /^(?:br|div|li|tr|dt|caption)$/;

const CELL_BREAK = "\v";
const MOST_CELL_LINES = 3;

export function isWebPage(text: string): boolean {
  return /^\s*<(?:!doctype|!--|\?xml|(?:html|head|body|meta|p|div|table|h\d|ul|ol|dl|pre|span|b|strong|article|section|main|nav|script|style)[\s>])/i.test(
    text.slice(0, 2000),
  );
}

/** Where an element ends that opens before `from`. One that is never closed runs to the end. */
function endOf(html: string, name: string, from: number): number {
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, "gi");
  tags.lastIndex = from;
  let depth = 1;
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    depth += tag[1] ? -1 : name === "script" ? 0 : 1;
    if (depth === 0) return tags.lastIndex;
  }
  return html.length;
}

class Page {
  readonly parts: string[] = [];
  private cellsInRow = 0;
  private isInCell = false;
  private isPreformatted = false;

  write(words: string): void {
    const text = this.isPreformatted ? words : words.replace(/\s+/g, " ");
    if (text.trim() || !/[\n\t]$/.test(this.parts.at(-1) ?? "\n")) this.parts.push(decodeHTML(text));
  }

  tag(name: string, isClosing: boolean): void {
    if (name === "pre") this.isPreformatted = !isClosing;
    if (name === "tr" || name === "table") [this.cellsInRow, this.isInCell] = [0, false];
    if (name === "td" || name === "th") {
      if (!isClosing && this.cellsInRow++ > 0) this.parts.push("\t");
      this.isInCell = !isClosing;
    } else if (name === "dd" && !isClosing) this.parts.push(": ");
    else if (!LINE.test(name) && !PARAGRAPH.test(name)) return;
    else if (this.isInCell && this.cellsInRow > 1) this.parts.push(CELL_BREAK);
    else if (PARAGRAPH.test(name)) this.parts.push("\n\n");
    else if (name === "br" || (!isClosing && !this.parts.at(-1)?.endsWith("\n"))) this.parts.push("\n");
  }
}

/** A cell's few lines are one value. A cell of many, under no ship's label, is how an old page lays out its text. */
function withCellLines(row: string): string {
  const cells = row.split("\t").map((cell) => cell.split(CELL_BREAK).filter((line) => line.trim()));
  const label = cells[0]?.join(" ").trim() ?? "";
  const texts = label && !columnOf(label) ? cells.filter((lines) => lines.length > MOST_CELL_LINES) : [];
  if (texts.length > 0) return texts.map((lines) => `\n${lines.join("\n")}\n`).join("\n");
  return cells.map((lines) => lines.join("; ")).join("\t");
}

export function pageText(html: string): string {
  const page = new Page();
  const tags = new RegExp(TAG);
  let from = 0;
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    page.write(html.slice(from, tag.index));
    const name = tag[2]?.toLowerCase() ?? "";
    const isHidden =
      HIDDEN.test(name) || (/^(?:div|ul|table|span|sup|a|aside)$/.test(name) && NAVIGATION.test(tag[0].slice(0, 400)));
    if (tag[0] === "<!--")
      tags.lastIndex = html.indexOf("-->", tag.index) + 1 ? html.indexOf("-->", tag.index) + 3 : html.length;
    else if (isHidden && !tag[1] && !tag[0].endsWith("/>")) tags.lastIndex = endOf(html, name, tags.lastIndex);
    else page.tag(name, tag[1] === "/");
    from = tags.lastIndex;
  }
  page.write(html.slice(from));
  const lines = page.parts.join("").split("\n").map(withCellLines);
  const text = lines
    .join("\n")
    .replace(/^ +/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  // The words around a table of ships are no rows of it.
  return isShipSheet(text) ? text.replace(/^[^\t\n]*$/gm, "") : text;
}
