import type { Data } from "../../shared/data.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import type { AppOptions } from "../apps/options.ts";
import { byId, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, ui } from "../core/state.ts";
import { DOCKED, Panel } from "./panel.ts";

const TABS = {
  chat: ["fa-comments", "Chat"],
  combat: ["fa-crosshairs", "Combat"],
  scenes: ["fa-map", "Scenes"],
  actors: ["fa-user", "Actors"],
  items: ["fa-suitcase", "Items"],
  journal: ["fa-book-open", "Journal"],
  compendium: ["fa-book-atlas", "Compendium"],
  settings: ["fa-gears", "Settings"],
};

/** Types: `client/applications/sidebar/sidebar-tab.d.mts`. */
export class AbstractSidebarTab extends Panel {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = { ...DOCKED, tag: "section", classes: ["tab", "sidebar-tab"] };

  override _initializeApplicationOptions(given: Data): AppOptions {
    const options = super._initializeApplicationOptions(given);
    return { ...options, id: this.tabName, classes: [...options.classes, `${this.tabName}-sidebar`] };
  }
  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }
  activate(): void {
    ui.sidebar.changeTab(this.tabName);
  }
}

export class Sidebar {
  readonly tabGroups = { primary: "chat" };
  /** Foundry starts with it collapsed, by one package's notes. */
  expanded = false;
  readonly #apps: Record<string, ApplicationV2> = {};

  async render(): Promise<void> {
    for (const [tab, [glyph, label = ""]] of Object.entries(TABS)) {
      const click = (): void => {
        this.#setExpanded(!this.expanded || this.tabGroups.primary !== tab);
        this.changeTab(tab);
      };
      byId("sidebar-tabs").append(iconButton(`fa-solid ${glyph}`, label, { "data-tab": tab, click }));
      byId("sidebar-content").append(h("section", { id: tab }));
      const Tab = CONFIG.ui[tab];
      if (Tab) Object.assign(ui, { [tab]: (this.#apps[tab] = new Tab()) });
    }
    await Promise.all(Object.values(this.#apps).map((app) => app.render({ force: true })));
    this.changeTab("chat");
  }

  /** Nothing shows that this expands the sidebar in Foundry, so here it does not. */
  changeTab(tab: string, _group = "primary"): void {
    this.tabGroups.primary = tab;
    for (const [name, app] of Object.entries(this.#apps)) {
      app.classList.toggle("active", name === tab);
      byId("sidebar-tabs")
        .querySelector(`[data-tab="${name}"]`)
        ?.setAttribute("aria-pressed", String(name === tab));
    }
    Hooks.callAll("changeSidebarTab", this.#apps[tab]);
  }
  expand(): void {
    this.#setExpanded(true);
  }
  collapse(): void {
    this.#setExpanded(false);
  }
  #setExpanded(expanded: boolean): void {
    if (expanded === this.expanded) return;
    this.expanded = expanded;
    byId("sidebar-content").hidden = !expanded;
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
}
