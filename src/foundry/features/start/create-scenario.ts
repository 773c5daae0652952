// Makes the documents of a scenario: its ships and their crews, its planets, and a scene with their tokens.
import type { Scenario, ScenarioShip } from "../../../battle/scenario/format.ts";
import { setupOf } from "../../../battle/scenario/setup.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { PLANET_SLUGS } from "../../../exchange/catalog.ts";
import { catalogPlanetData } from "../../../exchange/foundry-data/catalog-documents.ts";
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { characterData, shipData, type ActorData } from "../../../exchange/foundry-data/to-documents.ts";
import { scenarioEntry, scenarioShip } from "../../../exchange/scenario-ships.ts";
import type { ShipEntry } from "../../../exchange/schema.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { lengthOf, type Cell } from "../../../rules/flight/cell.ts";
import type { Point } from "../../documents/scenes/lattice.ts";
import { latticeOf } from "../../documents/scenes/scene-grid.ts";
import { spaceSceneData } from "../../documents/scenes/space-scene.ts";
import { numbered } from "../../documents/ships/namesakes.ts";
import { createDocument, createDocuments, idOf, updateDocument, type Data } from "../../platform/casts.ts";
import { playersAtTable } from "../../platform/relay/as-gm.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import { assignmentsFlag, type Assignments } from "./crew-assignments.ts";
import { fromOutline, lineupOfActors, lineupOfScene, type Lineup } from "./lineup.ts";

interface ScenarioContext {
  readonly folder: string;
  readonly scenario: Scenario;
  /** It is set up for the whole table and not for chosen players, so its crews are assigned again at the start. */
  readonly isForTable: boolean;
}

function ownership(users: readonly User.Implementation[], level: number): Data {
  return Object.fromEntries(users.map((user) => [idOf(user), level]));
}

export async function createFolder(name: string, _id = foundry.utils.randomID()): Promise<string> {
  if (!game.folders.has(_id))
    await createDocument(Folder.implementation, { _id, name, type: "Actor" }, { keepId: true });
  return game.folders.has(_id) ? _id : refuse("notCreated", { name });
}

async function createActor(
  { folder }: { readonly folder: string },
  data: ActorData,
  more: Data = {},
): Promise<Actor.Implementation> {
  const merged = foundry.utils.mergeObject({ ...data, folder }, more, { inplace: false });
  const [actor] = await createDocuments<Actor.Implementation>(Actor.implementation, [merged], {
    keepId: "_id" in more,
  });
  return actor ?? refuse("notCreated", { name: data.name });
}

interface Crewing {
  readonly folder: string;
  readonly players: readonly User.Implementation[];
  /** Its crew is assigned again among those who are there when its first battle starts. */
  readonly isOpen: boolean;
  /** The ids of its characters, if they are chosen beforehand. One that is there already is kept, with its owner. */
  readonly crewIds?: readonly string[];
}

/** The players get its characters in turn. If it has none, they all own the ship itself. */
export async function createCrewedShip(
  into: Crewing,
  entry: ShipEntry,
  more: Data = {},
): Promise<Actor.Implementation> {
  const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const { players, isOpen, crewIds } = into;
  const crew: string[] = [];
  const assignments: Assignments = [];
  for (const [place, member] of entry.crew.entries()) {
    const _id = crewIds?.[place] ?? foundry.utils.randomID();
    const known = game.actors.get(_id);
    const player = known
      ? game.users.find((user) => !user.isGM && known.testUserPermission(user, "OWNER"))
      : players[place % players.length];
    const owned = { _id, ownership: ownership(player ? [player] : [], OWNER) };
    const character = known ?? (await createActor(into, characterData(member), owned));
    if (player && !player.character) await updateDocument(player, { character: idOf(character) });
    crew.push(character.uuid);
    assignments.push({ character: character.uuid, user: player?.id ?? "" });
  }
  const crewed = {
    prototypeToken: { actorLink: true },
    ownership: ownership(players, crew.length > 0 ? OBSERVER : OWNER),
    ...(isOpen && assignmentsFlag(assignments)),
  };
  return createActor(into, shipData(entry, crew), foundry.utils.mergeObject(crewed, more));
}

function createShip(
  { folder, scenario, isForTable }: ScenarioContext,
  listed: ScenarioShip,
  index: number,
  players: readonly User.Implementation[],
): Promise<Actor.Implementation> {
  const isOpen =
    isForTable && !listed.autopilot && scenario.sides.some((side) => side.id === listed.side && side.players);
  return createCrewedShip({ folder, players, isOpen }, scenarioEntry(listed, index));
}

async function createShips(
  into: ScenarioContext,
  players: readonly User.Implementation[],
): Promise<Actor.Implementation[]> {
  const played = into.scenario.sides.filter((side) => side.players).map(({ id }) => id);
  const actors: Actor.Implementation[] = [];
  const names = numbered(into.scenario.ships.map((listed, index) => scenarioEntry(listed, index).name));
  for (const [index, listed] of into.scenario.ships.entries()) {
    const own = listed.autopilot ? [] : players.filter((_, place) => played[place % played.length] === listed.side);
    actors.push(shipActorAt(listed.actor) ?? (await createShip(into, { ...listed, name: names[index] }, index, own)));
  }
  return actors;
}

