// Users' text in the HTML that we hand to Foundry.

export function paragraph(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text)}</p>`;
}

/**
 * For HTML that is stored in a chat message or a journal page, whose text is escaped already. Foundry would make
 * `[[1d6]]` a roll, and `@UUID[…]` or an address a link. It looks within one text node, so each is cut in two.
 */
export function withoutEnrichers(html: string): string {
  return html.replace(/<[^>]*>|\[|:(?=\/\/)/g, (found) =>
    found.startsWith("<") ? found.replaceAll("[", "&#91;") : `<span>${found}</span>`,
  );
}
