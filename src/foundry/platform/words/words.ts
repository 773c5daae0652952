// Everything here returns plain text. A template's {{ }}, `textContent` or `notify` makes it safe to show.
import type { Modifier } from "../../../rules/modifier.ts";
import type { PluralKey, TextKey } from "../../../rules/text-keys.ts";
import { PLACEHOLDER, type Refusal, type Value, type Values } from "../../../rules/words.ts";

/** `key` is a path under `VB.`. Placeholders are filled in one pass, so braces in a user's text stay as they are. */
export function t(key: TextKey, values: Values = {}): string {
  return game.i18n.localize(`VB.${key}`).replace(PLACEHOLDER, (placeholder, name: string, noun?: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return placeholder;
    return noun ? uncheckedText(pluralForm(`counted.${noun}`, Number(value)), { count: value }) : valueText(value);
  });
}

/** The key as Foundry takes it, for a title or a label that Foundry translates itself. */
export function fullKey(key: TextKey): `VB.${TextKey}` {
  return `VB.${key}`;
}

/** For a key that is put together from stored or received data. */
export function isTextKey(key: string): key is TextKey {
  return game.i18n.has(`VB.${key}`);
}

/** `t` for a key that the compiler cannot check, from a template or from data. An unknown key reads as itself. */
export function uncheckedText(key: string, values: Values = {}): string {
  return isTextKey(key) ? t(key, values) : game.i18n.localize(`VB.${key}`);
}

let pluralRules: Intl.PluralRules | undefined;

/** The form that the language has for that count, such as `<key>.one` or `<key>.few`. */
function pluralForm(key: string, count: number): string {
  pluralRules ??= new Intl.PluralRules(game.i18n.lang);
  const form = `${key}.${pluralRules.select(count)}`;
  return isTextKey(form) ? form : `${key}.other`;
}

/** For a whole text that has a form for each count. It fills in `{count}`. */
export function plural(key: PluralKey, count: number, values: Values = {}): string {
  return uncheckedText(pluralForm(key, count), { count, ...values });
}

/** Kept, since making one is slow and the map asks for lists as it redraws. */
const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

/** "A, B, and C"; as `disjunction`, "A, B, or C"; as `unit`, a bare list. */
export function listText(items: Iterable<string>, type: Intl.ListFormatType = "conjunction"): string {
  return (listFormats[type] ??= new Intl.ListFormat(game.i18n.lang, { type })).format(items);
}

/** "A; B; C", for items that may hold commas themselves. `Intl` has no such list, so the language file gives it. */
export function semicolonListText([first = "", ...rest]: readonly string[]): string {
  return rest.reduce((earlier, next) => t("semicolonList", { earlier, next }), first);
}

export function valueText(value: Value): string {
  if (typeof value === "number") return numberText(value);
  return typeof value === "string" ? value : t(value.word, value.values);
}

export function refusalText({ code, values }: Refusal): string {
  return t(`refusal.${code}`, values);
}

/** The modifier's name without its value. */
export function modifierName({ source, values }: Modifier): string {
  return t(`modifier.${source}`, values);
}

export function modifierText(modifier: Modifier): string {
  return `${modifierName(modifier)} ${signedText(modifier.value)}`;
}

/** Kept, since making one is slow. Changing the language reloads the page. */
let numberFormat: Intl.NumberFormat | undefined;
/** The texts of 0 to 99, which the map asks for at every redraw. */
const smallNumbers: string[] = [];

export function numberText(value: number): string {
  numberFormat ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2 });
  if (Number.isInteger(value) && value >= 0 && value < 100)
    return (smallNumbers[value] ??= numberFormat.format(value + 0));
  // Adding 0 turns -0 into 0.
  return numberFormat.format(value + 0);
}

export function signedText(value: number): string {
  return value < 0 ? numberText(value) : `+${numberText(value)}`;
}

let percentFormat: Intl.NumberFormat | undefined;

/** Never rounds a small chance down to 0%, or a large one up to 100%. */
export function percent(chance: number): string {
  percentFormat ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent" });
  const rounded = Math.round(chance * 100) + 0;
  if (rounded === 0 && chance > 0) return `<${percentFormat.format(0.01)}`;
  if (rounded === 100 && chance < 1 - 1e-12) return `>${percentFormat.format(0.99)}`;
  return percentFormat.format(rounded / 100);
}

/** Foundry shows a notification as HTML. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  const options = { console: false, permanent };
  ui.notifications.notify(foundry.utils.escapeHTML(text), level === "warn" ? "warning" : level, options);
}
