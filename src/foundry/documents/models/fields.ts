import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { BOUNDS, type Bound } from "../../../rules/bounds.ts";
import { recordOf } from "../../../rules/numbers.ts";
import { DAMAGE_LEVELS } from "../../../rules/ship/damage.ts";

const { fields } = foundry.data;

export type SchemaField = foundry.data.fields.DataField.Any;
export type Schema = Record<string, SchemaField>;

export function bounded(initial: number, bound: Bound): SchemaField {
  return new fields.NumberField({ required: true, nullable: false, initial, ...bound });
}

export function boundedOrNull(bound: Bound): SchemaField {
  return new fields.NumberField({ required: true, nullable: true, initial: null, ...bound });
}

export function whole(initial: number, min: number, max: number): SchemaField {
  return bounded(initial, { min, max, integer: true });
}

export function flag(initial = false): SchemaField {
  return new fields.BooleanField({ initial });
}

export function text(): SchemaField {
  return new fields.StringField({ required: true, blank: true, initial: "" });
}

export function choice<Choice extends string>(choices: readonly Choice[], initial: NoInfer<Choice>): SchemaField {
  const names: string[] = [...choices];
  const first: string = initial;
  return new fields.StringField({ required: true, blank: names.includes(""), choices: names, initial: first });
}

export function listOf(element: SchemaField): SchemaField {
  return new fields.ArrayField(element);
}

/** Keys that are not known beforehand. */
export function table(): SchemaField {
  return new fields.ObjectField();
}

export function group(schema: Schema): SchemaField {
  return new fields.SchemaField(schema);
}

export function groupOf<Key extends string>(keys: readonly Key[], fieldFor: (key: Key) => SchemaField): SchemaField {
  return group(recordOf(keys, fieldFor));
}

export function damage(): SchemaField {
  return group({
    hits: bounded(0, BOUNDS.count),
    patched: bounded(0, BOUNDS.count),
    level: choice(DAMAGE_LEVELS, "none"),
    rigged: flag(),
  });
}

/** The fields that every type has. */
export function stored(): Record<"format" | "notes", SchemaField> {
  return { format: whole(FORMAT, 1, BOUNDS.count.max), notes: text() };
}
