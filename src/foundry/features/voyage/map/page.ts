// The Star map page. What is chosen and in view is this user's own; only a course that is set is shared.
import { isRefusal, type Result } from "../../../../rules/words.ts";
import type { Atlas } from "../../../../rules/worlds/atlas.ts";
import type { Hex } from "../../../../rules/worlds/hex.ts";
import { worldsMatching } from "../../../../rules/worlds/search.ts";
import type { Address } from "../../../../rules/worlds/world.ts";
import type { Voyage } from "../../../../voyage/state/voyage.ts";
import { findRoute, plottedLegs, reachNow, type Leg } from "../../../../voyage/travel/find-route.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { t } from "../../../platform/words/words.ts";
import { worldText } from "../../../platform/words/worlds.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { Page, PageContext } from "../page.ts";
import { jumpPanel } from "../travel/jump-panel.ts";
import { Chart } from "./chart.ts";
import { chosenView, courseAlong } from "./chosen.ts";
import { Editor } from "./editor.ts";
import { listenOnChart, ZOOM_STEP } from "./input.ts";

const MATCHES_SHOWN = 6;

export class MapPage implements Page {
  readonly id = "map";
  readonly icon = "fa-map";
  readonly template = "voyage/map/page";
  readonly rules = "worlds";

  readonly #chart = new Chart();
  readonly #editor = new Editor();
  readonly #resizes = new ResizeObserver(() => this.#measure());
  #host: HTMLElement | undefined;
  #context: PageContext | undefined;
  #picked: Address = "";
  #query = "";
  #isEditing = false;
  #route: { readonly atlas: Atlas; readonly key: string; readonly found: Result<Leg[]> } | undefined;
  /** As of the last drawing, so that the view can follow a ship that has moved and show a sector that is new. */
  #seen: { readonly ship: Address; readonly sectors: ReadonlySet<string> } | undefined;

  /** Until the user picks a hex, it is the end of the course, or else where the ship is. */
  #chosen({ campaign: { atlas }, books: { voyage } }: PageContext): Address {
    return [this.#picked, voyage.route.at(-1) ?? "", voyage.at].find((address) => atlas.hexAt(address)) ?? "";
  }

