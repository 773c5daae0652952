// Probes of documents, compendia, sheets and windows.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { itemData } from "../../documents/models/first-data.ts";
import { ITEM_TYPES } from "../../documents/models/models.ts";
import { createItems, idOf, sourceOf } from "../../platform/casts.ts";
import { openEncounter } from "../encounter/open.ts";
import { openExport, openImport } from "../exchange/register.ts";
import { createActorPack } from "../exchange/ship-lists.ts";
import { fire } from "../fire/actions.ts";
import { rollByUuid } from "../rolls/roll.ts";
import { lineupOfActors } from "../start/lineup.ts";
import { openStart } from "../start/open.ts";
import { given, insist, MARK, temporary, until, type Probes } from "./probe.ts";

type Window = foundry.applications.api.ApplicationV2.Any;

/** Where each of our buttons belongs in Foundry's own markup. */
const SIDEBAR = [
  ["actors", ".directory-footer .vb-actor-buttons"],
  ["items", ".directory-footer .vb-item-buttons"],
  ["scenes", ".header-actions .vb-new-space"],
  ["combat", ".combat-tracker-header .vb-openers"],
] as const;

async function shown({ sheet, name }: { sheet: unknown; name: string | null }, options = {}): Promise<Window> {
  insist(sheet instanceof foundry.applications.api.ApplicationV2, `a sheet for ${name}`);
  await sheet.render({ force: true, ...options });
  insist(sheet.element.querySelector(".window-content > *"), `content on the sheet of ${name}`);
  return sheet;
}

async function visitEveryTab(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const sheet = await shown(document);
  const root = sheet.element.querySelector(".vb-sheet-root");
  await shown(document, { editing: true });
  for (const { dataset } of [...sheet.element.querySelectorAll<HTMLElement>(".vb-tabs button")]) {
    const tab = `[data-key="${dataset.key}"]`;
    root?.querySelector<HTMLElement>(`button${tab}`)?.click();
    await until(() => root?.querySelector(`.vb-sheet-body${tab}`), `the tab ${tab}`);
  }
  insist(root?.isConnected && root.querySelector("[name=name]"), `the ${document.type} sheet to redraw in place`);
  await sheet.close({ animate: false });
}

export const DOCUMENT_PROBES = {
  async actors(fixtures) {
    for (const type of ["character", "planet", "ship"] as const) {
      fixtures[type] = await temporary<Actor.Implementation>(Actor.implementation, { type });
    }
    insist(
      fixtures.ship?.items.size && fixtures.ship.prototypeToken.actorLink,
      "a new ship with its outfit and a linked token",
    );
  },

  async editing({ planet, character }) {
    const sheet = await shown(given(planet), { editing: true });
    const input = sheet.element.querySelector<HTMLInputElement>('[name="system.gravity"]');
    insist(input?.max, "a field with its range");
    input.value = "2";
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await until(() => sourceOf(planet, "planet")?.gravity === 2, "the field to be saved");
    const { element } = await shown(given(character));
    await until(() => element.querySelector(".draggable[draggable=true]"), "rows that can be dragged");
  },

  async sheets({ ship, character, planet }) {
    const parts = ITEM_TYPES.map((type) => itemData(type, MARK));
    const items = await createItems(given(character), parts);
    insist(items.length === parts.length, "an item of each type");
    for (const document of [given(ship), given(character), given(planet), ...items]) await visitEveryTab(document);
  },

  async windows({ ship, character }) {
    const openers = {
      "vb-import-source": openImport,
      "vb-encounter": openEncounter,
      "vb-export": () => openExport(given(ship)),
      "vb-start": () => openStart(lineupOfActors([given(ship)])),
      "vb-starter": async () =>
        new (await import("../starter/window.ts")).GuideWindow(given(ship)).render({ force: true }),
      "vb-task": () => rollByUuid(given(character).uuid, "dex"),
      "vb-fire-dialog": () => fire(given(ship), "all", { dialog: true }),
    };
    for (const [name, open] of Object.entries(openers)) {
      await open();
      await until(() => document.querySelector(`.${name}`)?.clientHeight, name);
    }
  },

  async sidebar() {
    for (const [tab, selector] of SIDEBAR) {
      await ui[tab]?.render();
      insist(document.querySelector(selector), selector);
    }
  },

  async packs() {
    const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);
    insist(packs.length > 0, "compendia");
    for (const pack of packs) {
      const [first, ...rest] = await pack.getDocuments();
      insist(first && rest.length + 1 === pack.index.size, `every entry of ${pack.title} to load`);
      pack.render(true);
      await (await shown(first)).close({ animate: false });
    }
  },

  async newPack() {
    const pack = await createActorPack(MARK);
    const ship = await temporary<Actor.Implementation>(Actor.implementation, { type: "ship" }, { pack });
    await until(() => game.packs.get(pack)?.index.has(idOf(ship)), "the ship in its compendium");
  },
} satisfies Probes;
