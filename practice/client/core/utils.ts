import { applyChanges, asData, deepClone, isPlain, randomID, readKey, type Data } from "../../shared/data.ts";
import { isNewerVersion } from "../../shared/versions.ts";
import { Collection } from "./collection.ts";
import { lacks } from "./strict.ts";

/** v14's update operators (v14 types: `foundry.data.operators`). */
export class ForcedDeletion {
  readonly deletes = true;
}
export class ForcedReplacement {
  constructor(readonly value: unknown) {}
  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  return path.split(".").reduce((at, key) => (at && typeof at === "object" ? (at as Data)[key] : undefined), object);
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? "";
  const holder = keys.reduce((at, key) => (at[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Dotted keys nest at every depth, so a UUID used as a key comes apart (types: `expandObject`). */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data, prefix = ""): Data {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value, `${prefix}${key}.`))
      : [[prefix + key, value]],
  );
  return Object.fromEntries(entries) as Data;
}

/** An update in the one form that the table works with: expanded, and with operators written into the keys. */
export function normalizeChanges(changes: Data): Data {
  const rewrite = (object: Data): Data => {
    const entries = Object.entries(object).map(([key, value]) => {
      if (value instanceof ForcedDeletion) return [`-=${key}`, null];
      if (value instanceof ForcedReplacement) return [`==${key}`, deepClone(value.value)];
      return [key, isPlain(value) ? rewrite(value) : value];
    });
    return Object.fromEntries(entries) as Data;
  };
  return rewrite(expandObject(changes));
}

export function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return value === undefined || value === null || (isPlain(value) && Object.keys(value).length === 0);
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, at) => objectsEqual(x, b[at]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys(a).length === Object.keys(b).length && Object.keys(a).every((key) => objectsEqual(a[key], b[key]));
}

/** The part of `changes` that would alter `original`. */
export function diffObject(original: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const { name, operator } = readKey(key);
    const held = original[name];
    if (operator) {
      if (operator === "==" || name in original) diff[key] = value;
    } else if (isPlain(value) && isPlain(held)) {
      const inner = diffObject(held, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!objectsEqual(held, value)) diff[key] = value;
  }
  return diff;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const { inplace = true, overwrite = true, performDeletions: _always, ...unknown } = options;
  if (!isEmpty(unknown)) throw lacks(`mergeObject option "${Object.keys(unknown).join()}"`);
  const changes = normalizeChanges(other);
  if (!overwrite) applyChanges(changes, original);
  return applyChanges(inplace ? original : expandObject(original), changes);
}

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function debounce<A extends unknown[]>(action: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer = 0;
  return (...args) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => action(...args), delay);
  };
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Runs tasks one after another (types: `foundry.utils.Semaphore` with its default of one). */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  /** It returns a promise of its own, so that a failure which nobody awaits still reaches the console. */
  async add<A extends unknown[], T>(task: (...args: A) => T | Promise<T>, ...args: A): Promise<T> {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => undefined);
    return await result;
  }
}

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  diffObject,
  escapeHTML,
  expandObject,
  flattenObject: (object: Data): Data => flattenObject(object),
  getProperty,
  isEmpty,
  isNewerVersion,
  mergeObject,
  objectsEqual,
  randomID,
  saveDataToFile,
  setProperty,
  debouncedReload: debounce(() => location.reload(), 250),
  duplicate: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  getRoute: (path: string): string => `/${path.replace(/^\//, "")}`,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  readTextFromFile: (file: File): Promise<string> => file.text(),
  deleteProperty(object: Data, path: string): boolean {
    const keys = path.split(".");
    const last = keys.pop() ?? "";
    return Reflect.deleteProperty(asData(keys.length > 0 ? getProperty(object, keys.join(".")) : object), last);
  },
};
