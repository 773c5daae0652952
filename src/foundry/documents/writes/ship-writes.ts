import { differences } from "../../../rules/diff.ts";
import { looseCargo, lotsAboard, type Lot } from "../../../rules/ship/hold.ts";
import { spentRoundsOf, withSpentRounds, type Mount, type SpentRounds } from "../../../rules/ship/mount.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { sourceOf, updateDocument, type Data } from "../../platform/casts.ts";
import { itemData } from "../models/first-data.ts";
import { itemsOf } from "../ships/items.ts";
import { listWrites } from "./item-writes.ts";
import type { Write } from "./write.ts";

/** No document has this path. It stands for the `spent` of each house weapon, so that undo survives an edit of their figures. */
const AMMUNITION = "system.ammunition";

/** A post with no stored readiness counts as 0, as does a user with no stored ownership, so no key ever has to be deleted. */
function orDefault(path: string, value: unknown): unknown {
  return value === undefined && /^(system\.readiness|ownership)\./.test(path) ? 0 : value;
}

/** What a write's `before` and `after` are to be compared with. */
export function storedValue(document: { readonly _source: object }, path: string): unknown {
  const mount = path === AMMUNITION && sourceOf(document, "mount");
  return mount ? spentRoundsOf(mount.houseWeapons) : orDefault(path, foundry.utils.getProperty(document._source, path));
}

/** The update that makes these writes to their document. */
export function changesOf(document: object, writes: readonly Write[]): Data {
  const entries = writes.map(({ path, after }): [string, unknown] => {
    const mount = path === AMMUNITION && sourceOf(document, "mount");
    return mount ? ["system.houseWeapons", withSpentRounds(mount.houseWeapons, after as SpentRounds)] : [path, after];
  });
  return Object.fromEntries(entries);
}

export function systemWrites(uuid: string, was: unknown, now: unknown): Write[] {
  return differences(was, now, ["system"]).flatMap((difference) => {
    const path = difference.path.join(".");
    const [before, after] = [orDefault(path, difference.before), orDefault(path, difference.after)];
    return before === after ? [] : [{ uuid, path, before, after }];
  });
}

/** The fields of a ship that the actor's `system` holds itself, and not its items or its crew. */
type ActorPart = Omit<Ship, "name" | "mounts" | "components" | "programs" | "crew" | "conditions" | "lots">;

function actorPart(ship: Ship): ActorPart {
  const { name: _n, mounts: _m, components: _c, programs: _p, crew: _crew, conditions: _k, lots: _l, ...system } = ship;
  return { ...system, stores: { ...ship.stores, cargo: looseCargo(ship) } };
}

function lotPart({ id: _id, name: _name, ...system }: Lot): object {
  return system;
}

function lotWrites(actor: Actor.Implementation, before: Ship, after: Ship): Write[] {
  return listWrites(
    actor,
    [lotsAboard(before), lotsAboard(after)],
    (lot) => itemData("cargo", lot.name, lotPart(lot)),
    ({ uuid }, was, now) => [
      ...(was.name === now.name ? [] : [{ uuid, path: "name", before: was.name, after: now.name }]),
      ...systemWrites(uuid, lotPart(was), lotPart(now)),
    ],
  );
}

function mountPart({ name: _name, houseWeapons, ...system }: Mount): object {
  return { ...system, ammunition: spentRoundsOf(houseWeapons) };
}

/** What turns the actor and its items from one ship into the other. Only lots come and go, and no crew moves. */
export function writesFor(actor: Actor.Implementation, before: Ship, after: Ship): Write[] {
  const mounts = after.mounts.flatMap((mount) => {
    const was = before.mounts.find(({ id }) => id === mount.id);
    const item = actor.items.get(mount.id);
    return was && item ? systemWrites(item.uuid, mountPart(was), mountPart(mount)) : [];
  });
  const programs = itemsOf(actor, "program").flatMap(({ item }, index) => {
    const [was, now] = [before.programs[index], after.programs[index]];
    return was && now ? systemWrites(item.uuid, was, now) : [];
  });
  const own = systemWrites(actor.uuid, actorPart(before), actorPart(after));
  return [...own, ...mounts, ...programs, ...lotWrites(actor, before, after)];
}

/** For an owner's own change to a ship, which needs neither the GM nor undo. No lot may come or go. */
export async function saveShip(actor: Actor.Implementation, before: Ship, after: Ship): Promise<void> {
  const writes = writesFor(actor, before, after);
  for (const document of [actor, ...actor.items.contents]) {
    const own = writes.filter(({ uuid }) => uuid === document.uuid);
    const changes = changesOf(document, own);
    if (Object.keys(changes).length > 0) await updateDocument(document, changes);
  }
}
