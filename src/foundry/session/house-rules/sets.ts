// The named sets of house rules: those saved in this world, and those that its modules bring.
import * as v from "valibot";
import { refuse } from "../../../battle/state/refused.ts";
import { malformedValues } from "../../../battle/turn/malformed.ts";
import { HouseRules, MOST_SET_NAME_LETTERS, MOST_SETS } from "../../../exchange/house-rules.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { hasFields, isSameJson } from "../../../rules/diff.ts";
import { keepConditions } from "../../documents/ships/conditions.ts";
import { createWeapons, overwriteWeapons } from "../../documents/weapons/library.ts";
import { defineSetting } from "../../platform/settings.ts";
import { announceChange } from "../battle/client.ts";

export const storedSets = defineSetting<string>("houseRules", {
  scope: "world",
  default: "[]",
  hidden: true,
  onChange: announceChange,
});

const List = v.fallback(v.array(v.unknown()), []);

/** Not checked, so that one that cannot be read survives a change to its neighbors. */
function storedEntries(): unknown[] {
  return v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), List), []), storedSets.get());
}

export interface Shelf {
  /** The title of the module that brings them, or `null` for the world's own. */
  readonly module: string | null;
  readonly sets: readonly HouseRules[];
  /** How many could not be read, as when a newer release has written them. */
  readonly unreadable: number;
}

function shelfOf(module: string | null, entries: readonly unknown[]): Shelf {
  const sets = entries
    .map((entry) => v.safeParse(HouseRules, entry))
    .flatMap((read) => (read.success ? [read.output] : []));
  return { module, sets, unreadable: entries.length - sets.length };
}

export function worldSets(): readonly HouseRules[] {
  return shelfOf(null, storedEntries()).sets;
}

export function shelves(): Shelf[] {
  const modules = game.modules.filter(({ active }) => active);
  const entriesOf = (module: object): unknown[] =>
    v.parse(List, foundry.utils.getProperty(module, `flags.${SYSTEM_ID}.houseRules`));
  return [shelfOf(null, storedEntries()), ...modules.map((module) => shelfOf(module.title, entriesOf(module)))];
}

/** A module's set is left out where the world has one of its name. */
export function allSets(): HouseRules[] {
  const sets = shelves().flatMap((shelf) => shelf.sets);
  return sets.filter((set) => sets.find(({ name }) => name === set.name) === set);
}

function otherThan(name: string): unknown[] {
  return storedEntries().filter((entry) => !hasFields(entry) || entry.name !== name);
}

/** It replaces the one of its name. */
export function storeSet(set: HouseRules): Promise<void> {
  const [others, [issue] = []] = [otherThan(set.name), v.safeParse(HouseRules, set).issues];
  if (issue) refuse("badHouseRules", malformedValues(HouseRules, issue));
  if (others.length >= MOST_SETS) refuse("tooManyHouseRules", { most: MOST_SETS });
  return storedSets.set(JSON.stringify([...others, set]));
}

export function deleteSet(name: string): Promise<void> {
  return storedSets.set(JSON.stringify(otherThan(name)));
}

/** Whether the world has another set of this name. */
export function clashes(set: HouseRules): boolean {
  return worldSets().some((other) => other.name === set.name && !isSameJson(other, set));
}

function withFreeName(set: HouseRules): HouseRules {
  let free = set;
  for (let number = 2; clashes(free); number++)
    free = { ...set, name: `${set.name.slice(0, MOST_SET_NAME_LETTERS - 3).trimEnd()} ${number}` };
  return free;
}

/** Makes Items of those of its weapons and conditions that the world lacks. */
export async function createItemsOf({ weapons, conditions }: HouseRules): Promise<void> {
  await createWeapons(weapons);
  await keepConditions(conditions);
}

/** Stores a set from a file, and resolves to the name that it has here, or to `null` if it was skipped. */
export async function importSet(set: HouseRules, duplicates: "keep" | "skip" | "replace"): Promise<string | null> {
  if (duplicates === "skip" && clashes(set)) return null;
  const named = duplicates === "keep" ? withFreeName(set) : set;
  const isReplacing = duplicates === "replace" && clashes(set);
  await storeSet(named);
  if (isReplacing) await overwriteWeapons(set.weapons);
  await createItemsOf(set);
  return named.name;
}
