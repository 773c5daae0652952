// The text in which a shared state or a step of its record is stored, when it is not sealed.
import { deflated, inflated } from "../../platform/compression.ts";

export type StoredText<Value> = { readonly format: number } & (
  { readonly value: Value } | { readonly deflated: string }
);

export function storedText(format: number, value: unknown): string {
  const json = JSON.stringify(value);
  const short = deflated(json);
  return short ? JSON.stringify({ format, deflated: short }) : `{"format":${format},"value":${json}}`;
}

/** Throws if the text is damaged. */
export function valueIn<Value>(stored: StoredText<Value>): Value {
  return "deflated" in stored ? inflated(stored.deflated) : stored.value;
}
