// A link from a card, sheet or window to a page of the rules journal. In a template: `{{vbRules "gunnery"}}`.
import { rulePageId, RULES_JOURNAL_UUID } from "../../exchange/foundry-data/rule-pages.ts";
import { openSheet } from "./casts.ts";
import { notify, t } from "./words/words.ts";

/** `page` is the name of a file in docs/rules. Without one the journal opens at its start. */
export async function openRules(page = ""): Promise<void> {
  const journal: unknown = await foundry.utils.fromUuid(RULES_JOURNAL_UUID);
  if (!(journal instanceof JournalEntry)) return notify("warn", t("exchange.rules.missing"));
  const pageId = rulePageId(page);
  openSheet(journal, journal.pages.has(pageId) ? { pageId } : {});
}

/** Not a button, since a sheet that cannot be edited disables those, nor an address, which Foundry opens in a new tab. */
function ruleLink(page: string): string {
  const label = foundry.utils.escapeHTML(t("exchange.rules.open"));
  const target = `data-vb-rules="${foundry.utils.escapeHTML(page)}" data-tooltip-text="${label}" aria-label="${label}"`;
  return `<a class="vb-rules" role="link" tabindex="0" ${target}><i class="fa-solid fa-book-open" inert></i></a>`;
}

function follow(event: Event): void {
  const link = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-vb-rules]") : null;
  if (!link || (event instanceof KeyboardEvent && event.key !== "Enter")) return;
  event.preventDefault();
  event.stopPropagation();
  void openRules(link.dataset.vbRules);
}

export function registerRuleLinks(): void {
  Handlebars.registerHelper("vbRules", (page: string) => new Handlebars.SafeString(ruleLink(page)));
  for (const type of ["click", "keydown"]) document.addEventListener(type, follow, { capture: true });
}
