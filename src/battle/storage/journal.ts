import { differences, hasFields, ownField } from "../../rules/diff.ts";

export const UNDO_DEPTH = 20;

/** What stood at a path before a step. With no `before`, nothing did. Plain JSON. */
export interface Change {
  readonly path: readonly string[];
  readonly before?: unknown;
}

/** How many steps a battle has taken, and how many of the last may be taken back. */
export interface Progress {
  readonly steps: number;
  readonly undoable: number;
}

/** What it takes to undo the step from `before` to `after`. Its size follows what changed, not the size of the state. */
export function changesBetween(before: unknown, after: unknown): Change[] {
  return differences(before, after).map(({ path, before }) => (before === undefined ? { path } : { path, before }));
}

function restored(now: unknown, [key, ...deeper]: readonly string[], before: unknown): unknown {
  if (key === undefined) return before;
  const group = hasFields(now) ? now : {};
  const value = restored(ownField(group, key), deeper, before);
  if (value !== undefined) return { ...group, [key]: value };
  const { [key]: _added, ...rest } = group;
  return rest;
}

export function revert<State>(state: State, changes: readonly Change[]): State {
  return changes.reduce<unknown>((now, { path, before }) => restored(now, path, before), state) as State;
}

/** The state before each of the last steps, oldest first, and then the present one. */
export function replay<State>(present: State, steps: readonly (readonly Change[])[]): State[] {
  let state = present;
  const earlier = steps.toReversed().map((changes) => (state = revert(state, changes)));
  return [...earlier.reverse(), present];
}

/** The first step starts the battle, and cannot be taken back. */
export function afterStep({ steps, undoable }: Progress): Progress {
  return { steps: steps + 1, undoable: steps === 0 ? 0 : Math.min(undoable + 1, UNDO_DEPTH) };
}

export function afterUndo({ steps, undoable }: Progress): Progress {
  return { steps: steps - 1, undoable: undoable - 1 };
}
