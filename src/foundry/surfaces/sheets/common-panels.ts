import type { KeyUnder } from "../../../rules/text-keys.ts";
import { storedValue } from "../../documents/writes/ship-writes.ts";
import { t } from "../../platform/words/words.ts";
import type { FieldView } from "./fields.ts";
import type { Panel, SheetState } from "./layout.ts";

/** A titled grid of fields. */
export function fieldPanel<State>(
  title: KeyUnder<"panel">,
  fields: (state: State) => FieldView[] | null,
  { place = "main", hint }: Pick<Panel<State>, "place"> & { hint?: KeyUnder<"panelHint"> } = {},
): Panel<State> {
  return {
    template: "sheets/fields",
    place,
    context(state) {
      const shown = fields(state);
      return shown?.length ? { title: t(`panel.${title}`), hint: hint && t(`panelHint.${hint}`), fields: shown } : null;
    },
  };
}

export function textPanel(
  path: KeyUnder<"field">,
  shown: (sheet: SheetState) => boolean = () => true,
): Panel<SheetState> {
  const name = `system.${path}`;
  return {
    template: "sheets/text",
    context: (sheet) =>
      shown(sheet) ? { name, title: t(`field.${path}`), text: storedValue(sheet.document, name) } : null,
  };
}
