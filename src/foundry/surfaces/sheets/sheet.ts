import { formatRefusal } from "../../documents/format/guard.ts";
import { handlebarsSheet, type HandlebarsSheet, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { inOrder, saveInOrder } from "../../platform/windows/edits.ts";
import { patchKeepingFocus } from "../../platform/windows/patch.ts";
import { renderTemplate } from "../../platform/words/templates.ts";
import { notify, refusalText, t } from "../../platform/words/words.ts";
import { textPanel } from "./common-panels.ts";
import { fieldSaver, isInput } from "./fields.ts";
import { addItem, copyOf, droppedItem, ITEM_ACTIONS } from "./item-actions.ts";
import { dataAt, itemAt, type Layout, type SheetState, type SheetSummary, type Tab } from "./layout.ts";
import { pickPicture } from "./picture.ts";
import { rollDragData } from "./roll-drag.ts";
import { ITEM_DROPS } from "./slots.ts";

const PARTIALS = {
  vbCredits: templatePath("sheets/credits"),
  vbField: templatePath("sheets/field"),
  vbInput: templatePath("sheets/input"),
  vbItemTools: templatePath("sheets/item-tools"),
  vbWorld: templatePath("worlds/facts"),
  vbMount: templatePath("ship/mount"),
  [templatePath("character/attack")]: templatePath("character/attack"),
};

interface IconButtonView {
  readonly id: string;
  readonly icon: string;
  readonly label: string;
}

/** What `sheets/sheet.hbs` takes. */
interface SheetView extends Partial<SheetSummary> {
  readonly name: string;
  readonly img: string | null | undefined;
  readonly uuid: string | null;
  readonly editable: boolean;
  readonly editing: boolean;
  readonly whyDisabled: string | null;
  readonly tab: string | undefined;
  readonly rulesPage: string | undefined;
  readonly headerButtons: readonly IconButtonView[] | undefined;
  readonly tabs: readonly (IconButtonView & { readonly open: boolean })[];
  /** The HTML of the open tab's panels. */
  readonly places: Readonly<Record<"top" | "main" | "side", string>>;
}

const NOTES = textPanel("notes");

export async function loadPartials(): Promise<void> {
  await foundry.applications.handlebars.loadTemplates(PARTIALS);
}

const openTabs = new WeakMap<object, string>();

export async function openSheetAt({ sheet }: Actor.Implementation, tab: Tab<never>["id"]): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return;
  openTabs.set(sheet, tab);
  await sheet.render({ force: true });
}

