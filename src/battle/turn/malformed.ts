// What is wrong with a command that does not fit its schema.
import * as v from "valibot";
import type { NumberRange } from "../../rules/numbers.ts";
import type { Values } from "../../rules/words.ts";
import { refuse } from "../state/refused.ts";

/** The parts of a schema, or of a step in its pipe, that lead to a field and bound it. */
interface Shape {
  readonly type: string;
  readonly wrapped?: Shape;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly item?: Shape;
  readonly value?: Shape;
  readonly pipe?: readonly Shape[];
  readonly requirement?: unknown;
}

/** The range of the number at that path, if the schema has one there. */
export function rangeAt(schema: Shape | undefined, path: readonly string[]): NumberRange | null {
  if (!schema) return null;
  if (schema.wrapped) return rangeAt(schema.wrapped, path);
  const [key, ...rest] = path;
  if (key !== undefined) return rangeAt(schema.entries?.[key] ?? schema.item ?? schema.value, rest);
  const step = (type: string): Shape | undefined => schema.pipe?.find((each) => each.type === type);
  const [least, most] = [step("min_value")?.requirement, step("max_value")?.requirement];
  return typeof least === "number" && typeof most === "number" ? { least, most, whole: !!step("integer") } : null;
}

/** The values of the refusal: the `field` and, if it is a number, `least`, `most` and whether it is `whole` (1 or 0). */
export function malformedValues(schema: Shape, issue: v.BaseIssue<unknown>): Values {
  const field = v.getDotPath(issue)?.slice(0, 100) ?? "";
  const range = rangeAt(schema, issue.path?.map(({ key }) => String(key)) ?? []);
  return { field, ...(range && { ...range, whole: Number(range.whole) }) };
}

/** Commands come from sockets and macros, so they are checked whatever their declared type. */
export function readCommand<Rule extends { readonly schema: v.GenericSchema }>(
  rules: ReadonlyMap<unknown, Rule>,
  command: unknown,
): { rule: Rule; fields: unknown } {
  const type = typeof command === "object" && command !== null && "type" in command ? command.type : undefined;
  const rule = rules.get(type) ?? refuse("unknownCommand", { type: typeof type === "string" ? type.slice(0, 40) : "" });
  const parsed = v.safeParse(rule.schema, command, { abortEarly: true });
  if (!parsed.success)
    refuse("malformedCommand", { command: String(type), ...malformedValues(rule.schema, parsed.issues[0]) });
  return { rule, fields: parsed.output };
}
