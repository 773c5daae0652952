// A compendium's ship has its crew in the compendium. They are shown there, and follow the ship into the world.
import { assignStation, postingsOf } from "../../documents/ships/crew.ts";
import { fetchPackedCrew } from "../../documents/ships/packed-crew.ts";
import { renamePayee } from "../../documents/ships/payees.ts";
import { isShip, shipOf } from "../../documents/ships/ship-of.ts";
import { onHook, sourceOf, type Data } from "../../platform/casts.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import { listText, plural } from "../../platform/words/words.ts";
import { duplicateKey } from "./duplicate-key.ts";

/** The id of the world's character who was chosen to serve for a compendium's, so that the next ship does not ask again. */
const chosen = new Map<string, string>();

function copyOf({ uuid }: Actor.Implementation): Actor.Implementation | undefined {
  return game.actors.find((each) => each._stats.compendiumSource === uuid || each.id === chosen.get(uuid));
}

/** Offers the world's characters in place of those of the same names. */
async function offerNamesakes(ship: Actor.Implementation, crew: readonly Actor.Implementation[]): Promise<void> {
  const free = new Set(game.actors.filter((each) => each.visible && sourceOf(each, "character") !== null));
  const pairs = crew.flatMap(({ uuid, type, name }) => {
    const namesake = [...free].find((each) => duplicateKey(each.type, each.name) === duplicateKey(type, name));
    return namesake && free.delete(namesake) ? [{ uuid, namesake }] : [];
  });
  if (pairs.length === 0) return;
  const names = listText(pairs.map(({ namesake }) => namesake.name));
  if (await confirmed("exchange.crew.title", plural("exchange.crew.reuse", pairs.length, { names, ship: ship.name })))
    for (const { uuid, namesake } of pairs) chosen.set(uuid, namesake.id);
}

async function bringCrew(ship: Actor.Implementation): Promise<void> {
  const crew = await fetchPackedCrew(ship);
  await offerNamesakes(
    ship,
    crew.filter((packed) => !copyOf(packed)),
  );
  for (const packed of crew) {
    const character = copyOf(packed) ?? (await Actor.implementation.create(game.actors.fromCompendium(packed)));
    const stations = postingsOf(ship).flatMap(([station, uuid]) => (uuid === packed.uuid ? [station] : []));
    if (!character) continue;
    await renamePayee(ship, packed.uuid, character.uuid);
    for (const station of stations) await assignStation(ship, station, character.uuid);
  }
}

async function showCrew(sheet: { document: Actor.Implementation; render(): unknown }): Promise<void> {
  const { document: ship } = sheet;
  if (!ship.pack || !isShip(ship)) return;
  const shown = shipOf(ship);
  await fetchPackedCrew(ship);
  if (shipOf(ship) !== shown) sheet.render();
}

export function registerArrivingCrew(): void {
  // One ship at a time, or two that share a character would each bring a copy.
  let arrivals = Promise.resolve();
  onHook("createActor", (actor: Actor.Implementation, _options: Data, userId: string) => {
    if (userId !== game.user.id || actor.pack || !isShip(actor)) return;
    arrivals = arrivals.then(() => bringCrew(actor)).catch(reportError);
  });
  onHook("renderActorSheetV2", showCrew);
}
