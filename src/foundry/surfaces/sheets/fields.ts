import { tidy } from "../../../rules/numbers.ts";
import type { KeyUnder, TextKey } from "../../../rules/text-keys.ts";
import { storedValue } from "../../documents/writes/ship-writes.ts";
import { fieldSpec, updateDocument, type SheetDocument } from "../../platform/casts.ts";
import type { Field } from "../../platform/windows/edits.ts";
import { labelOf, typedNumber } from "../../platform/words/typed-numbers.ts";
import { notify, numberText, t, uncheckedText } from "../../platform/words/words.ts";
import { followingChanges, mostFor } from "./following.ts";
import type { SheetState } from "./layout.ts";

type SectionOf<Key> = Key extends `${infer Section}.${string}` ? Section : never;

interface FieldOptions {
  /** Else `VB.field.<path>`. */
  readonly label?: string;
  /** A choice is named by `VB.<words>.<choice>`, or else by itself. */
  readonly words?: SectionOf<TextKey>;
  /** Changed in play, so it needs no edit mode. */
  readonly live?: boolean;
  /** What stands when the field is empty. */
  readonly placeholder?: string;
  /** An item of the sheet's actor. The field must then be inside that item's row. */
  readonly item?: Item.Implementation;
}

/** What the partials `vbField` and `vbInput` take. */
export interface FieldView {
  readonly name: string;
  readonly value: unknown;
  readonly label: string;
  /** The value in words, for when there is no input. */
  readonly text: string;
  readonly placeholder: string;
  /** Whether it is shown as an input. */
  readonly open: boolean;
  readonly isFlag: boolean;
  readonly range: { readonly min: number; readonly max: number | undefined; readonly step: 1 | "any" } | null;
  readonly choices: readonly { readonly id: string; readonly text: string; readonly chosen: boolean }[] | undefined;
}

type WithUsualLabel = [path: KeyUnder<"field">, options?: FieldOptions];
type WithOwnLabel = [path: string, options: FieldOptions & { readonly label: string }];

function hasOwnLabel(given: WithUsualLabel | WithOwnLabel): given is WithOwnLabel {
  return given[1]?.label !== undefined;
}

function choiceText(choice: string, { words, placeholder }: FieldOptions): string {
  if (choice === "") return placeholder ?? t("sheet.none");
  return words ? uncheckedText(`${words}.${choice}`) : choice;
}

function valueText(value: unknown, options: FieldOptions): string {
  if (typeof value === "boolean") return t(value ? "sheet.yes" : "sheet.no");
  return typeof value === "number" ? numberText(value) : choiceText(String(value ?? ""), options);
}

/** The field at a path under `system`: an input, or in play its value. With no `VB.field.<path>`, give a `label`. */
export function field(sheet: SheetState, ...given: WithUsualLabel | WithOwnLabel): FieldView {
  const path = given[0];
  const options: FieldOptions = given[1] ?? {};
  const document = options.item ?? sheet.document;
  const name = `system.${path}`;
  const value = storedValue(document, name);
  const { min, max, integer, choices } = fieldSpec(document, name);
  return {
    name,
    value: typeof value === "number" ? tidy(value) : value,
    label: hasOwnLabel(given) ? given[1].label : t(`field.${given[0]}`),
    text: valueText(value, options),
    placeholder: options.placeholder ?? "",
    open: options.live ? sheet.editable : sheet.editing,
    isFlag: typeof value === "boolean",
    range: min === undefined ? null : { min, max: mostFor(document, name) ?? max, step: integer ? 1 : "any" },
    choices: choices?.map((id) => ({ id, text: choiceText(id, options), chosen: id === value })),
  };
}

export function isInput(target: unknown): target is Field {
  return [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement].some((kind) => target instanceof kind);
}

async function save(document: SheetDocument, path: string, value: unknown): Promise<void> {
  await updateDocument(document, { [path]: value, ...followingChanges(document, path, value) });
}

/**
 * Reads a field now, and gives the edit that saves it or refuses it. It saves that field only, since saving the whole
 * form could undo a hit that landed while somebody typed.
 */
export function fieldSaver(document: SheetDocument, input: Field): () => Promise<void> | false {
  const { name, value: text } = input;
  if (input instanceof HTMLInputElement && input.type === "number") {
    const isBlank = text === "" && !input.validity.badInput;
    return () => {
      const { min: least = -Infinity, max = Infinity, integer: whole = false, nullable } = fieldSpec(document, name);
      if (nullable && isBlank) return save(document, name, null);
      // Foundry would quietly clamp a number that is out of range.
      const value = typedNumber(text, labelOf(input), { least, most: mostFor(document, name) ?? max, whole });
      return value !== null && save(document, name, value);
    };
  }
  const value = input instanceof HTMLInputElement && input.type === "checkbox" ? input.checked : text;
  return () => {
    if (name !== "name" || text.trim() !== "") return save(document, name, value);
    notify("warn", t("sheet.fault.name"));
    return false;
  };
}
