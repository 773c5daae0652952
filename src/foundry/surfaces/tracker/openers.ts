import { fullKey, t } from "../../platform/words/words.ts";
import { OPENERS } from "./slots.ts";

export function addTools(controls: Record<string, { tools: Record<string, object> } | undefined>): void {
  const tools = controls.tokens?.tools ?? {};
  for (const { name, title, icon, gmOnly, open } of OPENERS.parts) {
    const order = Object.keys(tools).length + 1;
    tools[name] = {
      name,
      order,
      title: fullKey(title),
      icon,
      button: true,
      visible: !gmOnly || game.user.isGM,
      onChange: () => void open(),
    };
  }
}

export function addCombatButtons(_tab: unknown, html: HTMLElement): void {
  if (html.querySelector(".vb-openers")) return;
  const row = Object.assign(document.createElement("div"), { className: "vb vb-row vb-wrap vb-openers" });
  for (const { title, icon, open } of OPENERS.parts.filter(({ gmOnly }) => !gmOnly || game.user.isGM)) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "vb-button" });
    button.append(Object.assign(document.createElement("i"), { className: icon, inert: true }), t(title));
    button.addEventListener("click", () => void open());
    row.append(button);
  }
  (html.querySelector(".combat-tracker-header") ?? html).prepend(row);
}
