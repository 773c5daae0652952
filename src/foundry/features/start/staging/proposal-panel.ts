// Proposes opposition of a kind and a difficulty, and places it.
import { orRefuse, refuse } from "../../../../battle/state/refused.ts";
import { renamedShips } from "../../../../battle/setup.ts";
import { scenarioId } from "../../../../battle/scenario/setup.ts";
import { catalogEntry } from "../../../../exchange/catalog.ts";
import { catalogShipData } from "../../../../exchange/foundry-data/catalog-documents.ts";
import {
  DIFFICULTIES,
  KINDS,
  MOST_BATTLES,
  proposal,
  type Difficulty,
  type Kind,
  type OppositionRequest,
  type Proposal,
  type Source,
} from "../../../../opposition/propose.ts";
import { shipOf } from "../../../documents/ships/ship-of.ts";
import { asGm } from "../../../platform/relay/as-gm.ts";
import { inSlices } from "../../../platform/slices.ts";
import type { Button, ControlView } from "../../../platform/windows/control-window.ts";
import { percent, plural, t, valueText } from "../../../platform/words/words.ts";
import { isPlayersShip } from "../../../session/battle/access.ts";
import { lineupPositions } from "../launch.ts";
import { isOnTrack } from "../lineup.ts";
import type { Newcomer } from "./adding.ts";
import { designData, newSeed, type OfferedShip } from "./design-panel.ts";
import type { ActorSource } from "./documents.ts";
import type { PageHost } from "./page.ts";
import { isDamaged, isStock, shipFacts } from "./shelf.ts";
import { partyOf, sideFor } from "./staged.ts";
import type { Staging } from "./staging.ts";

const REDRAW_MS = 250;

export interface ProposalView {
  readonly kinds: readonly ControlView[];
  readonly difficulties: readonly ControlView[];
  readonly progress: {
    readonly text: string;
    readonly done: number;
    readonly most: number;
    readonly fill: number;
  } | null;
  readonly ships: readonly OfferedShip[];
  readonly verdict: string | null;
  readonly problem: string | false;
  readonly buttons: readonly ControlView[];
}

type Placer = (ships: readonly Omit<Newcomer, "part" | "side">[]) => Promise<void>;

export class ProposalPanel {
  readonly #host: PageHost;
  readonly #staging: Staging;
  readonly #shelf: readonly Actor.Implementation[];
  readonly #place: Placer;
  #kind: Kind = "pirates";
  #difficulty: Difficulty = "fair";
  #run: { readonly stop: AbortController; battles: number } | null = null;
  /** With the set-up that it was measured against. */
  #found: { readonly proposal: Proposal; readonly against: string } | null = null;

  constructor(host: PageHost, staging: Staging, shelf: readonly Actor.Implementation[], place: Placer) {
    this.#host = host;
    this.#staging = staging;
    this.#shelf = shelf;
    this.#place = place;
  }

  cancel(): void {
    this.#run?.stop.abort();
    this.#run = this.#found = null;
  }