/** A sheet with a header, play and edit modes, and the tabs and panels that `layout` lists. */
export function systemSheet<State extends SheetState>(
  documentName: "Actor" | "Item",
  layout: Layout<State>,
): typeof HandlebarsSheet {
  return class ConsoleSheet extends handlebarsSheet(documentName) {
    static override DEFAULT_OPTIONS: object = { classes: ["vb", "vb-sheet"], window: { resizable: true } };
    static override PARTS: Parts = { sheet: { template: templatePath("sheets/sheet") } };

    #editing = false;
    readonly #marks = new Set<string>();

    override get isEditable(): boolean {
      return super.isEditable && formatRefusal(this.document) === null;
    }

    get #sheet(): SheetState {
      return {
        document: this.document,
        editable: this.isEditable,
        editing: this.#editing && this.isEditable,
        isGM: game.user.isGM,
        marks: this.#marks,
        refresh: () => void this.render(),
      };
    }

    /** Someone with limited permission sees the picture, the name and the notes. */
    #tabs(state: State): Tab<State>[] {
      if (this.document.limited) return [{ id: "notes", icon: "fa-book", panels: () => [NOTES] }];
      return layout.tabs().filter((tab) => tab.shown?.(state) ?? true);
    }

    protected override _configureRenderOptions(options: {
      editing?: boolean;
      renderContext?: string;
      force?: boolean;
    }): void {
      super._configureRenderOptions(options);
      if (options.editing !== undefined) this.#editing = options.editing;
      else if (options.renderContext === `create${documentName}` && !this.rendered) this.#editing = true;
    }

    protected override async _prepareContext(): Promise<SheetView> {
      await loadPartials();
      const { document, editable, editing, isGM } = this.#sheet;
      const state = layout.state(this.#sheet);
      const tabs = this.#tabs(state);
      const open = tabs.find(({ id }) => id === openTabs.get(this)) ?? tabs[0];
      const refused = formatRefusal(document);
      const places = { top: "", main: "", side: "" };
      for (const panel of open?.panels() ?? []) {
        const context = panel.context(state);
        if (context)
          places[panel.place ?? "main"] += await renderTemplate(panel.template, {
            editable,
            editing,
            isGM,
            ...context,
          });
      }
      return {
        ...(document.limited ? {} : layout.summary(state)),
        name: document.name,
        img: document.img,
        uuid: document.uuid,
        editable,
        editing,
        whyDisabled: refused && refusalText(refused),
        tab: open?.id,
        rulesPage: open?.rules?.(state),
        headerButtons: document.limited
          ? []
          : layout.headerButtons?.().map(({ id, icon, label }) => ({ id, icon, label: t(label) })),
        tabs:
          tabs.length > 1
            ? tabs.map(({ id, icon }) => ({ id, icon, label: t(`tab.${id}`), open: id === open?.id }))
            : [],
        places,
      };
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const shown = content.querySelector(".vb-sheet-root");
      if (shown && parts.sheet) patchKeepingFocus(shown, parts.sheet);
      else super._replaceHTML(parts, content, options);
    }

    /** Foundry would also disable the tabs, and the buttons of a gunner who may only watch the ship. */
    protected override _toggleDisabled(disabled: boolean): void {
      for (const input of this.element.querySelectorAll(".vb-sheet-root [name]"))
        input.toggleAttribute("disabled", disabled);
    }

    #act(name: string, target: HTMLElement, event: Event): unknown {
      const own = layout
        .tabs()
        .flatMap((tab) => tab.panels())
        .find(({ actions }) => actions?.[name]);
      if (own) return own.actions?.[name]?.(layout.state(this.#sheet), target, event);
      return ITEM_ACTIONS[name]?.(this.#sheet, target, event);
    }

    protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
      // Foundry passes on clicks of every mouse button.
      if (event.button !== 0) return;
      // Only a stepper counts the second click of a double click.
      if (event.detail > 1 && !target.hasAttribute("data-repeats")) return;
      const { action = "" } = target.dataset;
      const button = layout.headerButtons?.().find(({ id }) => id === action);
      if (button) return void button.press(layout.state(this.#sheet));
      if (action === "showTab") openTabs.set(this, dataAt(target, "key"));
      else if (action === "changePicture") return pickPicture(this.document);
      else if (action === "toggleMode") this.#editing = !this.#editing;
      else return void this.#act(action, target, event);
      void this.render();
    }

    protected override _onChangeForm(_form: object, event: Event): void {
      const { target } = event;
      if (!isInput(target)) return;
      const { change } = target.dataset;
      const redraw = (): Promise<unknown> => this.render();
      if (change) saveInOrder(target, () => this.#act(change, target, event), redraw);
      else if (target.name && this.isEditable)
        saveInOrder(target, fieldSaver(itemAt(this.document, target) ?? this.document, target), redraw);
    }

    protected override async _onSubmitForm(_form: object, event: Event): Promise<void> {
      event.preventDefault();
    }

    /** Items may be copied out of a locked compendium too. */
    protected override _canDragStart(): boolean {
      return true;
    }

    /** Gear may be handed to someone whose sheet this user can only read. Each kind of drop checks for itself. */
    protected override _canDragDrop(): boolean {
      return true;
    }

    protected override async _onDragStart(event: DragEvent): Promise<void> {
      if (!(event.target instanceof HTMLElement)) return;
      const data = rollDragData(event.target) ?? itemAt(this.document, event.target)?.toDragData();
      if (data) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    }

    /** Foundry gives an item's sheet no drops of its own. */
    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      if (documentName !== "Item") return;
      const drop = async (event: DragEvent): Promise<void> => {
        const item = await droppedItem(event);
        if (item) await this._onDropItem(event, item);
      };
      new foundry.applications.ux.DragDrop.implementation({ callbacks: { drop } }).bind(this.element);
    }

    protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<null> {
      const target = event.target instanceof Element ? event.target : null;
      if (this.isEditable) await inOrder(() => layout.onDropActor?.(layout.state(this.#sheet), actor, target));
      return null;
    }

    protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
      const { document } = this;
      const own = ITEM_DROPS.parts.find(({ type, isDealing }) => type === item.type && (isDealing || this.isEditable));
      const at = event.target instanceof Element ? event.target : null;
      if (own && (await inOrder(() => own.drop(document, item, at)))) return null;
      if (document.documentName !== "Actor" || !this.isEditable) return null;
      // Foundry sorts an item that is dropped among its own.
      if (item.actor?.uuid === document.uuid) return super._onDropItem(event, item);
      const refused = layout.dropRefusal?.(layout.state(this.#sheet), item);
      if (refused) return void notify("warn", refusalText(refused));
      if (layout.holds?.some((type) => type === item.type)) {
        const added = await addItem(document, copyOf(item));
        if (added) layout.onItemAdded?.(added);
        return added ?? null;
      }
      notify("warn", t("sheet.fault.drop", { item: item.name, actor: document.name }));
      return null;
    }
  };
}