function createPlanet(
  into: ScenarioContext,
  { look, name, cell: _cell, ...figures }: Scenario["planets"][number],
): Promise<Actor.Implementation> {
  const data = catalogPlanetData(PLANET_SLUGS.find((slug) => slug === look) ?? "garden");
  return createActor(into, { ...data, name, system: { ...data.system, ...figures } });
}

/** Far enough out to show every ship beside the sidebar of a small screen, as far as that stays legible. */
function openingScale(ships: readonly ScenarioShip[]): number {
  const farthest = Math.max(...ships.map(({ cell }) => lengthOf("square", cell)));
  return Math.max(0.2, Math.min(0.5, 3 / (farthest + 1)));
}

/** Where the hidden token of a carried craft waits: in the scene's corner, out of the way of the GM's clicks. */
export function craftPlace({ dimensions }: Scene.Implementation): Point {
  return { x: Math.ceil(dimensions.sceneX), y: Math.ceil(dimensions.sceneY) };
}

async function createScene(
  into: ScenarioContext,
  grid: "square" | "hex",
  actors: readonly Actor.Implementation[],
): Promise<Scene.Implementation> {
  const { ships, planets, ...outline } = into.scenario;
  const data = foundry.utils.mergeObject(spaceSceneData(grid, outline.name), {
    flags: { [SYSTEM_ID]: { scenario: outline } },
    active: false,
    initial: { scale: openingScale(ships) },
  });
  const [scene] = await createDocuments<Scene.Implementation>(Scene.implementation, [data]);
  const lattice = latticeOf(scene);
  if (!scene || !lattice) return refuse("notCreated", { name: outline.name });

  const tokenOf = async (actor: Actor.Implementation, cell: Cell): Promise<Data> => {
    const { x, y } = lattice.center(cell);
    const { sizeX, sizeY } = scene.grid;
    const place = { x: Math.round(x - sizeX / 2), y: Math.round(y - sizeY / 2), width: 1, height: 1 };
    return { ...(await actor.getTokenDocument(place)).toObject(), name: actor.name, actorLink: true };
  };
  const tokens: Data[] = [];
  for (const planet of planets)
    tokens.push({ ...(await tokenOf(await createPlanet(into, planet), planet.cell)), disposition: 0 });
  const { ships: underWay } = setupOf(into.scenario, scenarioShip);
  const friends = outline.sides.find(({ players }) => players) ?? outline.sides[0];
  const dispositionOf = (side: string): number =>
    outline.sides.some(({ id, bystander }) => bystander && id === side) ? 0 : side === friends?.id ? 1 : -1;
  for (const [index, listed] of ships.entries()) {
    const { side, cell, vector, opening, arrives, standing, stance, known, autopilot, morale, aboard } = listed;
    const [actor, ship] = [actors[index], underWay[index]];
    if (!actor || !ship) continue;
    tokens.push({
      ...(await tokenOf(actor, cell)),
      ...(aboard && craftPlace(scene)),
      rotation: lattice.rotationOf(ship.facing ?? 0),
      hidden: ship.status === "reserve" || aboard !== undefined,
      disposition: dispositionOf(side),
      flags: {
        [SYSTEM_ID]: {
          entry: {
            format: FORMAT,
            place: index,
            side,
            opening,
            standing,
            ...(stance && { stance }),
            ...(known && { known }),
            ...(vector && { vector }),
            ...(arrives && { arrives }),
            ...(morale && { morale }),
            ...(aboard && { aboard }),
            ...(autopilot !== undefined && { autopilot }),
          },
        },
      },
    });
  }
  await createDocuments(TokenDocument.implementation, tokens, { parent: scene });
  return scene;
}

/** Nothing that is in the world already is changed, but for giving a character to a player who has none. */
export async function createScenario(scenario: Scenario, players: readonly User.Implementation[]): Promise<Lineup> {
  const folder = await createFolder(scenario.name);
  const isForTable = playersAtTable().every((user) => players.includes(user));
  const into = { scenario, isForTable, folder };
  const actors = await createShips(into, players);
  if (scenario.grid !== "line") {
    const scene = await createScene(into, scenario.grid, actors);
    await scene.activate();
    return lineupOfScene(scene, []);
  }
  const lineup = lineupOfActors(actors);
  const ships = lineup.ships.map((lineupShip, place) => {
    const {
      side,
      cell,
      vector,
      opening,
      facing,
      reserve,
      arrives,
      standing,
      stance,
      known,
      autopilot,
      morale,
      aboard,
    } = scenario.ships[place] ?? lineupShip;
    return {
      ...lineupShip,
      ...{ place, side, cell, vector, opening, facing, arrives, standing, stance, known, autopilot, morale, aboard },
      reserve: reserve || arrives !== undefined || aboard !== undefined,
    };
  });
  return fromOutline({ ...lineup, range: null, ships }, scenario);
}
