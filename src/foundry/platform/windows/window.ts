import { handlebarsWindow } from "../casts.ts";

/**
 * The base of every window that is not a document's sheet. A subclass gives `DEFAULT_OPTIONS`, `PARTS` and
 * `_prepareContext`. An action is `function (this: MyWindow, event, target)`, fired by `data-action`.
 */
export class SystemWindow extends handlebarsWindow() {
  static override DEFAULT_OPTIONS: object = { classes: ["vb"] };
}

/** Our windows and cards, and our buttons in the sidebar. */
const OURS = '.vb, [class^="vb-"]';

/**
 * Foundry takes Tab for its next token, and Space to pause, unless the focus is in a field or a form, which our buttons
 * mostly are not. Space stays Foundry's where it would press nothing.
 */
export function keepTabKey(): void {
  document.addEventListener("keydown", (event) => {
    const focus = document.activeElement;
    const isKept = event.key === "Tab" || (event.code === "Space" && focus?.matches("button, summary"));
    if (isKept && focus?.closest(OURS)) event.stopPropagation();
  });
}
