// The kinds of field that ships, characters and books are written down with.
import * as v from "valibot";
import { BOUNDS, type Bound } from "../rules/bounds.ts";

export const MAX_LIST = 1000;

export function within({ min, max, integer }: Bound): v.GenericSchema<number> {
  const between = v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return integer ? v.pipe(between, v.integer()) : between;
}

export const count = within(BOUNDS.count);
export const name = v.pipe(v.string(), v.trim(), v.nonEmpty());
export const text = v.optional(v.string(), "");

export function listOf<Entry extends v.GenericSchema>(
  entry: Entry,
  most = MAX_LIST,
): v.GenericSchema<readonly v.InferInput<Entry>[], v.InferOutput<Entry>[]> {
  return v.pipe(v.array(entry), v.maxLength(most));
}
