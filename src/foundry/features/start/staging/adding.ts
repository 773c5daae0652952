// Adds worlds and ships to a set-up, and takes them away.
import { refuse } from "../../../../battle/state/refused.ts";
import type { Cell } from "../../../../rules/flight/cell.ts";
import { numbered } from "../../../documents/ships/namesakes.ts";
import { createDocuments, idOf, updateDocument, type Data } from "../../../platform/casts.ts";
import { carrierOf } from "../launch.ts";
import type { Lineup, LineupShip, LineupSide } from "../lineup.ts";
import type { ShipChoices } from "./choices.ts";
import { madeFor } from "./craft.ts";
import { createActorFrom, ownedBy, patternOf, tokenData, type ActorSource } from "./documents.ts";
import { shipPlace, worldPlace, type ShipPart } from "./places.ts";
import { partyOf } from "./staged.ts";
import type { Staging } from "./staging.ts";

export interface Newcomer {
  readonly source: ActorSource;
  readonly part: ShipPart;
  readonly side: LineupSide;
  readonly name?: string;
  readonly cell?: Cell;
  /** Written over its sheet, on a copy. */
  readonly system?: Data;
  readonly choices?: ShipChoices;
}

async function createToken(scene: Scene.Implementation, data: Data): Promise<TokenDocument.Implementation> {
  const [token] = await createDocuments<TokenDocument.Implementation>(TokenDocument.implementation, [data], {
    parent: scene,
  });
  return token ?? refuse("notCreated", { name: String(data.name) });
}

export async function addWorld(staging: Staging, source: ActorSource): Promise<void> {
  const { scene } = staging.lineup;
  if (!scene) return;
  const actor = source instanceof Actor && !source.pack ? source : await createActorFrom(source);
  const cell = worldPlace(staging.board, flagshipOf(staging.lineup, partyOf(staging.lineup))?.cell);
  await createToken(scene, { ...(await tokenData(actor, scene, cell)), disposition: 0 });
  await staging.refresh();
}

/** The first ship of a side that is there from the start. */
export function flagshipOf({ ships }: Lineup, side: LineupSide | undefined): LineupShip | undefined {
  return ships.find((ship) => ship.side === side?.id && !ship.reserve);
}

function placeOf({ lineup, board }: Staging, { part, side }: Newcomer): Cell {
  const isLate = part === "reinforcement";
  const mate = lineup.ships.find(
    (ship) => ship.side === side.id && ship.reserve === isLate && !carrierOf(lineup, ship),
  );
  const party = partyOf(lineup);
  const isLateFoe = isLate && side.team !== party?.team;
  return shipPlace(board, isLateFoe ? "lateFoe" : part, flagshipOf(lineup, party)?.cell, mate?.cell);
}

/** The world's actor itself, if that is what is wanted and it is free. */
function itself({ ships, scene }: Lineup, { source, part, system }: Newcomer): Actor.Implementation | null {
  if (!(source instanceof Actor) || source.pack || system) return null;
  if (!scene) return ships.some(({ actor, side }) => actor === source && side) ? null : source;
  const isOnScene = scene.tokens.some(({ actor }) => actor === source);
  return !isOnScene && (part === "players" || source.prototypeToken.actorLink) ? source : null;
}

/** The result is its id in the lineup. A new ship for the players is theirs, and one of a kind. */
async function createShip(
  staging: Staging,
  newcomer: Newcomer,
  patterns: Map<ActorSource, Actor.Implementation>,
): Promise<string> {
  const { lineup } = staging;
  const { scene } = lineup;
  const { source, part, side, system, cell = placeOf(staging, newcomer) } = newcomer;
  const own = itself(lineup, newcomer);
  const taken = lineup.ships.flatMap(({ name, actor }) => (actor === own ? [] : [name]));
  const [name] = numbered([newcomer.name ?? source.name], taken);
  // Whoever comes late to the table is one of them too.
  const ownership = ownedBy(part === "players" ? game.users.filter(({ isGM }) => !isGM) : []);
  const isNew = !scene || part === "players";
  const linked = own ?? (isNew ? await createActorFrom(source, { name, ownership, system: system ?? {} }) : null);
  const actor = linked ?? patterns.get(source) ?? (await patternOf(source));
  if (!linked) patterns.set(source, actor);
  if (!scene) return idOf(actor);
  const token = await createToken(scene, {
    ...(await tokenData(actor, scene, cell)),
    ...{ name, actorLink: linked !== null, hidden: part === "reinforcement" },
    disposition: side.bystander ? 0 : side.team === partyOf(lineup)?.team ? 1 : -1,
    ...(system && !linked && { delta: { system } }),
  });
  return idOf(token);
}

export async function addShips(staging: Staging, newcomers: readonly Newcomer[]): Promise<void> {
  const patterns = new Map<ActorSource, Actor.Implementation>();
  for (const newcomer of newcomers) {
    const { lineup } = staging;
    const { side, part, choices } = newcomer;
    const id = await createShip(staging, newcomer, patterns);
    // Sides that were only guessed from the tokens must not change with the new one.
    const present = lineup.ships.map((ship) => [ship.id, { side: ship.side }]);
    const isNewSide = !lineup.sides.some((each) => each.id === side.id);
    const chosen: ShipChoices = {
      side: side.id,
      ...(!lineup.scene && { reserve: part === "reinforcement" }),
      ...((part === "opposition" || part === "reinforcement") && { course: "inbound" }),
      ...choices,
    };
    await staging.choose({
      sides: isNewSide ? { [side.id]: { name: side.name, bystander: side.bystander ?? false } } : {},
      ships: { ...Object.fromEntries(present), [id]: chosen },
    });
  }
  await staging.refresh();
}

/** A token is hidden from the players at once. */
export async function setReserve(staging: Staging, { id, token }: LineupShip, reserve: boolean): Promise<void> {
  if (!token) return staging.chooseShip(id, { reserve });
  await updateDocument(token, { hidden: reserve });
  await staging.refresh();
}

/** Deletes its token, and the hidden ones of its craft. Its actor stays. */
export async function removeShip(staging: Staging, { id, token }: LineupShip): Promise<void> {
  const craft = madeFor(staging.lineup, id).filter((each) => each instanceof TokenDocument && each.hidden);
  await token?.parent?.deleteEmbeddedDocuments("Token", [id, ...craft.map(idOf)]);
  await staging.refresh();
}
