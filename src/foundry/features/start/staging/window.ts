import { isRefusal } from "../../../../rules/words.ts";
import { latticeOf } from "../../../documents/scenes/scene-grid.ts";
import { offerGrid, starSeedOf } from "../../../documents/scenes/space-scene.ts";
import { onHook, type Parts } from "../../../platform/casts.ts";
import { templatePath } from "../../../platform/package.ts";
import { asGm } from "../../../platform/relay/as-gm.ts";
import {
  CONTROL_PARTIAL,
  ControlWindow,
  type Button,
  type ControlView,
} from "../../../platform/windows/control-window.ts";
import { refusalText, t } from "../../../platform/words/words.ts";
import { onBattleChanged } from "../../../session/battle/client.ts";
import { newSpaceScene } from "../../map-tools/new-scene.ts";
import { launchLineup, lineupRefusal } from "../launch.ts";
import { currentLineup, isOnTrack, lineupOfScene, type Lineup } from "../lineup.ts";
import { scenarioFrom } from "../scenario-files.ts";
import { START_FOOTER_BUTTONS, START_LISTENERS, START_MAP_BUTTONS, type OpenSetup } from "../slots.ts";
import { AddPage, PARTS, type AddPageView, type Part } from "./add-page.ts";
import { BattlePage, type BattlePageView } from "./battle-page.ts";
import { MapEditor } from "./map-editor.ts";
import type { PageHost } from "./page.ts";
import { saveAndTell, scenarioPage, type ScenarioPageView } from "./scenario-page.ts";
import { Staging } from "./staging.ts";

const PAGES = ["battle", "scenarios"] as const;
const PART_ICONS: Readonly<Record<Part, string>> = {
  world: "fa-globe",
  players: "fa-users",
  opposition: "fa-skull-crossbones",
  bystander: "fa-satellite",
  reinforcement: "fa-clock",
};
/** The changes to documents that can change a set-up. */
const FOLLOWED = [
  "createToken",
  "updateToken",
  "deleteToken",
  "createActor",
  "updateActor",
  "deleteActor",
  "updateScene",
];

interface StartView {
  readonly pages: readonly ControlView[];
  readonly footer: readonly ControlView[];
  readonly problem?: string | null;
  readonly battle?: BattlePageView & { readonly adders: readonly ControlView[]; readonly maps: readonly ControlView[] };
  readonly adding?: AddPageView;
  readonly scenarios?: ScenarioPageView["scenarios"];
}

/** A scene with no ships yet is where the battle is staged, if it is plainly a map of space. */
function offeredLineup(): Lineup {
  const [lineup, scene] = [currentLineup(), game.scenes.viewed];
  if (lineup.scene || !scene) return lineup;
  const empty = lineupOfScene(scene, []);
  return starSeedOf(scene) !== null || empty.planets.length > 0 ? empty : lineup;
}

class StartWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "vb-start",
    classes: ["vb-start"],
    window: { title: "VB.start.title", icon: "fa-solid fa-flag" },
    // Where the tracker will be, so that the map stays in sight.
    position: { width: 490, top: 12, left: 104 },
  };
  static override PARTS: Parts = {
    start: { template: templatePath("start/start"), templates: [CONTROL_PARTIAL] },
  };

  /** `null` while the window is closed. */
  #staging: Staging | null = null;
  #page: (typeof PAGES)[number] | AddPage = "battle";
  #isBusy = false;
  #isFollowing = false;
  /** The set-up is brought into view when more is put into it, and not when the GM only moves things. */
  #framedCount = -1;
  readonly #host: PageHost;
  readonly #editor = new MapEditor(() => this.used());
  readonly #battlePage: BattlePage;

  constructor() {
    super();
    const whyBusy = (): string | null => (this.#isBusy ? t("start.busy") : null);
    this.#host = {
      show: (control) => this.show(control),
      work: (task) => this.#work(task),
      redraw: () => void this.render(),
      get whyBusy() {
        return whyBusy();
      },
    };
    this.#battlePage = new BattlePage(this.#host, this.#editor);
    for (const hook of FOLLOWED) onHook(hook, () => void this.#follow());
    // The world's rules and its named sets are announced with the battles.
    onBattleChanged(() => this.#staging && this.rendered && this.render());
    onHook("canvasReady", () => this.#frame(true));
    onHook("deleteScene", (scene: unknown) => scene === this.#staging?.lineup.scene && void this.close());
  }

  async offer(lineup: Lineup): Promise<void> {
    const staging = new Staging(lineup);
    await staging.refresh();
    this.#staging = staging;
    this.#turnTo(lineup.ships.length > 0 || lineup.scene ? "battle" : "scenarios");
    this.#editor.show(staging);
    await this.render({ force: true });
    this.#frame(true);
  }

  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    this.#turnTo("battle");
    this.#editor.show((this.#staging = null));
    for (const listener of START_LISTENERS.parts) listener.onClose?.();
    return super.close(options);
  }

  /** Whatever a control changes is shown at once. */
  protected override used(): void {
    if (!this.#staging) return;
    void this.render();
    this.#editor.show(this.#staging);
    this.#frame();
    for (const listener of START_LISTENERS.parts) listener.onChange();
  }

  /** The list narrows with each letter, where a field would wait to be left. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.dataset.key === "search" && this.#page instanceof AddPage))
        return;
      this.#page.search = target.value;
      void this.render();
    });
  }

  /** Once for all the documents of one update. */
  async #follow(): Promise<void> {
    if (!this.#staging || this.#isFollowing) return;
    this.#isFollowing = true;
    await Promise.resolve();
    this.#isFollowing = false;
    await this.#staging?.refresh();
    this.used();
  }

  #frame(always = false): void {
    const lineup = this.#staging?.lineup;
    if (!lineup || !this.rendered) return;
    const count = lineup.ships.length + lineup.planets.length + lineup.sides.filter(({ goal }) => goal).length;
    if (always || count > this.#framedCount) this.#editor.frame(this.element);
    this.#framedCount = count;
  }

  #turnTo(page: (typeof PAGES)[number] | AddPage): void {
    if (this.#page instanceof AddPage) this.#page.leave();
    this.#page = page;
  }

  async #work(task: () => Promise<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await asGm(task);
    } finally {
      this.#isBusy = false;
      this.used();
    }
  }

  async #start(staging: Staging): Promise<void> {
    await staging.readyToStart();
    if (!isRefusal(await launchLineup(staging.lineup)))
      await Promise.all([this.close(), ...START_LISTENERS.parts.map((listener) => listener.onStart())]);
  }

  #setup(staging: Staging): OpenSetup {
    return {
      lineup: () => (this.#staging === staging ? staging.lineup : null),
      choose: (change) => staging.chooseBattle(change).finally(() => this.used()),
      map: this.#editor,
    };
  }

  #adders(staging: Staging): Button[] {
    const open = async (part: Part): Promise<void> => {
      const page = new AddPage(this.#host, staging, part, () => this.#turnTo("battle"));
      await page.load();
      this.#turnTo(page);
    };
    const parts = PARTS.filter((part) => !staging.lineup.tutorial && (part !== "world" || !isOnTrack(staging.lineup)));
    return parts.map((part) => ({
      key: `add:${part}`,
      label: t(`start.add.${part}.button`),
      hint: t(`start.add.${part}.title`),
      icon: PART_ICONS[part],
      press: () => this.#work(() => open(part)),
    }));
  }

  /** For a battle that has no scene yet. */
  #mapButtons({ scene }: Lineup): Button[] {
    if (scene) return [];
    const { viewed } = game.scenes;
    const create = async (): Promise<void> => {
      await newSpaceScene();
      const made = game.scenes.viewed;
      if (made && made !== viewed) await this.offer(lineupOfScene(made, []));
    };
    const useViewed = (map: Scene.Implementation): Button => ({
      key: "useScene",
      label: t("start.useScene"),
      hint: map.name,
      press: () => this.#work(() => this.offer(lineupOfScene(map, []))),
    });
    return [
      ...(viewed && latticeOf(viewed) ? [useViewed(viewed)] : []),
      { key: "newScene", label: t("canvas.scene.new.title"), icon: "fa-meteor", press: () => this.#work(create) },
    ];
  }

  #footer(staging: Staging, whyDisabled: string | null): Button[] {
    const page = this.#battlePage;
    return [
      {
        key: "advanced",
        label: t("start.advanced"),
        icon: "fa-sliders",
        pressed: page.showsAdvanced,
        press: () => (page.showsAdvanced = !page.showsAdvanced),
      },
      {
        key: "save",
        label: t("start.save"),
        icon: "fa-floppy-disk",
        whyDisabled,
        press: () => this.#work(() => saveAndTell(scenarioFrom(staging.lineup))),
      },
      ...START_FOOTER_BUTTONS.parts.map((provide) => ({
        ...provide(() => (this.#staging ?? staging).lineup),
        whyDisabled,
      })),
      {
        key: "start",
        label: t("start.start"),
        icon: "fa-play",
        variant: "primary",
        whyDisabled,
        press: () => this.#work(() => this.#start(staging)),
      },
    ];
  }

  protected override async _prepareContext(): Promise<StartView> {
    const [staging, page, { show, whyBusy }] = [this.#staging, this.#page, this.#host];
    const pages = PAGES.map((each) =>
      show({
        key: `page:${each}`,
        label: t(`start.page.${each}`),
        pressed: each === (page instanceof AddPage ? "battle" : page),
        press: () => this.#turnTo(each),
      }),
    );
    if (!staging) return { pages, footer: [] };
    if (page === "scenarios")
      return {
        pages,
        ...scenarioPage(
          this.#host,
          (lineup) => this.offer(lineup),
          () => this.close(),
        ),
      };
    if (page instanceof AddPage) {
      const back = {
        key: "back",
        label: t("start.add.back"),
        icon: "fa-arrow-left",
        press: () => this.#turnTo("battle"),
      };
      return { pages, adding: page.view(), footer: [show(back)] };
    }
    const { lineup } = staging;
    const refused = lineupRefusal(lineup);
    const problem = refused && refusalText(refused);
    const battle = this.#battlePage.view(staging);
    return {
      pages,
      battle: {
        ...battle,
        adders: this.#adders(staging).map(show),
        map: [...battle.map, ...START_MAP_BUTTONS.parts.flatMap((provide) => provide(this.#setup(staging))).map(show)],
        maps: this.#mapButtons(lineup).map(show),
      },
      problem: lineup.ships.length > 0 ? problem : null,
      footer: this.#footer(staging, whyBusy ?? problem).map(show),
    };
  }
}

let startWindow: StartWindow | undefined;

export async function openStartWindow(given?: Lineup): Promise<void> {
  const { scene } = given ?? offeredLineup();
  if (scene) await offerGrid(scene);
  await (startWindow ??= new StartWindow()).offer(given ?? offeredLineup());
}
