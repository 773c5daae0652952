import type { TextKey } from "../../../rules/text-keys.ts";
import { fullKey } from "../words/words.ts";

/** `question` is plain text. */
export async function confirmed(title: TextKey, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  // Were it not modal, the second click of a double click would bring the asking window in front of it.
  const dialog = { window: { title: fullKey(title) }, content, modal: true };
  return (await foundry.applications.api.DialogV2.confirm(dialog)) === true;
}
