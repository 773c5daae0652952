import type { TextKey } from "../../rules/text-keys.ts";
import { onHook } from "./casts.ts";
import { t } from "./words/words.ts";

interface DirectoryButton {
  readonly words: TextKey;
  readonly icon: string;
  open(): Promise<void>;
}

function elementOf({ words, icon, open }: DirectoryButton): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  button.append(t(words));
  button.addEventListener("click", () => void open());
  return button;
}

/** A row at the foot of that sidebar tab. */
export function addDirectoryButtons(documentName: "Actor" | "Item", buttons: () => DirectoryButton[]): void {
  onHook(`render${documentName}Directory`, (_directory: unknown, html: HTMLElement) => {
    const elements = buttons().map(elementOf);
    if (elements.length === 0 || html.querySelector(".vb-directory-buttons")) return;
    const className = `vb-directory-buttons vb-${documentName.toLowerCase()}-buttons`;
    const row = Object.assign(document.createElement("div"), { className });
    row.append(...elements);
    (html.querySelector(".directory-footer") ?? html).append(row);
  });
}
