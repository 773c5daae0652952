// Where each page of docs/rules is in the rules journal. The ids follow from file names, so links outlive a release.
import { SYSTEM_ID } from "../system-id.ts";

export const RULES_JOURNAL_ID = "broadsideRules00";

/** `page` is the file's name without its ending. */
export function rulePageId(page: string): string {
  return page
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

export const RULES_JOURNAL_UUID = `Compendium.${SYSTEM_ID}.rules.JournalEntry.${RULES_JOURNAL_ID}`;

export function rulePageUuid(page: string): string {
  return `${RULES_JOURNAL_UUID}.JournalEntryPage.${rulePageId(page)}`;
}
