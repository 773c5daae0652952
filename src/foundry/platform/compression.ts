// A fleet's JSON is repetitive, and shrinks to a tenth. A small text is left readable, since it would save little.
import { deflateSync, inflateSync } from "fflate";
import { fromBase64, toBase64 } from "./base64.ts";

const LEAST_LENGTH = 32_000;

/** Raw DEFLATE in base 64, or `null` for a text too short to be worth it. */
export function deflated(json: string): string | null {
  return json.length < LEAST_LENGTH ? null : toBase64(deflateSync(new TextEncoder().encode(json), { level: 1 }));
}

/** Throws if the text is damaged. */
export function inflated<Value>(text: string): Value {
  return JSON.parse(new TextDecoder().decode(inflateSync(fromBase64(text))));
}
