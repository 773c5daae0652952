import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import { stamped, type PackDocument } from "../../src/cli/packs/stamp.ts";
import { rulePageId, rulePageUuid, RULES_JOURNAL_ID } from "../../src/exchange/foundry-data/rule-pages.ts";

const FOLDER = new URL("../../docs/rules/", import.meta.url);
/** What a new group needs first. The other pages follow by name. */
const FIRST = ["battle", "turn", "gunnery", "readiness", "flight", "missiles", "salvo", "margin"];
const HTML_FORMAT = 1;

/** Each page's Markdown, by its file's name without the ending. */
export function readRulePages(): Map<string, string> {
  const names = readdirSync(FOLDER)
    .flatMap((file) => /^(.+)\.md$/.exec(file)?.[1] ?? [])
    .sort();
  const ordered = new Set([...FIRST.filter((name) => names.includes(name)), ...names]);
  return new Map([...ordered].map((name) => [name, readFileSync(new URL(`${name}.md`, FOLDER), "utf8")]));
}

/** Links between pages become Foundry's own. The rest of the manual is not in the journal, so links to it become text. */
function markdownFor(pages: ReadonlyMap<string, string>): Marked {
  return new Marked({
    renderer: {
      link({ href, tokens }) {
        if (/^https?:/.test(href)) return false;
        const label = this.parser.parseInline(tokens);
        const [, page = "", anchor = ""] = /^(?:\.\/)?([\w-]+)\.md(#[\w-]+)?$/.exec(href) ?? [];
        return pages.has(page) ? `@UUID[${rulePageUuid(page)}${anchor}]{${label.replace(/<[^>]+>/g, "")}}` : label;
      },
      image: ({ text }) => text,
    },
  });
}

/** The system's styles set such a table tight, and in a narrow window it scrolls by itself. */
function withFramedTables(html: string): string {
  return html.replace(/<table>.*?<\/table>/gs, (table) => `<div class="vb-rules-table">${table}</div>`);
}

export function rulesJournal(sources: ReadonlyMap<string, string>): PackDocument {
  if (new Set([...sources.keys()].map(rulePageId)).size < sources.size) {
    throw new Error("Two pages of docs/rules have names that begin with the same 16 letters, and so the same id.");
  }
  const markdown = markdownFor(sources);
  const pages = [...sources].map(([page, source], at) => {
    const [heading = "", name = page] = /^# (.+)\n/.exec(source) ?? [];
    const html = markdown.parse(source.slice(heading.length), { async: false });
    return stamped("journal.pages", [RULES_JOURNAL_ID, rulePageId(page)], {
      name,
      type: "text",
      sort: (at + 1) * 100_000,
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: withFramedTables(html) },
    });
  });
  return stamped("journal", [RULES_JOURNAL_ID], { name: "Vector Broadside Rules", pages });
}
