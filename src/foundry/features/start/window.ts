import type { Scenario } from "../../../battle/scenario/format.ts";
import { isRefusal } from "../../../rules/words.ts";
import { offerGrid } from "../../documents/scenes/space-scene.ts";
import type { Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { asGm, playersAtTable } from "../../platform/relay/as-gm.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Control,
  type ControlView,
} from "../../platform/windows/control-window.ts";
import { notify, plural, refusalText, t } from "../../platform/words/words.ts";
import { createScenario } from "./create-scenario.ts";
import { advancedControls, mapControls, presetControls, shipControls, sideControls } from "./form.ts";
import { launchLineup, lineupRefusal, rulesOf } from "./launch.ts";
import { currentLineup, sidesInUse, type Lineup } from "./lineup.ts";
import {
  allScenarios,
  checkedScenario,
  deleteScenario,
  parseFile,
  saveScenario,
  scenarioFile,
  scenarioFrom,
} from "./saved-scenarios.ts";
import { START_FOOTER_BUTTONS, START_LISTENERS, START_SIDE_BUTTONS } from "./slots.ts";

const PAGES = ["battle", "scenarios"] as const;

interface BattlePageView {
  readonly presets: readonly ControlView[];
  readonly presetHint: string;
  readonly ships: readonly { name: string; img: string | null; controls: readonly ControlView[] }[];
  readonly sides: readonly (readonly ControlView[])[];
  readonly map: readonly ControlView[];
  readonly squadrons: readonly ControlView[];
  readonly mapHint: string | false;
  readonly advanced: readonly ControlView[] | false;
  readonly problem: string | null;
  readonly footer: readonly ControlView[];
}

interface ScenarioPageView {
  readonly scenarios: readonly { name: string; description: string; facts: string; controls: readonly ControlView[] }[];
  readonly footer: readonly ControlView[];
}

type StartView = { readonly pages: readonly ControlView[] } & (BattlePageView | ScenarioPageView);

