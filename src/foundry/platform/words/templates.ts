import type { Values } from "../../../rules/words.ts";
import { templatePath } from "../package.ts";
import { withoutEnrichers } from "./markup.ts";
import { signedText, uncheckedText } from "./words.ts";

export function renderTemplate(name: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** For the content of a chat message or a journal page. */
export async function renderContent(name: string, context: object): Promise<string> {
  return withoutEnrichers(await renderTemplate(name, context));
}

/** `{{vbText "key" name=value}}` is `t`. Foundry's `localize` would let markup in a value through. */
export function registerTemplates(): void {
  Handlebars.registerHelper({
    vbText: (key: string, { hash }: { hash: Values }) => uncheckedText(key, hash),
    vbTemplate: (name: string) => templatePath(name),
    vbSigned: (value: number) => signedText(value),
  });
}
