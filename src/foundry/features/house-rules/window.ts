// The GM's window for house rules.
import { onHook, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Control,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { fullKey, t } from "../../platform/words/words.ts";
import { onBattleChanged } from "../../session/battle/client.ts";
import { rulesOf } from "../start/launch.ts";
import { START_LISTENERS, type OpenRules } from "../start/slots.ts";
import { SetsPage, type SetsPageView } from "./sets-page.ts";
import { TablesPage, type TablesPageView } from "./tables-page.ts";
import { lastChosenRules } from "./world.ts";

const PAGES = ["tables", "sets"] as const;

type HouseRulesView = {
  readonly pages: readonly ControlView[];
  readonly tables: TablesPageView | false;
  readonly sets: SetsPageView | false;
  /** The rules that are chosen for the next battle bring tables of their own. */
  readonly areOverruled: boolean;
};

class HouseRulesWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-house-rules",
    window: { title: fullKey("houseRules.title"), icon: "fa-solid fa-scroll" },
    position: { width: 760, top: 30 },
  };
  static override PARTS: Parts = {
    main: { template: templatePath("house-rules/window"), templates: [CONTROL_PARTIAL] },
  };

  #page: (typeof PAGES)[number] = "tables";
  readonly #tables = new TablesPage();
  readonly #sets = new SetsPage();

  constructor() {
    super();
    const redraw = (): unknown => this.rendered && this.render();
    onBattleChanged(redraw);
    START_LISTENERS.add(60, { onChange: redraw, onStart: async () => void redraw() });
    for (const hook of ["createItem", "updateItem", "deleteItem"]) onHook(hook, redraw);
  }

  async openFor(setup: OpenRules): Promise<void> {
    this.#sets.setup = setup;
    this.#tables.fireModel = rulesOf(setup.rules()).fireModel;
    await this.render({ force: true });
  }

  protected override used(): void {
    void this.render();
  }

  protected override async _prepareContext(): Promise<HouseRulesView> {
    const show = (control: Control): ControlView => this.show(control);
    return {
      pages: PAGES.map((page) =>
        show({
          key: `page:${page}`,
          label: t(`houseRules.page.${page}`),
          pressed: page === this.#page,
          press: () => (this.#page = page),
        }),
      ),
      tables: this.#page === "tables" && this.#tables.view(show),
      areOverruled: "hitTables" in this.#sets.setup.rules().switches,
      sets: this.#page === "sets" && this.#sets.view(show),
    };
  }
}

let shown: HouseRulesWindow | undefined;

/** `setup` gives the switches that a set is saved with. */
export function openHouseRulesWindow(setup: OpenRules = { rules: lastChosenRules }): Promise<void> {
  return (shown ??= new HouseRulesWindow()).openFor(setup);
}
