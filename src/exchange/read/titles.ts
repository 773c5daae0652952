/** The longest line that is taken for a ship's name. */
const LONGEST_TITLE = 200;
const MOST_WORDS = 12;
/** What a page puts between a title and its text. */
const BYLINE = /^(?:posted|published|last edited|by|page \d|category)\b/i;

/** Whether a line could name a ship, and is no sentence or paragraph about one. */
export function isTitle(line: string): boolean {
  if (line.length > LONGEST_TITLE || !/[\p{L}\d]/u.test(line)) return false;
  if (BYLINE.test(line)) return false;
  const words = line.split(/\s+/).length;
  return words <= (/[.!?,]$/.test(line) ? MOST_WORDS / 4 : MOST_WORDS);
}

const CAPTION =
  /^(?:exported|generated|created|printed|updated|date|author|designer|designed by|version)\b[^:]{0,12}:|\b(?:report|export|worksheet|spreadsheet|design sheet)$|^sheet ?\d+$/i;

/** Whether a line above a table speaks of the document, and not of its ship. */
export function isCaption(line: string): boolean {
  return CAPTION.test(line);
}
