// The craft that a carrier's sheet lists with a ship. They get their own tokens or actors as the battle starts.
import { SYSTEM_ID } from "../../../../exchange/system-id.ts";
import { LIMITS } from "../../../../rules/limits.ts";
import { numbered } from "../../../documents/ships/namesakes.ts";
import { fetchActor } from "../../../documents/ships/packed-crew.ts";
import { createDocuments, idOf, sourceOf, type Data } from "../../../platform/casts.ts";
import { isAboard } from "../../../session/battle/access.ts";
import { craftPlace } from "../create-scenario.ts";
import { carrierOf, takingPart } from "../launch.ts";
import { craftEntryOf, type CraftEntry, type Lineup, type LineupShip } from "../lineup.ts";
import { createActorFrom, ownedBy, patternOf, tokenData } from "./documents.ts";

/** The ships that carriers list, by UUID. Those of a compendium must be fetched ahead. */
export type CraftDesigns = ReadonlyMap<string, Actor.Implementation>;

type CraftDocument = TokenDocument.Implementation | Actor.Implementation;

function rowsOf({ actor }: LineupShip): readonly { uuid: string; quantity: number }[] {
  return sourceOf(actor, "ship")?.craft ?? [];
}

export async function fetchCraft({ ships }: Lineup): Promise<CraftDesigns> {
  const designs = new Map<string, Actor.Implementation>();
  for (const uuid of new Set(ships.flatMap(rowsOf).map((row) => row.uuid))) {
    const actor = await fetchActor(uuid, "ship");
    if (actor) designs.set(uuid, actor);
  }
  return designs;
}

/** What was made for a carrier's craft for an earlier battle. */
export function madeFor({ scene }: Lineup, carrier: string): CraftDocument[] {
  const documents: CraftDocument[] = scene ? scene.tokens.contents : game.actors.contents;
  return documents.filter((document) => craftEntryOf(document)?.carrier === carrier);
}

/** The listed ship itself may be in the battle, under its own power. */
function isOut({ ships }: Lineup, design: Actor.Implementation): boolean {
  return ships.some(({ actor, side, isPlanned }) => actor === design && side && !isPlanned);
}

/** The craft that a ship could take along. One that a scenario has given craft has those, and no more. */
export function craftOf(lineup: Lineup, carrier: LineupShip, designs: CraftDesigns): LineupShip[] {
  const rows = rowsOf(carrier).filter(({ uuid }) => designs.has(uuid));
  const isCraft = carrier.carrier !== undefined || (carrier.token && craftEntryOf(carrier.token));
  if (rows.length === 0 || isCraft || lineup.ships.some((ship) => ship.aboard && ship.carrier === carrier.id))
    return [];
  const aboard = { side: carrier.side, cell: carrier.cell, carrier: carrier.id, reserve: true };
  const made = madeFor(lineup, carrier.id);
  return rows.flatMap(({ uuid, quantity }, row) => {
    const design = designs.get(uuid);
    if (!design) return [];
    const length = Math.min(quantity - Number(isOut(lineup, design)), LIMITS.shipsPerBattle);
    return Array.from({ length }, (_, at): LineupShip => {
      const document = made.filter((each) => craftEntryOf(each)?.uuid === uuid)[at];
      const token = document instanceof TokenDocument ? document : null;
      const actor = document instanceof TokenDocument ? document.actor : document;
      return document && actor
        ? { ...aboard, id: idOf(document), name: document.name, actor, token }
        : {
            ...aboard,
            id: `${carrier.id}-${row}-${at}`,
            name: design.name,
            actor: design,
            token: null,
            isPlanned: true,
          };
    });
  });
}

/** A bystander's craft stay out unless the GM says so. */
export function takesCraft({ sides }: Lineup, ship: LineupShip): boolean {
  return ship.takesCraft ?? !sides.find(({ id }) => id === ship.side)?.bystander;
}

/** A craft that is still out from the last battle is back aboard. */
export function withCraft(lineup: Lineup, designs: CraftDesigns): Lineup {
  const carriers = takingPart(lineup).flatMap(({ ship }) => (takesCraft(lineup, ship) ? [ship] : []));
  const craft = carriers.flatMap((carrier) => craftOf(lineup, carrier, designs));
  const kept = lineup.ships.filter(({ id }) => !craft.some((each) => each.id === id));
  const planned = craft.filter(({ isPlanned }) => isPlanned);
  const names = numbered(
    planned.map(({ name }) => name),
    [...kept, ...craft].flatMap(({ name, isPlanned }) => (isPlanned ? [] : [name])),
  );
  const named = craft.map((ship) => ({ ...ship, name: names[planned.indexOf(ship)] ?? ship.name }));
  return { ...lineup, ships: [...kept, ...named] };
}

/** Gives each planned craft a hidden token, or with no scene an actor. Whoever is aboard its carrier owns it. */
export async function makeCraft(lineup: Lineup): Promise<void> {
  const { scene } = lineup;
  const patterns = new Map<Actor.Implementation, Actor.Implementation>();
  const tokens: Data[] = [];
  for (const ship of lineup.ships) {
    const carrier = carrierOf(lineup, ship);
    if (!ship.isPlanned || !carrier) continue;
    const { actor, name } = ship;
    const ownership = ownedBy(game.users.filter((user) => !user.isGM && isAboard(user, carrier)));
    const flags = { [SYSTEM_ID]: { craft: { carrier: carrier.id, uuid: actor.uuid } satisfies CraftEntry } };
    if (!scene) {
      await createActorFrom(actor, { name, ownership, flags });
      continue;
    }
    // A refit of the listed ship reaches its craft, so long as no damage can come the same way.
    const pattern = patterns.get(actor) ?? (actor.pack || isOut(lineup, actor) ? await patternOf(actor) : actor);
    patterns.set(actor, pattern);
    tokens.push({
      ...(await tokenData(pattern, scene)),
      ...{ ...craftPlace(scene), name, flags, hidden: true, actorLink: false, delta: { ownership } },
      disposition: carrier.token?.disposition,
    });
  }
  if (tokens.length > 0) await createDocuments(TokenDocument.implementation, tokens, { parent: scene });
}