export class StartWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-start",
    classes: ["vb-start"],
    window: { title: "VB.start.title", icon: "fa-solid fa-flag" },
    position: { width: 654, top: 50, left: 410 },
  };
  static override PARTS: Parts = {
    start: { template: templatePath("start/start"), templates: [CONTROL_PARTIAL] },
  };

  #lineup = currentLineup();
  #page: (typeof PAGES)[number] = "battle";
  #showsAdvanced = false;
  #isBusy = false;

  async offer(lineup: Lineup): Promise<void> {
    this.#lineup = lineup;
    this.#page = lineup.ships.length > 0 ? "battle" : "scenarios";
    await this.render({ force: true });
  }

  /** Whatever a control changes is shown at once. */
  protected override used(): void {
    void this.render();
    for (const listener of START_LISTENERS.parts) listener.onChange();
  }

  async #work(task: () => Promise<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await asGm(task);
    } finally {
      this.#isBusy = false;
      void this.render();
    }
  }

  async #start(): Promise<void> {
    if (!isRefusal(await launchLineup(this.#lineup)))
      await Promise.all([this.close(), ...START_LISTENERS.parts.map((listener) => listener.onStart())]);
  }

  async #save(file: unknown): Promise<void> {
    const { name } = await saveScenario(file);
    notify("info", t("start.saved", { name }));
  }

  #battlePage(): BattlePageView {
    const lineup = this.#lineup;
    const all = (controls: readonly Control[]): ControlView[] => controls.map((control) => this.show(control));
    const refused = lineupRefusal(lineup);
    const whyDisabled = this.#isBusy ? t("start.busy") : refused && refusalText(refused);
    const toggleAdvanced = (): unknown => (this.#showsAdvanced = !this.#showsAdvanced);
    return {
      presets: all(presetControls(lineup)),
      presetHint: t(`preset.${lineup.preset}.hint`),
      ships: lineup.ships.map((ship) => ({
        name: ship.name,
        img: ship.actor.img,
        controls: all(shipControls(lineup, ship)),
      })),
      sides: sidesInUse(lineup).map((side) => all(sideControls(lineup, side))),
      map: all(mapControls(lineup)),
      squadrons: all(START_SIDE_BUTTONS.parts.flatMap((provide) => provide(lineup, () => this.render()))),
      mapHint: lineup.grid === "line" && t("start.onTrack"),
      advanced:
        this.#showsAdvanced &&
        all([
          ...advancedControls(lineup),
          {
            key: "name",
            type: "text",
            label: t("start.name"),
            value: lineup.name,
            change: (name) => (lineup.name = name.trim() || lineup.name),
          },
        ]),
      problem: refused && refusalText(refused),
      footer: all([
        {
          key: "advanced",
          label: t("start.advanced"),
          icon: "fa-sliders",
          pressed: this.#showsAdvanced,
          press: toggleAdvanced,
        },
        {
          key: "save",
          label: t("start.save"),
          icon: "fa-floppy-disk",
          whyDisabled,
          press: () => this.#work(() => this.#save(scenarioFrom(lineup))),
        },
        ...START_FOOTER_BUTTONS.parts.map((provide) => ({ ...provide(lineup), whyDisabled })),
        {
          key: "start",
          label: t("start.start"),
          icon: "fa-play",
          variant: "primary",
          whyDisabled,
          press: () => this.#work(() => this.#start()),
        },
      ]),
    };
  }

  #scenarioControls(id: string, { name }: Scenario, isSaved: boolean): Control[] {
    const setUp = async (): Promise<void> =>
      this.offer(await createScenario(checkedScenario(scenarioFile(id)), playersAtTable()));
    const download = (): void =>
      foundry.utils.saveDataToFile(JSON.stringify(scenarioFile(id), null, 2), "application/json", `${name}.json`);
    const remove = async (): Promise<void> => {
      if (await confirmed("start.delete", t("start.deleteQuestion", { name }))) await deleteScenario(id);
    };
    const quiet = { bare: true, variant: "quiet" } as const;
    return [
      ...(isSaved
        ? [
            {
              key: `delete:${id}`,
              label: t("start.delete"),
              icon: "fa-trash",
              ...quiet,
              press: () => this.#work(remove),
            },
          ]
        : []),
      { key: `export:${id}`, label: t("start.export"), icon: "fa-file-export", ...quiet, press: download },
      {
        key: `setUp:${id}`,
        label: t("start.setUp"),
        whyDisabled: this.#isBusy ? t("start.busy") : null,
        press: () => this.#work(setUp),
      },
    ];
  }

  #scenarioPage(): ScenarioPageView {
    const pickFile = (): void => {
      const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
      input.addEventListener("change", () => {
        const file = input.files?.[0];
        if (file) void this.#work(async () => this.#save(await parseFile(file)));
      });
      input.click();
    };
    return {
      scenarios: allScenarios().map(({ id, scenario, isSaved }) => ({
        name: scenario.name,
        description: scenario.description,
        facts: plural("start.facts", scenario.ships.length, {
          preset: t(`preset.${scenario.preset}.name`),
          fire: t(`fireModel.${rulesOf(scenario).fireModel}.name`),
        }),
        controls: this.#scenarioControls(id, scenario, isSaved).map((control) => this.show(control)),
      })),
      footer: [this.show({ key: "import", label: t("start.import"), icon: "fa-file-import", press: pickFile })],
    };
  }

  protected override async _prepareContext(): Promise<StartView> {
    const pages = PAGES.map((page) =>
      this.show({
        key: `page:${page}`,
        label: t(`start.page.${page}`),
        pressed: this.#page === page,
        press: () => (this.#page = page),
      }),
    );
    return { pages, ...(this.#page === "battle" ? this.#battlePage() : this.#scenarioPage()) };
  }
}

let startWindow: StartWindow | undefined;

/** Left to itself it takes the selected tokens, and offers a grid to a scene that has none. */
export async function openStart(given?: Lineup): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("refusal.gmOnly"));
  const { scene } = given ?? currentLineup();
  if (scene) await offerGrid(scene);
  await (startWindow ??= new StartWindow()).offer(given ?? currentLineup());
}
