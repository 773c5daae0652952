import { h, parseHTML } from "./dom.ts";
import { complain } from "./strict.ts";

/** Types: `CONST.ALLOWED_HTML_TAGS`, less media, frames and Foundry's own elements, which the table does not draw. */
const TAGS = `header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li
  dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset legend
  meter optgroup progress textarea output figure figcaption caption img`.split(/\s+/);

/** Foundry's server strips other tags, and handlers, from stored markup. A system must not count on either way. */
export function checkMarkup(html: string, path: string): void {
  for (const element of parseHTML(html).querySelectorAll("*")) {
    const handler = element.getAttributeNames().find((name) => name.startsWith("on"));
    const stripped = TAGS.includes(element.localName) ? handler : `<${element.localName}>`;
    if (stripped) complain(`${path} holds ${stripped}, which Foundry would strip.`);
  }
}

const ENRICHED = /@UUID\[(?<uuid>[^\]]+)\](?:{(?<label>[^}]+)})?|\[\[(?<formula>.*?)\]\](?:{[^}]+})?/;

function enriched({ uuid, label, formula }: Record<string, string | undefined>): HTMLElement {
  return uuid
    ? h("a.content-link", { href: "#", "data-link": true, "data-uuid": uuid.split("#")[0] }, label ?? uuid)
    : h("a.inline-roll", { "data-formula": formula }, formula);
}

/**
 * Of all that Foundry enriches, `@UUID[…]{label}` links and `[[1d6]]` rolls, which are marked but not rolled. It works on
 * text nodes (types: `TextEditor._enrichContentLinks`, `_enrichInlineRolls`), so a bracket as an entity is a bracket.
 */
export async function enrichHTML(html: string): Promise<string> {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  const texts = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const match = ENRICHED.exec(text.data);
    if (!match) continue;
    const found = text.splitText(match.index);
    found.splitText(match[0].length);
    const element = enriched(match.groups ?? {});
    found.replaceWith(element);
    texts.currentNode = element.lastChild ?? element;
  }
  return holder.innerHTML;
}
