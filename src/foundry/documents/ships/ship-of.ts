import type { Ship } from "../../../rules/ship/ship.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { characterAt, crewmanOf, postingsOf } from "./crew.ts";
import { itemsOf } from "./items.ts";
import { packedCharacterAt } from "./packed-crew.ts";

export function isShip(actor: Actor.Implementation | null | undefined): boolean {
  return sourceOf(actor, "ship") !== null;
}

/** Unlinked copies share their actor's name until one is given its own, and are told apart by their tokens'. */
function nameOf({ name, token }: Actor.Implementation): string {
  return (name === token?.baseActor?.name && token.name) || name;
}

function readShip(actor: Actor.Implementation): Ship {
  const source = sourceOf(actor, "ship");
  if (!source) throw new TypeError(`"${actor.name}" is not a ship.`);
  const {
    format: _format,
    notes: _notes,
    gmNotes: _gm,
    stations: _stations,
    ledger: _ledger,
    particulars: _particulars,
    craft: _craft,
    ...sheet
  } = source;
  const crew = postingsOf(actor).flatMap(([station, uuid]) => {
    const character = characterAt(uuid) ?? (actor.pack ? packedCharacterAt(uuid) : null);
    return character ? [[station, crewmanOf(character)]] : [];
  });
  return {
    ...sheet,
    name: nameOf(actor),
    mounts: itemsOf(actor, "mount").map(({ item, source: { format: _f, notes: _n, gunner: _g, ...mount } }) => ({
      ...mount,
      id: idOf(item),
      name: item.name,
    })),
    components: itemsOf(actor, "component").map(({ item, source: { format: _f, notes: _n, ...component } }) => ({
      ...component,
      id: idOf(item),
      name: item.name,
    })),
    programs: itemsOf(actor, "program").map(({ source: { kind, load } }) => ({ kind, load })),
    crew: Object.fromEntries(crew),
  };
}

const lastRead = new WeakMap<object, { json: string; ship: Ship }>();

/**
 * The ship as the rules know it: the same object until the actor, an item or a member of the crew changes.
 * Comparing what is stored, instead of listening for changes, cannot go stale whatever order hooks run in.
 */
export function shipOf(actor: Actor.Implementation): Ship {
  const read = readShip(actor);
  const json = JSON.stringify(read);
  const known = lastRead.get(actor);
  if (known?.json === json) return known.ship;
  // Foundry changes its source objects in place.
  const ship = structuredClone(read);
  lastRead.set(actor, { json, ship });
  return ship;
}
