import * as v from "valibot";
import { lettersIn, MAX_NAME_LETTERS } from "../names.ts";
import { excerpt, Unreadable } from "./reading.ts";

export function checkName(name: string): void {
  const length = lettersIn(name);
  if (length > MAX_NAME_LETTERS)
    throw new Unreadable("longName", { name: excerpt(name), length, most: MAX_NAME_LETTERS });
}

/** The value as the schema reads it, or a refusal that names the first wrong field. */
export function validated<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = excerpt(issue.path?.map(({ key }) => String(typeof key === "number" ? key + 1 : key)).join(".") ?? "");
  if (!field) throw new Unreadable("notAnEntry");
  if (issue.expected === "never") throw new Unreadable("unknownField", { field });
  if (issue.input === undefined || issue.type === "non_empty") throw new Unreadable("missingField", { field });
  const isLimit = issue.type === "check" && issue.message.startsWith("at most");
  if (isLimit) throw new Unreadable("overLimit", { limit: issue.message });
  const expected = issue.type === "check" ? issue.message : (issue.expected ?? issue.type);
  throw new Unreadable("wrongField", { field, value: excerpt(issue.received), expected });
}
