// One ship's books and voyage, for anyone aboard.
import { isRefusal } from "../../../rules/words.ts";
import { dateWord } from "../../../voyage/state/calendar.ts";
import { idOf, offHook, onHook, type Parts } from "../../platform/casts.ts";
import { documentHooks } from "../../platform/document-hooks.ts";
import { templatePath } from "../../platform/package.ts";
import { isWriterOnline } from "../../platform/relay/this-tab.ts";
import { CONTROL_PARTIAL, ControlWindow, type ControlView } from "../../platform/windows/control-window.ts";
import { eventText } from "../../platform/words/events.ts";
import { renderTemplate } from "../../platform/words/templates.ts";
import { refusalWithRange } from "../../platform/words/typed-numbers.ts";
import { numberText, t, valueText } from "../../platform/words/words.ts";
import { WORLD_PARTIAL } from "../../platform/words/worlds.ts";
import { shipActorAt } from "../../session/battle/stage.ts";
import { isFighting } from "../../session/battle/stored.ts";
import { lastCardOf, undoCard } from "../../session/cards.ts";
import { campaignNow } from "../../session/dealings/campaign.ts";
import { dealingRefusal } from "../../session/dealings/carry-out.ts";
import { sendDealing } from "../../session/dealings/send.ts";
import { bindDrags } from "./drags.ts";
import type { Page, PageContext, PageId } from "./page.ts";
import { newPages } from "./pages.ts";

const CHANGES = [
  "updateWorldTime",
  "userConnected",
  "vectorBroadside.battleChanged",
  "vectorBroadside.encounterChanged",
  ...documentHooks("Actor", "Item", "Token", "JournalEntry", "Setting", "ChatMessage"),
];
const SETTLE_MS = 30;
const TRAVEL_PAGES: readonly PageId[] = ["port", "market", "map"];

interface VoyageView {
  readonly readouts: readonly { readonly key: string; readonly label: string; readonly text: string }[];
  readonly lacksGm: boolean;
  readonly pages: readonly ControlView[];
  readonly undo: ControlView | null;
  readonly page: string;
  readonly rulesPage: string;
  /** The HTML of the open page. */
  readonly body: string;
}

function readoutsOf({ campaign, books: { ship, ledger, voyage } }: PageContext): VoyageView["readouts"] {
  const filled = (store: "fuel" | "cargo"): string =>
    t("voyage.filled", { held: ship.stores[store], room: ship.capacity[store] });
  return [
    { key: "date", label: t("voyage.readout.date"), text: valueText(dateWord(campaign.time)) },
    ...(campaign.atlas.hexAt(voyage.at)
      ? [{ key: "at", label: t("voyage.readout.at"), text: campaign.atlas.nameAt(voyage.at) }]
      : []),
    { key: "account", label: t("voyage.readout.account"), text: numberText(ledger.account) },
    { key: "fuel", label: t("voyage.readout.fuel"), text: filled("fuel") },
    { key: "hold", label: t("voyage.readout.hold"), text: filled("cargo") },
  ];
}

function undoButton({ books, show }: PageContext): ControlView | null {
  const last = game.user.isGM && lastCardOf(books.ref);
  if (!last) return null;
  const hint = last.card.events.slice(0, 1).map(eventText).join("");
  const press = (): unknown => undoCard(idOf(last.message));
  return show({ key: "undo", label: t("card.undo"), icon: "fa-rotate-left", variant: "quiet", hint, press });
}

class VoyageWindow extends ControlWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["vb-voyage-window"],
    window: { icon: "fa-solid fa-route", resizable: true },
    position: { width: 940, height: 660, top: 20, left: 90 },
  };
  static override PARTS: Parts = { main: { template: templatePath("voyage/window"), templates: [CONTROL_PARTIAL] } };

  readonly #ship: string;
  readonly #pages = newPages();
  #pageId: PageId | undefined;
  #drawn: { readonly page: Page; readonly context: PageContext } | undefined;
  #hooks: (readonly [string, number])[] = [];

  constructor(ship: string) {
    super({ id: `vb-voyage-${ship.replaceAll(".", "-")}` });
    this.#ship = ship;
  }

  override get title(): string {
    return t("voyage.windowTitle", { ship: shipActorAt(this.#ship)?.name ?? "" });
  }

  async openAt(page?: PageId): Promise<void> {
    this.#pageId = page ?? this.#pageId;
    if (this.#hooks.length === 0) {
      const follow = foundry.utils.debounce(() => this.#follow(), SETTLE_MS);
      this.#hooks = CHANGES.map((name) => [name, onHook(name, () => void follow())]);
    }
    await this.render({ force: true });
  }

  #follow(): void {
    if (!this.rendered) return;
    const actor = shipActorAt(this.#ship);
    void (actor?.uuid === this.#ship && !this.#isInTheWay(actor) ? this.render() : this.close());
  }

  /** A battle has just begun, and this page would only hide its map. */
  #isInTheWay(actor: Actor.Implementation): boolean {
    const { page, context } = this.#drawn ?? {};
    return TRAVEL_PAGES.some((id) => id === page?.id) && !context?.books.isFighting && isFighting(actor);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const [name, id] of this.#hooks.splice(0)) offHook(name, id);
  }

  protected override used(): void {
    void this.render();
  }

  #context(): PageContext | null {
    const campaign = campaignNow();
    const [actor, books] = [shipActorAt(this.#ship), campaign.books(this.#ship)];
    if (!actor || !books) return null;
    return {
      actor,
      campaign,
      books,
      show: (control) => this.show(control),
      dealButton: (button, dealing, done) => {
        const refused = button.whyDisabled ? null : dealingRefusal(campaign, dealing);
        const whyDisabled = refused ? refusalWithRange(refused) : (button.whyDisabled ?? null);
        const press = async (): Promise<void> => {
          if (isRefusal(await sendDealing(dealing)) || !done) return;
          done();
          this.#follow();
        };
        return this.show({ ...button, whyDisabled, press });
      },
      turnTo: (page) => void this.openAt(page),
      openFor: openVoyageWindow,
      redraw: () => void this.render(),
    };
  }

  protected override async _prepareContext(): Promise<Partial<VoyageView>> {
    await foundry.applications.handlebars.loadTemplates([
      templatePath("voyage/travel/jump"),
      WORLD_PARTIAL,
      CONTROL_PARTIAL,
    ]);
    const context = this.#context();
    const pages = this.#pages.filter((each) => context && (each.shown?.(context) ?? true));
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    if (!context || !page) return {};
    this.#drawn = { page, context };
    return {
      readouts: readoutsOf(context),
      lacksGm: !isWriterOnline(),
      pages: pages.map(({ id, icon }) =>
        this.show({
          key: `page:${id}`,
          label: t(`voyage.page.${id}`),
          icon,
          pressed: id === page.id,
          press: () => (this.#pageId = id),
        }),
      ),
      undo: page.hidesUndo?.() ? null : undoButton(context),
      page: page.id,
      rulesPage: page.rules,
      body: await renderTemplate(page.template, page.view(context)),
    };
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    bindDrags(this.element, () => shipActorAt(this.#ship));
    this.#drawn?.page.drawn?.(this.element, this.#drawn.context);
  }
}

const windows = new Map<string, VoyageWindow>();

export function openVoyageWindow({ uuid }: Actor.Implementation, page?: PageId): Promise<void> {
  const window = windows.get(uuid) ?? new VoyageWindow(uuid);
  windows.set(uuid, window);
  return window.openAt(page);
}
