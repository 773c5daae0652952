// The page on which the GM picks a world or a ship to add, or has one designed or proposed.
import { isShip, shipOf } from "../../../documents/ships/ship-of.ts";
import { selectOf, type Control, type ControlView } from "../../../platform/windows/control-window.ts";
import { plural, t } from "../../../platform/words/words.ts";
import type { LineupSide } from "../lineup.ts";
import { addShips, addWorld, type Newcomer } from "./adding.ts";
import type { DesignPanel, DesignView } from "./design-panel.ts";
import type { PageHost } from "./page.ts";
import { SHIP_PARTS } from "./places.ts";
import type { ProposalPanel, ProposalView } from "./proposal-panel.ts";
import { factsOf, isImportedPattern, isPlayersShipIn, rankFor, shelfOf } from "./shelf.ts";
import { arrivalInput } from "./ship-form.ts";
import { sideFor } from "./staged.ts";
import type { Staging } from "./staging.ts";

export const PARTS = ["world", ...SHIP_PARTS] as const;
export type Part = (typeof PARTS)[number];

const SIDE_SORTS = {
  world: "neutral",
  players: "friendly",
  opposition: "hostile",
  bystander: "neutral",
  reinforcement: "friendly",
} as const;
const USUAL_ARRIVAL = 4;
const MOST_LISTED = 60;

export interface AddPageView {
  readonly title: string;
  readonly hint: string;
  readonly options: readonly ControlView[];
  readonly proposal: ProposalView | undefined;
  readonly design: DesignView | undefined;
  readonly search: readonly ControlView[];
  readonly choices: readonly (ControlView & { readonly img: string | null; readonly facts: string })[];
  readonly more: string | false;
}

export class AddPage {
  readonly #host: PageHost;
  readonly #staging: Staging;
  readonly #part: Part;
  readonly #onAdded: () => void;
  #shelf: Actor.Implementation[] = [];
  #side: LineupSide;
  #arrives = USUAL_ARRIVAL;
  #proposal: ProposalPanel | undefined;
  #design: DesignPanel | undefined;
  /** What is typed in the search box. */
  search = "";

  constructor(host: PageHost, staging: Staging, part: Part, onAdded: () => void) {
    this.#host = host;
    this.#staging = staging;
    this.#part = part;
    this.#onAdded = onAdded;
    this.#side = sideFor(staging.lineup, SIDE_SORTS[part]);
  }

  async load(): Promise<void> {
    const part = this.#part;
    const shelf = (await shelfOf(part === "world" ? "planet" : "ship")).filter(
      (actor) => !isImportedPattern(actor) && !isPlayersShipIn(this.#staging.lineup, actor),
    );
    const ranked = shelf.map((actor) => ({
      actor,
      rank: part === "world" ? 0 : rankFor(part, actor),
      tons: isShip(actor) ? shipOf(actor).tons : 0,
    }));
    ranked.sort((a, b) => a.rank - b.rank || a.tons - b.tons || a.actor.name.localeCompare(b.actor.name));
    this.#shelf = ranked.map(({ actor }) => actor);
    if (part !== "opposition") return;
    const { ProposalPanel } = await import("./proposal-panel.ts");
    this.#proposal = new ProposalPanel(this.#host, this.#staging, this.#shelf, (ships) => this.#add(ships));
  }

  /** Stops a proposal that is under way. */
  leave(): void {
    this.#proposal?.cancel();
  }

  #add(ships: readonly Omit<Newcomer, "part" | "side">[]): Promise<void> {
    const [part, side] = [this.#part, this.#side];
    const late = part === "reinforcement" && { arrives: this.#arrives };
    return this.#host.work(async () => {
      if (part !== "world")
        await addShips(
          this.#staging,
          ships.map((ship) => ({ ...ship, part, side, choices: { ...ship.choices, ...late } })),
        );
      else for (const { source } of ships) await addWorld(this.#staging, source);
      this.#onAdded();
    });
  }

  #options(): Control[] {
    if (this.#part !== "reinforcement") return [];
    const sides = this.#staging.lineup.sides.filter(({ bystander }) => !bystander);
    const sideAt = (id: string): LineupSide => sides.find((side) => side.id === id) ?? this.#side;
    return [
      selectOf(
        { key: "joins", label: t("start.add.joins"), value: this.#side.id, change: (id) => (this.#side = sideAt(id)) },
        sides.map(({ id }) => id),
        (id) => sideAt(id).name,
      ),
      arrivalInput("arrives", this.#arrives, (turn) => (this.#arrives = turn)),
    ];
  }

  async #toggleDesign(): Promise<void> {
    const { DesignPanel } = await import("./design-panel.ts");
    this.#design = this.#design ? undefined : new DesignPanel(this.#host, (ship) => this.#add([ship]));
    this.#host.redraw();
  }

  #searchControls(): Control[] {
    if (this.#part === "world") return [];
    return [
      {
        key: "search",
        type: "text",
        label: t("start.add.search"),
        value: this.search,
        change: (text) => (this.search = text),
      },
      {
        key: "design",
        label: t("start.design.title"),
        icon: "fa-compass-drafting",
        pressed: this.#design !== undefined,
        press: () => this.#toggleDesign(),
      },
    ];
  }

  view(): AddPageView {
    const { show, whyBusy: whyDisabled } = this.#host;
    const wanted = this.search.trim().toLowerCase();
    const found = this.#shelf.filter(({ name }) => name.toLowerCase().includes(wanted));
    return {
      title: t(`start.add.${this.#part}.title`),
      hint: t(`start.add.${this.#part}.hint`),
      options: this.#options().map(show),
      proposal: this.#proposal?.view(),
      design: this.#design?.view(),
      search: this.#searchControls().map(show),
      choices: found.slice(0, MOST_LISTED).map((source) => ({
        ...show({ key: `pick:${source.uuid}`, label: source.name, whyDisabled, press: () => this.#add([{ source }]) }),
        img: source.img,
        facts: factsOf(source),
      })),
      more: found.length > MOST_LISTED && plural("start.add.more", found.length - MOST_LISTED),
    };
  }
}
