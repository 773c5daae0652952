import type { Data } from "../../platform/casts.ts";
import type { Sources } from "../models/sources.ts";

/**
 * What a migration can change: the `system` of each type of Actor and Item, a shared state with its pending writes, one
 * step of its record, the public part of a sealed battle, a chat card and a saved scenario.
 */
export type MigratedKind = keyof Sources | "battle" | "battleStep" | "encounter" | "inClear" | "card" | "scenario";

/**
 * The way from one format to the next. Each function is given a copy, and returns the new shape. An actor's is also
 * given the few fields in which an unlinked token differs from its actor, so it must allow for any field being absent.
 */
export type Migration = Readonly<Partial<Record<MigratedKind, (data: Data) => Data>>>;

export const FIRST_FORMAT = 1;

export function formatAfter(migrations: readonly Migration[]): number {
  return FIRST_FORMAT + migrations.length;
}

/** Takes data of format `from` through every later migration. */
export function upgraded<Value>(migrations: readonly Migration[], kind: string, value: Value, from: number): Value {
  const due = migrations.slice(Math.max(0, from - FIRST_FORMAT)).flatMap((each) => each[kind as MigratedKind] ?? []);
  return due.length === 0 ? value : (due.reduce((data, step) => step(data), structuredClone(value as Data)) as Value);
}

/**
 * For a data model's `migrateData`, the only place where a field that has left the schema can still be read. An update
 * passes through there too, and is known by having no format. If a migration throws, the source stays as it was.
 */
export function upgradeSource(
  migrations: readonly Migration[],
  kind: MigratedKind,
  source: Record<string, unknown>,
): void {
  const format = formatAfter(migrations);
  if (typeof source.format !== "number" || source.format >= format) return;
  try {
    const fresh = { ...upgraded(migrations, kind, source, source.format), format };
    for (const key of Object.keys(source)) Reflect.deleteProperty(source, key);
    Object.assign(source, fresh);
  } catch (error) {
    console.error(error);
  }
}
