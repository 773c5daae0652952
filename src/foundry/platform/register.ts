import { registerRelay } from "./relay/this-tab.ts";
import { registerRuleLinks } from "./rule-links.ts";
import { holdClicksForEdits } from "./windows/held-clicks.ts";
import { keepTabKey } from "./windows/window.ts";
import { registerTemplates } from "./words/templates.ts";

export function registerPlatform(): void {
  registerTemplates();
  registerRuleLinks();
  registerRelay();
  keepTabKey();
  holdClicksForEdits();
}