  /** The window redraws for any change in the world, and few of those change a route. */
  #routeTo(context: PageContext): Result<Leg[]> {
    const [{ atlas }, { books }, goal] = [context.campaign, context, this.#chosen(context)];
    const plotted = plottedLegs(atlas, books);
    const [first] = plotted;
    if (first && plotted.at(-1)?.to === goal && first.parsecs <= reachNow(atlas, books).drive) return plotted;
    const key = JSON.stringify([goal, books.voyage, books.ship]);
    if (this.#route?.atlas !== atlas || this.#route.key !== key)
      this.#route = { atlas, key, found: findRoute(atlas, books, goal) };
    return this.#route.found;
  }

  #matches({ campaign, books }: PageContext): Address[] {
    return worldsMatching(campaign.atlas, this.#query, books.voyage.at).slice(0, MATCHES_SHOWN);
  }

  #tools(context: PageContext): ControlView[] {
    const { campaign, books, show } = context;
    const tool = (
      key: "zoomIn" | "zoomOut" | "all" | "ship",
      icon: string,
      press: () => void,
      whyDisabled: string | null = null,
    ): ControlView =>
      show({ key: `map:${key}`, label: t(`starMap.tool.${key}`), icon, bare: true, repeats: true, whyDisabled, press });
    const edit = { key: "map:edit", label: t("starMap.edit"), icon: "fa-pen", pressed: this.#isEditing };
    const isLost = !campaign.atlas.hexAt(books.voyage.at);
    return [
      tool("zoomIn", "fa-plus", () => this.#chart.zoom(ZOOM_STEP)),
      tool("zoomOut", "fa-minus", () => this.#chart.zoom(1 / ZOOM_STEP)),
      tool("all", "fa-expand", () => this.#chart.fit(campaign.atlas.sectors)),
      tool(
        "ship",
        "fa-location-crosshairs",
        () => this.#goTo(books.voyage.at),
        isLost ? this.#unplacedText(context) : null,
      ),
      ...(game.user.isGM ? [show({ ...edit, press: () => (this.#isEditing = !this.#isEditing) })] : []),
    ];
  }

  #unplacedText({ books }: PageContext): string {
    const ship = books.ship.name;
    return game.user.isGM ? t("starMap.placeFirst", { ship }) : t("refusal.voyage.notPlaced", { ship });
  }

  /** A pick is done with once the ship has gone there, or a course to it has been set. */
  #dropSettledPick({ at, route }: Voyage): void {
    const before = this.#context?.books.voyage;
    const isNow = (now?: Address, was?: Address): boolean => now === this.#picked && now !== was;
    if (isNow(at, before?.at) || isNow(route.at(-1), before?.route.at(-1))) this.#picked = "";
  }

  hidesUndo(): boolean {
    return this.#isEditing;
  }

  view(context: PageContext): object {
    const { campaign, books, show } = context;
    const { atlas } = campaign;
    this.#dropSettledPick(books.voyage);
    const isEditing = this.#isEditing && game.user.isGM;
    if (atlas.sectors.length === 0) return { isEmpty: true, sources: game.user.isGM && this.#editor.sources(context) };
    const [chosen, isPlaced] = [this.#chosen(context), atlas.hexAt(books.voyage.at) !== null];
    const world = atlas.worldAt(chosen);
    const matches = this.#matches(context).map((address) =>
      show({
        key: `map:match:${address}`,
        label: atlas.nameAt(address),
        figure: address.slice(-4),
        press: () => this.#goTo(address),
      }),
    );
    return {
      query: this.#query,
      matches,
      noMatch: this.#query.trim() !== "" && matches.length === 0,
      tools: this.#tools(context),
      reach: isPlaced && reachNow(atlas, books),
      unplaced: !isPlaced && (game.user.isGM || !chosen) && this.#unplacedText(context),
      chosen: chosen && chosenView(context, chosen, this.#routeTo(context)),
      world: world && worldText(world),
      editor: isEditing && this.#editor.view(context, chosen),
      sources: isEditing && this.#editor.sources(context),
      jump: !isEditing && jumpPanel(context),
      // The side has room for one panel, so the one that is wanted next comes first.
      isBrowsing: chosen === this.#picked,
    };
  }

  drawn(element: HTMLElement, context: PageContext): void {
    this.#context = context;
    const host = element.querySelector<HTMLElement>(".vb-chart");
    if (!host) return;
    // A render empties the host, since the template has nothing in it.
    host.append(this.#chart.element);
    if (host !== this.#host) this.#attach(host, element);
    const [{ atlas }, { books }, route] = [context.campaign, context, this.#routeTo(context)];
    this.#follow(atlas, books.voyage.at);
    this.#chart.show(atlas, {
      ship: books.voyage.at,
      reach: reachNow(atlas, books),
      course: plottedLegs(atlas, books),
      route: isRefusal(route) || this.#isEditing ? [] : route,
      chosen: this.#chosen(context),
    });
  }

  #follow(atlas: Atlas, ship: Address): void {
    const [seen, hex] = [this.#seen, atlas.hexAt(ship)];
    const added = atlas.sectors.filter(({ id }) => !seen?.sectors.has(id));
    this.#seen = { ship, sectors: new Set(atlas.sectors.map(({ id }) => id)) };
    if (hex && !atlas.hexAt(seen?.ship ?? "")) this.#chart.center(hex);
    else if (added.length > 0) this.#chart.fit(added);
    else if (hex && ship !== seen?.ship) this.#chart.reveal(hex);
  }

  #measure(): void {
    if (this.#host?.offsetWidth) this.#chart.resize(this.#host.offsetWidth, this.#host.offsetHeight);
  }

  #attach(host: HTMLElement, element: HTMLElement): void {
    this.#host = host;
    this.#resizes.disconnect();
    this.#resizes.observe(host);
    this.#measure();
    listenOnChart(host, this.#chart, {
      choose: (hex) => this.#pick(hex),
      step: (by) => this.#step(by),
      home: () => this.#goTo(this.#context?.books.voyage.at ?? ""),
      confirm: () => this.#setCourse(),
    });
    const search = element.querySelector<HTMLInputElement>(".vb-map-search input");
    search?.addEventListener("input", () => {
      this.#query = search.value;
      this.#context?.redraw();
    });
    search?.addEventListener("keydown", ({ key }) => {
      const [best] = key === "Enter" && this.#context ? this.#matches(this.#context) : [];
      if (best) this.#goTo(best);
    });
  }

  #pick(hex: Hex): void {
    const address = this.#context?.campaign.atlas.addressAt(hex);
    if (!address) return;
    this.#picked = address;
    this.#host?.closest(".vb-map")?.querySelector(".vb-map-side")?.scrollTo(0, 0);
    this.#context?.redraw();
  }

  #step(by: Hex): void {
    if (!this.#context) return;
    const { atlas } = this.#context.campaign;
    const from = atlas.hexAt(this.#chosen(this.#context));
    const to = from ? { column: from.column + by.column, row: from.row + by.row } : this.#chart.middleHex;
    if (!atlas.addressAt(to)) return;
    this.#chart.reveal(to);
    this.#pick(to);
  }

  #goTo(address: Address): void {
    const hex = this.#context?.campaign.atlas.hexAt(address);
    if (!hex) return;
    const search = this.#host?.closest(".vb-map")?.querySelector<HTMLInputElement>(".vb-map-search input");
    this.#query = "";
    if (search) search.value = "";
    this.#host?.focus();
    this.#chart.center(hex);
    this.#pick(hex);
  }

  #setCourse(): void {
    const route = this.#context && this.#routeTo(this.#context);
    if (this.#context && route && !isRefusal(route)) void sendDealing(courseAlong(this.#context, route));
  }
}
