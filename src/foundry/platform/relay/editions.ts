// A large value that changes little is sent whole once, and from then on as a patch to the edition before.
import { hasFields, isSameJson, ownField } from "../../../rules/diff.ts";

/** Two editions with one id hold the same value. */
export interface Edition<Value> {
  readonly id: string;
  readonly value: Value;
}

/** A new value, or changes to some fields. `keys` lists all of them when any has come, gone or moved. */
type Patch =
  readonly [value: unknown] | { readonly fields: Readonly<Record<string, Patch>>; readonly keys?: readonly string[] };

export type Update<Value> = Edition<Value> | { readonly id: string; readonly base: string; readonly patch?: Patch };

/** Those that JSON keeps. */
function keysOf(fields: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

/** It depends on the two values alone, so it tells nothing that they do not. */
function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasFields(before) || !hasFields(after)) return isSameJson(before, after) ? undefined : [after];
  const keys = keysOf(after);
  const changed: [string, Patch][] = [];
  for (const key of keys) {
    const patch = patchBetween(ownField(before, key), after[key]);
    if (patch) changed.push([key, patch]);
  }
  if (!isSameJson(keysOf(before), keys)) return { fields: Object.fromEntries(changed), keys };
  return changed.length > 0 ? { fields: Object.fromEntries(changed) } : undefined;
}

/** What has not changed stays the same object. */
function patched(before: unknown, patch: Patch | undefined): unknown {
  if (!patch) return before;
  if (!("fields" in patch)) return patch[0];
  const was = hasFields(before) ? before : {};
  const { fields, keys = Object.keys(was) } = patch;
  return Object.fromEntries(
    keys.map((key) => [key, patched(ownField(was, key), Object.hasOwn(fields, key) ? fields[key] : undefined)]),
  );
}

/** What to send to those who hold `held`. */
export function updateTo<Value>(next: Edition<Value>, held?: Edition<Value>): Update<Value> {
  return held ? { id: next.id, base: held.id, patch: patchBetween(held.value, next.value) } : next;
}

/** `null` when the update is for another edition than the one held, as after a lost message. */
export function updated<Value>(held: Edition<Value> | undefined, update: Update<Value>): Edition<Value> | null {
  if ("value" in update) return update;
  return held?.id === update.base ? { id: update.id, value: patched(held.value, update.patch) as Value } : null;
}
