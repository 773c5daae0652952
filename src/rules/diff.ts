/** One value that differs between two pieces of plain JSON. `undefined` means that there is no such key. */
export interface Difference {
  readonly path: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
}

type Fields = Readonly<Record<string, unknown>>;

export function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function ownField(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** Whether two pieces of plain JSON hold the same, in any order of keys. It copies nothing, for hot paths. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((each, at) => isSameJson(each, b[at]));
  if (!hasFields(a) || !hasFields(b)) return false;
  let unmatched = Object.keys(b).length;
  for (const key in a) {
    if (!isSameJson(a[key], b[key]) || !Object.hasOwn(b, key)) return false;
    unmatched--;
  }
  return unmatched === 0;
}

/** Objects are compared key by key. An array counts as one value, as it does in a Foundry update. */
export function differences(before: unknown, after: unknown, path: readonly string[] = []): Difference[] {
  if (before === after) return [];
  if (hasFields(before) && hasFields(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      differences(ownField(before, key), ownField(after, key), [...path, key]),
    );
  }
  return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ path, before, after }];
}
