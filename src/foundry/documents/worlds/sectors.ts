// How a GM's tab stores a sector. Load it with `import()`.
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { SHIPPED_SECTOR_ID, shippedSector } from "../../../exchange/sectors/shipped.ts";
import { stableId } from "../../../exchange/stable-id.ts";
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { freePlace } from "../../../rules/worlds/places.ts";
import { updatedWorlds } from "../../../rules/worlds/update.ts";
import type { Sector, SectorData } from "../../../rules/worlds/world.ts";
import { createDocument, updateDocument } from "../../platform/casts.ts";
import { renderContent } from "../../platform/words/templates.ts";
import { t } from "../../platform/words/words.ts";
import { worldText } from "../../platform/words/worlds.ts";
import { SECTOR_FLAG, worldAtlas } from "./atlas.ts";

/** The page that lists the worlds. Pages that the GM adds are left alone. */
const LIST_PAGE_ID = "vbSectorWorlds01";

let saving: Promise<unknown> = Promise.resolve();

/** One change at a time, so that each sees the one before it and a double click makes one sector. */
function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  const done = saving.then(change);
  saving = done.catch(() => undefined);
  return done;
}

async function store({ id, name, x, y, worlds: given }: Sector): Promise<string> {
  const worlds = given.toSorted((a, b) => Number(a.hex) - Number(b.hex));
  const sector = JSON.stringify({ format: FORMAT, x, y, worlds });
  const rows = worlds.map((world) => ({ hex: world.hex, ...worldText(world) }));
  const text = { content: await renderContent("worlds/sector", { worlds: rows }) };
  const page = { _id: LIST_PAGE_ID, name: t("worlds.listPage"), type: "text", text };
  const entry = game.journal.get(id);
  if (!entry) {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = { _id: id, name, ownership, pages: [page], flags: { [SYSTEM_ID]: { sector } } };
    await createDocument(JournalEntry.implementation, data, { keepId: true });
    return id;
  }
  await updateDocument(entry, { name, [SECTOR_FLAG]: sector });
  const list = entry.pages.get(LIST_PAGE_ID);
  if (list) await updateDocument(list, { text });
  else await createDocument(JournalEntryPage.implementation, page, { parent: entry, keepId: true });
  return id;
}

function keyOf(name: string): string {
  return name.trim().toLowerCase();
}

export function sectorNamed(name: string): Sector | undefined {
  return worldAtlas().sectors.find((sector) => keyOf(sector.name) === keyOf(name));
}

/** It follows from the name, so ships, courses and freight find a sector again that was deleted and is imported anew. */
function newSectorId(name: string): string {
  const id = stableId(keyOf(name));
  return game.journal.has(id) ? foundry.utils.randomID() : id;
}

/** One of the same name keeps its id and its place, so ships stay where they are. Resolves to the id. */
export function saveSector({ name, worlds, place }: SectorData): Promise<string> {
  return inTurn(() => {
    const old = sectorNamed(name);
    if (old) return store({ ...old, worlds: updatedWorlds(old.worlds, worlds) });
    return store({ id: newSectorId(name), name, worlds, ...freePlace(worldAtlas().sectors, place) });
  });
}

export function changeSector(id: string, change: (sector: Sector) => Partial<Omit<Sector, "id">>): Promise<unknown> {
  return inTurn(async () => {
    const sector = worldAtlas().sectors.find((each) => each.id === id);
    return sector && store({ ...sector, ...change(sector) });
  });
}

/** Does nothing if the world has it already, so the GM's edits to it stay. */
export function addShippedSector(): Promise<unknown> {
  return inTurn(async () => {
    const { sectors } = worldAtlas();
    return sectors.some(({ id }) => id === SHIPPED_SECTOR_ID) || store({ ...shippedSector(), ...freePlace(sectors) });
  });
}

/** Ships that were in it keep their address, and count as off the map. */
export function deleteSector(id: string): Promise<unknown> {
  return inTurn(async () => game.journal.get(id)?.delete());
}
