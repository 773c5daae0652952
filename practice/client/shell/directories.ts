import { asSources, type Data } from "../../shared/data.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { getDragEventData, setDragData } from "../apps/drag-drop.ts";
import { optionsFor } from "../apps/inputs.ts";
import type { RenderOptions } from "../apps/options.ts";
import { h, icon, iconButton, type Child } from "../core/dom.ts";
import { configOf, game } from "../core/state.ts";
import type { Item } from "../documents/actor.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { Pack } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { configureOwnership, formRow } from "./forms.ts";
import { Panel } from "./panel.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const LISTED_KEYS = /^(==|-=)?(name|img|ownership|folder|active)$/;

function entryRow(document: Document, open: () => unknown, ...buttons: Child[]): HTMLElement {
  const { img } = document as { img?: string };
  const dragstart = (event: DragEvent): void => setDragData(event, document.toDragData());
  return h(
    "li.directory-item.entry.document",
    { "data-entry-id": document.id, draggable: "true", dragstart },
    img && h("img.thumbnail", { src: img, alt: "", draggable: "false" }),
    h("button.entry-name", { type: "button", click: open }, document.name),
    ...buttons,
  );
}

function onDropped(element: HTMLElement, documentName: string, take: (dropped: Document) => unknown): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", async (event) => {
    event.preventDefault();
    const dropped = await fromUuid(getDragEventData(event).uuid as string | undefined);
    if (game.user.isGM && dropped?.documentName === documentName) await take(dropped);
  });
}

function byName(a: Document, b: Document): number {
  return a.name.localeCompare(b.name);
}

/** The rows of these documents, under the folders that hold them. Every folder is open. */
function folderTree(documents: Document[], rowOf: (document: Document) => HTMLElement): HTMLElement[] {
  const above = ({ folder }: Document): Document[] => (folder ? [folder, ...above(folder)] : []);
  const folders = [...new Set(documents.flatMap(above))].sort(byName);
  const folderRow = (folder: Document): HTMLElement =>
    h(
      "li.folder",
      { "data-folder-id": folder.id },
      h("header", {}, icon("fa-solid fa-folder-open"), folder.name),
      h("ol.plain", {}, ...rowsIn(folder)),
    );
  const rowsIn = (parent: Document | null): HTMLElement[] => [
    ...folders.filter(({ folder }) => folder === parent).map(folderRow),
    ...documents.filter(({ folder }) => folder === parent).map(rowOf),
  ];
  return rowsIn(null);
}

/** Systems add buttons to `.header-actions` from its render hook (dnd5e, `compendium-browser.mjs`). */
class DocumentDirectory extends AbstractSidebarTab {
  static documentName = "";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  get documentName(): string {
    return (this.constructor as typeof DocumentDirectory).documentName;
  }
  get collection(): WorldCollection {
    return game.collections.get(this.documentName, { strict: true }) as WorldCollection;
  }

