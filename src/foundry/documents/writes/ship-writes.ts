import { differences } from "../../../rules/diff.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { updateDocument } from "../../platform/casts.ts";
import { itemsOf } from "../ships/items.ts";

/** One stored value that changes. `path` is dotted, from the root of the document. */
export interface Write {
  readonly uuid: string;
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

/** A post with no stored readiness counts as 0, so no key ever has to be deleted. */
function orDefault(path: string, value: unknown): unknown {
  return value === undefined && path.startsWith("system.readiness.") ? 0 : value;
}

/** What a write's `before` and `after` are to be compared with. */
export function storedValue(document: { readonly _source: object }, path: string): unknown {
  return orDefault(path, foundry.utils.getProperty(document._source, path));
}

function systemWrites(uuid: string, was: unknown, now: unknown): Write[] {
  return differences(was, now, ["system"]).flatMap((difference) => {
    const path = difference.path.join(".");
    const [before, after] = [orDefault(path, difference.before), orDefault(path, difference.after)];
    return before === after ? [] : [{ uuid, path, before, after }];
  });
}

/** The fields of a ship that the actor's `system` holds itself, and not its items or its crew. */
type ActorPart = Omit<Ship, "name" | "mounts" | "components" | "programs" | "crew" | "conditions">;

function actorPart(ship: Ship): ActorPart {
  const { name: _n, mounts: _m, components: _c, programs: _p, crew: _crew, conditions: _k, ...system } = ship;
  return system;
}

/** What turns the actor and its items from one ship into the other. No item is added or removed, and no crew moves. */
export function writesFor(actor: Actor.Implementation, before: Ship, after: Ship): Write[] {
  const mounts = after.mounts.flatMap((mount) => {
    const was = before.mounts.find(({ id }) => id === mount.id);
    const item = actor.items.get(mount.id);
    return was && item ? systemWrites(item.uuid, was, { ...mount, name: was.name }) : [];
  });
  const programs = itemsOf(actor, "program").flatMap(({ item }, index) => {
    const [was, now] = [before.programs[index], after.programs[index]];
    return was && now ? systemWrites(item.uuid, was, now) : [];
  });
  return [...systemWrites(actor.uuid, actorPart(before), actorPart(after)), ...mounts, ...programs];
}

/** For an owner's own change to a ship, which needs neither the GM nor undo. `extra` goes to the actor with the rest. */
export async function saveShip(actor: Actor.Implementation, before: Ship, after: Ship, extra = {}): Promise<void> {
  const writes = writesFor(actor, before, after);
  for (const document of [actor, ...actor.items.contents]) {
    const own = writes.filter(({ uuid }) => uuid === document.uuid).map(({ path, after: value }) => [path, value]);
    const changes = { ...Object.fromEntries(own), ...(document === actor && extra) };
    if (Object.keys(changes).length > 0) await updateDocument(document, changes);
  }
}
