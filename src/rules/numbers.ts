export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** A figure that people write in decimals, less the error of binary arithmetic: 40 - 20.1 is exactly 19.9. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(Number(value.toFixed(6)).toPrecision(15));
}

export interface NumberRange {
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
}

export function isInRange(value: number, { least, most, whole }: NumberRange): boolean {
  return value >= least && value <= most && (!whole || Number.isInteger(value));
}

/** A record with an entry for every key. */
export function recordOf<Key extends string, Entry>(
  keys: readonly Key[],
  entryFor: (key: Key) => Entry,
): Record<Key, Entry> {
  return Object.fromEntries(keys.map((key) => [key, entryFor(key)])) as Record<Key, Entry>;
}

export function mapValues<Value>(
  record: Readonly<Record<string, Value>>,
  change: (value: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** The keys of a table that is written out in the code, in its order. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table).filter((key): key is Key => key in table);
}
