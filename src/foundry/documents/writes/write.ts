import * as v from "valibot";

/** One stored value that changes. `path` is dotted, from the root of the document. */
export interface Write {
  readonly uuid: string;
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

const PLACES = v.array(v.object({ uuid: v.string(), path: v.string() }));

/** For a GM's request that brings writes of its own. */
export const WRITES = v.custom<readonly Write[]>((input) => v.is(PLACES, input));

/** The UUID of the actor that is written to, or that holds the item. */
export function actorOf({ uuid }: Write): string {
  return uuid.replace(/\.Item\.\w+$/, "");
}

/** Writes to something of an actor's that no update of a field can make. Their paths are `<prefix><key>`. */
export interface WriteKind {
  readonly prefix: string;
  /** Stands for the path where a user is told what has changed. */
  readonly subject: string;
  holds(actor: Actor.Implementation, key: string, value: unknown): boolean;
  /** `values` is by key. */
  store(actor: Actor.Implementation, values: ReadonlyMap<string, unknown>): Promise<void>;
}
