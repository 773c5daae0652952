// Everything here returns plain text. A template's {{ }}, `textContent` or `notify` makes it safe to show.
import type { Modifier } from "../../../rules/modifier.ts";
import type { PluralKey, TextKey } from "../../../rules/text-keys.ts";
import type { Refusal, Value, Values } from "../../../rules/words.ts";

/** `key` is a path under `VB.`. Placeholders are filled in one pass, so braces in a user's text stay as they are. */
export function t(key: TextKey, values: Values = {}): string {
  return game.i18n.localize(`VB.${key}`).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return value === undefined ? placeholder : valueText(value);
  });
}

/** For a key that is put together from stored or received data. */
export function isTextKey(key: string): key is TextKey {
  return game.i18n.has(`VB.${key}`);
}

let pluralRules: Intl.PluralRules | undefined;

/** Picks the form that the language has for that count, such as `<key>.one` or `<key>.few`, and fills in `{count}`. */
export function plural(key: PluralKey, count: number, values: Values = {}): string {
  pluralRules ??= new Intl.PluralRules(game.i18n.lang);
  const form = `${key}.${pluralRules.select(count)}`;
  return t(isTextKey(form) ? form : `${key}.other`, { count, ...values });
}

/** "A, B, and C"; as `disjunction`, "A, B, or C"; as `unit`, a bare list. */
export function listText(items: Iterable<string>, type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(game.i18n.lang, { type }).format(items);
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

/** Never rounds a long shot down to 0% or a near thing up to 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

/** Foundry shows a notification as HTML. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  const options = { console: false, permanent };
  ui.notifications.notify(foundry.utils.escapeHTML(text), level === "warn" ? "warning" : level, options);
}
