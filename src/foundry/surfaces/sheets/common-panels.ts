import { storedValue } from "../../documents/writes/ship-writes.ts";
import { t } from "../../platform/words/words.ts";
import type { Panel, SheetState } from "./layout.ts";

/** A titled grid of fields. `title` is a key under `VB.panel`, and `VB.panelHint` holds any hint of that name. */
export function fieldPanel<State>(
  title: string,
  fields: (state: State) => object[] | null,
  { place = "main", hint = false }: Pick<Panel<State>, "place"> & { hint?: boolean } = {},
): Panel<State> {
  return {
    template: "sheets/fields",
    place,
    context(state) {
      const shown = fields(state);
      return shown?.length
        ? { title: t(`panel.${title}`), hint: hint && t(`panelHint.${title}`), fields: shown }
        : null;
    },
  };
}

export function textPanel(path: string, shown: (sheet: SheetState) => boolean = () => true): Panel<SheetState> {
  const name = `system.${path}`;
  return {
    template: "sheets/text",
    context: (sheet) =>
      shown(sheet) ? { name, title: t(`field.${path}`), text: storedValue(sheet.document, name) } : null,
  };
}
