import { decodeHTMLStrict } from "entities/decode";

/** The words of a rich text field. The result is text, to be escaped wherever it is shown. */
export function textOf(html: string): string {
  const withoutTags = html
    .replace(/<br\s*\/?>|<\/(?:li|tr)>/gi, "\n")
    .replace(/<\/(?:p|div|h\d|ul|ol|table|blockquote)>/gi, "\n\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<[a-z/!][^<>]*>/gi, "");
  return decodeHTMLStrict(withoutTags)
    .replaceAll("\u00a0", " ")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
