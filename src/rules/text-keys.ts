// The keys of the language file, as types.

/** `english.d.ts` adds the `texts`. Where that file is not compiled, any string is a key. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Language {}

type Paths<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string ? Key : `${Key}.${Paths<Texts[Key]>}`;
}[keyof Texts & string];

/** The path of a text under `VB.`. */
export type TextKey = Language extends { readonly texts: infer Texts } ? Paths<Texts> : string;

type Between<Key, Start extends string, End extends string> = string extends Key
  ? string
  : Key extends `${Start}${infer Middle}${End}`
    ? Middle
    : never;

/** What may follow `VB.<section>.`. */
export type KeyUnder<Section extends string> = Between<TextKey, `${Section}.`, "">;

/** The path of a text that has a `.one` and an `.other` form. */
export type PluralKey = Extract<Between<TextKey, "", ".one">, Between<TextKey, "", ".other">>;

export type RefusalCode = KeyUnder<"refusal">;
export type EventCode = KeyUnder<"event">;
export type ModifierSource = KeyUnder<"modifier">;
export type ThrowLabel = KeyUnder<"throw">;
export type ThrowOutcome = KeyUnder<"outcome">;