  override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    onDropped(
      this.element,
      this.documentName,
      (dropped) =>
        (dropped.pack ?? dropped.parent) &&
        this.collection.documentClass.create(this.collection.fromCompendium(dropped)),
    );
  }

  /** An update redraws the list only if it changes what is listed (types: `renderUpdateKeys`). */
  override _canRender({ renderContext, renderData }: RenderOptions): boolean {
    if (!String(renderContext).startsWith("update")) return true;
    const keys = asSources(renderData).flatMap((changes) => Object.keys(changes));
    return renderContext === `update${this.documentName}` && keys.some((key) => LISTED_KEYS.test(key));
  }

  protected open(document: Document): unknown {
    return document.sheet?.render({ force: true });
  }

  protected buttonsFor(document: Document): Child[] {
    return [
      iconButton("fa-solid fa-user-lock", `Ownership of ${document.name}`, {
        click: () => configureOwnership(document),
      }),
      iconButton("fa-solid fa-trash", `Delete ${document.name}`, { click: () => document.deleteDialog() }),
    ];
  }

  protected creationFields(): HTMLElement[] {
    const { typeLabels } = configOf(this.documentName);
    const options = optionsFor(typeLabels, { localize: true });
    return options.length > 0 ? [formRow("Type", h("select", { name: "type" }, ...options))] : [];
  }

  protected async create(): Promise<void> {
    const content = h(
      "div",
      {},
      formRow("Name", h("input", { name: "name", type: "text", autofocus: true })),
      ...this.creationFields(),
    );
    const title = `Create ${this.documentName}`;
    const data = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
    const name = String(data?.name ?? "").trim() || `New ${String(data?.type ?? this.documentName)}`;
    if (data) await this.collection.documentClass.create({ ...data, name }, { renderSheet: true });
  }

  protected override build(): Child[] {
    const { isGM } = game.user;
    const documents = this.collection.filter(({ visible }) => visible).sort(byName);
    const rows = folderTree(documents, (document) =>
      entryRow(document, () => this.open(document), ...(isGM ? this.buttonsFor(document) : [])),
    );
    const create = h(
      "button.create-entry",
      { type: "button", click: () => this.create() },
      icon("fa-solid fa-plus"),
      `Create ${this.documentName}`,
    );
    return [
      h("header.directory-header", {}, h("div.header-actions.action-buttons.flexrow", {}, isGM && create)),
      h("ol.directory-list.plain.scrollable", {}, ...rows),
      h("footer.directory-footer.action-buttons"),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override documentName = "Item";

  protected override async create(): Promise<void> {
    await (this.collection.documentClass as typeof Item).createDialog();
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override documentName = "JournalEntry";
}

const GRIDS = ["Gridless", "Square", "Hex rows, odd", "Hex rows, even", "Hex columns, odd", "Hex columns, even"];

export class SceneDirectory extends DocumentDirectory {
  static override tabName = "scenes";
  static override documentName = "Scene";

  protected override open(scene: Document): unknown {
    return (scene as Scene).view();
  }
  protected override buttonsFor(document: Document): Child[] {
    const scene = document as Scene;
    const state = { "aria-pressed": String(scene.active), click: () => scene.activate() };
    return [iconButton("fa-solid fa-bullseye", `Activate ${scene.name}`, state), ...super.buttonsFor(scene)];
  }
  protected override creationFields(): HTMLElement[] {
    return [
      formRow("Grid", h("select", { name: "grid.type" }, ...optionsFor(GRIDS, { selected: game.system.grid.type }))),
    ];
  }
}

class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], position: { width: 340, left: 200, top: 12 } };

  /** An unlocked compendium imports what is dropped on it (types, `apps/compendium.d.mts`, `importDocument`). */
  override async _onFirstRender(): Promise<void> {
    const pack = this.options.pack as Pack;
    onDropped(
      this.element,
      pack.documentName,
      (dropped) => !pack.locked && dropped.pack !== pack.collection && pack.importDocument(dropped),
    );
  }

  protected override async build(): Promise<Child[]> {
    const pack = this.options.pack as Pack;
    const world = game.collections.get(pack.documentName);
    const rows = folderTree((await pack.getDocuments()).sort(byName), (document) => {
      const click = (): unknown => world?.importFromCompendium(pack, document.id ?? "");
      const importer = game.user.isGM && iconButton("fa-solid fa-download", `Import ${document.name}`, { click });
      return entryRow(document, () => document.sheet?.render({ force: true }), importer);
    });
    return [h("ol.directory-list.plain.scrollable", {}, ...rows)];
  }
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  protected override build(): Child[] {
    const rows = game.packs.map((pack) => {
      pack.apps[0] ??= new Compendium({ pack, window: { title: pack.title } });
      const button = h("button.entry-name", { type: "button", click: () => pack.render(true) }, pack.title);
      return h(
        "li.directory-item.compendium",
        { "data-pack": pack.collection },
        icon("fa-solid fa-book-atlas"),
        button,
      );
    });
    return [
      h("header.directory-header", {}, h("div.header-actions.action-buttons.flexrow")),
      h("ol.directory-list.plain.scrollable", {}, ...rows),
      h("footer.directory-footer.action-buttons"),
    ];
  }
}
