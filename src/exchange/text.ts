// Undoes what editors, mail and forums do to text. Every step keeps the line numbers.

// eslint-disable-next-line no-control-regex -- a terminal's colour codes, and the Ctrl-Z that ends old DOS files
const UNSEEN = /\x1b\[[\d;]{0,20}m|[\ufeff\u200b\u2060\x1a]/g;

const RARE_BREAKS = /[\u0085\u2028\u2029]/g;

/** JSON allows these inside a string, where a plain line break would spoil it. */
function withRareBreaksEscaped(text: string): string {
  if (text.search(RARE_BREAKS) < 0) return text;
  try {
    JSON.parse(text);
  } catch {
    return text;
  }
  return text.replace(RARE_BREAKS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function withPlainLines(text: string): string {
  return withRareBreaksEscaped(text)
    .replace(/\r{0,2}\n|[\r\u0085\u2028\u2029]/g, "\n")
    .replace(UNSEEN, "");
}

export function withPlainMarks(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\uff01-\uff5e\ufb00-\ufb04]/g, (character) => character.normalize("NFKC"))
    .replace(/\u00ad(?!\n)|[\u200e\u200f]/g, "")
    .replace(/[\u00ad\u2010-\u2015\u2212]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S\n]/g, " ");
}

/** Quoted-printable mail, which gives itself away by how it writes "=". */
function withoutMailCodes(text: string): string {
  return text.includes("=3D")
    ? text
        .replace(/=20$/gm, "")
        .replace(/([a-z])=$/gm, "$1-")
        .replace(/=3D/g, "=")
    : text;
}

/** Without Markdown, BBCode and the marks of quoted mail. */
export function withoutMarkup(text: string): string {
  return withoutMailCodes(text)
    .replace(/^ {0,8}(?:```\w*|[-=_*]{3,200}) {0,8}$/gm, "")
    .replace(/^ {0,8}(?:> ?){1,8}/gm, "")
    .replace(/^ {0,8}(?:#{1,6}|[-*+•]) /gm, "")
    .replace(/\[\/?(?:b|i|u|code|quote|size|color|font)(?:=[^\]\n]{0,40})?\]/gi, "")
    .replace(/\[([^[\]\n]{1,200})\]\([^()\s]{1,400}\)/g, "$1")
    .replace(/\\([-.()[\]#+])/g, "$1")
    .replace(/[*`]|(?<![a-z\d])_{1,3}|_{1,3}(?![a-z\d])/gi, "");
}

/** Wrapped lines as one, with words that were broken over a line, or by a scanner, made whole. */
export function unwrapped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/(\p{Ll}{2})- (?!and |or )(?=\p{Ll}{2})|(\p{Lu}{2})- (?=\p{Lu}{2})/gu, "$1$2")
    .replace(/(\w)- (?=\w)/g, "$1-")
    .trim();
}

/** For matching a label however it is spaced, punctuated or capitalized. */
export function keyOf(label: string): string {
  return label.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** Finds the line of each offset, which must come in rising order. */
export function lineFinder(text: string): (offset: number) => number {
  let line = 1;
  let next = text.indexOf("\n");
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

/** One of our own terms in lower-case English: "beamLaser" is "beam laser". */
export function spaced(term: string): string {
  return term.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace("xray", "x-ray");
}