  #setupKey(): string {
    return JSON.stringify(lineupPositions(this.#staging.lineup));
  }

  /** The system's own ships are in the catalog already, and one that is damaged or in use is no pattern for others. */
  #request(): OppositionRequest {
    const { lineup, board } = this.#staging;
    const positions = lineupPositions(lineup);
    const ids = positions.ships.map(({ id }) => id);
    const { id, name, team } = sideFor(lineup, "hostile");
    const isFree = (actor: Actor.Implementation): boolean =>
      !isStock(actor) &&
      !isDamaged(actor) &&
      (!!actor.pack || !isPlayersShip(actor)) &&
      !lineup.ships.some((ship) => ship.actor === actor && ship.side);
    return {
      // Under the ids that a forecast gives them.
      setup: renamedShips(positions, (ship) => scenarioId(ids.indexOf(ship))),
      ...{ kind: this.#kind, difficulty: this.#difficulty, seed: newSeed(), side: { id, name, team } },
      party: partyOf(lineup)?.id ?? refuse("noParty"),
      candidates: this.#shelf.filter(isFree).map((actor) => ({ key: actor.uuid, sheet: shipOf(actor) })),
      // On the range track the enemy stands at the opening range.
      canPlace: (cell) => (isOnTrack(lineup) ? Math.abs(cell.x) > 0 : board.holds(cell)),
    };
  }

  async #propose(): Promise<void> {
    this.cancel();
    const run = (this.#run = { stop: new AbortController(), battles: 0 });
    let drawn = 0;
    const onPause = ({ battles }: { battles: number }): void => {
      run.battles = battles;
      if (performance.now() - drawn < REDRAW_MS) return;
      drawn = performance.now();
      this.#host.redraw();
    };
    try {
      const [request, against] = [this.#request(), this.#setupKey()];
      const found = await inSlices((pauses) => proposal(request, pauses), run.stop.signal, onPause);
      if (found) this.#found = { proposal: orRefuse(found), against };
    } finally {
      if (this.#run === run) this.#run = null;
      this.#host.redraw();
    }
  }

  #sourceOf(source: Source): ActorSource {
    if (source.from === "design") return designData(source.design);
    if (source.from === "candidate") return this.#shelf.find(({ uuid }) => uuid === source.key) ?? refuse("noSuchShip");
    const { name } = catalogEntry(source.slug);
    return this.#shelf.find((actor) => isStock(actor) && actor.name === name) ?? catalogShipData(source.slug);
  }

  /** Everything is as it was forecast, so they bring no craft. */
  async #placeAll({ ships, setup }: Proposal): Promise<void> {
    const sources = new Map(ships.map(({ source }) => [source, this.#sourceOf(source)]));
    const onTrack = isOnTrack(this.#staging.lineup);
    const [first] = ships;
    if (onTrack && first && this.#staging.lineup.range !== null)
      await this.#staging.chooseBattle({ range: Math.abs(first.cell.x) });
    await this.#place(
      ships.map(({ id, source, sheet, crew, cell, opening, stance }) => ({
        source: sources.get(source) ?? this.#sourceOf(source),
        ...{ name: sheet.name, system: { ...crew }, ...(!onTrack && { cell }) },
        choices: {
          course: opening,
          stance,
          takesCraft: false,
          morale: setup.ships.find((ship) => ship.id === id)?.morale ?? "off",
        },
      })),
    );
  }

  #buttons(): Button[] {
    if (this.#run)
      return [{ key: "propose", label: t("forecast.cancel"), icon: "fa-stop", press: () => this.cancel() }];
    const found = this.#found?.proposal;
    const propose = { key: "propose", icon: "fa-dice", press: () => asGm(() => this.#propose()) };
    if (!found) return [{ ...propose, label: t("start.propose.propose"), variant: "primary" }];
    return [
      { ...propose, label: t("start.propose.another") },
      {
        key: "placeProposal",
        label: t("start.propose.place"),
        variant: "primary",
        whyDisabled: this.#host.whyBusy,
        press: () => this.#placeAll(found),
      },
    ];
  }

  #problem(): string | false {
    if (!this.#found) return false;
    if (this.#found.against !== this.#setupKey()) return t("start.propose.stale");
    return !this.#found.proposal.fits && t("start.propose.nearest");
  }

  view(): ProposalView {
    const { show } = this.#host;
    const [run, found] = [this.#run, this.#found?.proposal];
    const choice = (key: string, label: string, pressed: boolean, choose: () => unknown): ControlView =>
      show({ key, label, pressed, press: () => pressed || [this.cancel(), choose()] });
    return {
      kinds: KINDS.map((kind) =>
        choice(`kind:${kind}`, t(`opposition.kind.${kind}`), kind === this.#kind, () => (this.#kind = kind)),
      ),
      difficulties: DIFFICULTIES.map((level) =>
        choice(
          `difficulty:${level}`,
          t(`opposition.difficulty.${level}`),
          level === this.#difficulty,
          () => (this.#difficulty = level),
        ),
      ),
      progress: run && {
        text: plural("start.propose.running", run.battles),
        done: run.battles,
        most: MOST_BATTLES,
        fill: (run.battles / MOST_BATTLES) * 100,
      },
      ships: (found?.ships ?? []).map(({ source, sheet, tactics }) => ({
        name: sheet.name,
        img: this.#sourceOf(source).img,
        facts: `${shipFacts(sheet)} · ${t("start.propose.crew", { skill: sheet.crewSkill })}`,
        tactics: valueText(tactics),
      })),
      verdict: found
        ? t("start.propose.chance", {
            side: partyOf(this.#staging.lineup)?.name ?? "",
            chance: percent(found.chance),
            battles: found.forecast.battles,
          })
        : null,
      problem: this.#problem(),
      buttons: this.#buttons().map(show),
    };
  }
}
