import { carrying } from "../../../rules/condition.ts";
import { isSameJson } from "../../../rules/diff.ts";
import { withLots } from "../../../rules/ship/hold.ts";
import type { Ship } from "../../../rules/ship/ship.ts";
import { idOf, sourceOf } from "../../platform/casts.ts";
import { conditionsOf } from "./conditions.ts";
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

type Postings = ReturnType<typeof postingsOf>;

function crewOf(actor: Actor.Implementation, postings: Postings): Ship["crew"] {
  const crew = postings.flatMap(([station, uuid]) => {
    const character = characterAt(uuid) ?? (actor.pack ? packedCharacterAt(uuid) : null);
    return character ? [[station, crewmanOf(character)]] : [];
  });
  return Object.fromEntries(crew);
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
    voyage: _voyage,
    particulars: _particulars,
    craft: _craft,
    ...sheet
  } = source;
  const ship = {
    ...sheet,
    name: nameOf(actor),
    mounts: itemsOf(actor, "mount").map(({ item, source: { format: _f, notes: _n, gunner: _g, ...mount } }) => ({
      ...mount,
      id: idOf(item),
      name: item.name,
    })),
    components: itemsOf(actor, "component").map(
      ({ item, source: { format: _f, notes: _n, dms: _d, ...component } }) => ({
        ...component,
        id: idOf(item),
        name: item.name,
      }),
    ),
    programs: itemsOf(actor, "program").map(({ source: { kind, load } }) => ({ kind, load })),
    crew: crewOf(actor, postingsOf(actor)),
    ...carrying(conditionsOf(actor)),
  };
  const lots = itemsOf(actor, "cargo").map(({ item, source: { format: _f, notes: _n, ...lot } }) => ({
    ...lot,
    id: idOf(item),
    name: item.name,
  }));
  return lots.length > 0 ? withLots(ship, lots) : ship;
}

/** All that a ship is read from, but for its crew's own actors. */
function storedParts(actor: Actor.Implementation): unknown[] {
  const items = actor.items.contents
    .filter(({ type }) => type !== "ledgerPage")
    .map(({ id, name, sort, type, _source }) => [id, name, sort, type, _source.system]);
  return [nameOf(actor), sourceOf(actor, "ship"), items];
}

const lastRead = new WeakMap<object, { parts: unknown[]; postings: Postings; ship: Ship }>();

/**
 * The ship as the rules know it: the same object until the actor, an item or a member of the crew changes.
 * Comparing what is stored, instead of listening for changes, cannot go stale whatever order hooks run in.
 */
export function shipOf(actor: Actor.Implementation): Ship {
  const parts = storedParts(actor);
  const known = lastRead.get(actor);
  if (known && isSameJson(known.parts, parts) && isSameJson(known.ship.crew, crewOf(actor, known.postings))) {
    return known.ship;
  }
  const read = readShip(actor);
  // Foundry changes its source objects in place.
  const ship = known && isSameJson(known.ship, read) ? known.ship : structuredClone(read);
  lastRead.set(actor, { parts: structuredClone(parts), postings: postingsOf(actor), ship });
  return ship;
}
