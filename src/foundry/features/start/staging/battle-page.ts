// The start window's first page: the rules, the ships and the sides.
import type { Control, ControlView } from "../../../platform/windows/control-window.ts";
import { plural, t } from "../../../platform/words/words.ts";
import { carrierOf } from "../launch.ts";
import { isOnTrack, sidesInUse, type LineupShip } from "../lineup.ts";
import { START_SIDE_BUTTONS } from "../slots.ts";
import {
  advancedControls,
  allyControls,
  mapControls,
  namedRulesControls,
  npcControls,
  presetControls,
  rulesHint,
  sideControls,
} from "./form.ts";
import { goalControls, type JumpPointPlacer } from "./goal-form.ts";
import type { PageHost } from "./page.ts";
import { shipControls, shipDetails, shipExtras } from "./ship-form.ts";
import type { Staging } from "./staging.ts";

type Row = readonly ControlView[];

interface ShipView {
  readonly name: string;
  readonly img: string | null;
  readonly controls: Row;
  readonly extras: Row;
  /** Of the craft that a scenario has put aboard. */
  readonly note: string | false;
  readonly details: Row;
}

export interface BattlePageView {
  readonly presets: Row;
  readonly namedRules: Row;
  readonly presetHint: string;
  readonly advanced: Row;
  readonly npcs: Row;
  readonly ships: readonly ShipView[];
  readonly squadrons: Row;
  readonly sides: readonly { readonly controls: Row; readonly aims: Row; readonly figures: Row }[];
  readonly map: Row;
  readonly mapHint: string | false;
}

export class BattlePage {
  readonly #host: PageHost;
  readonly #placer: JumpPointPlacer;
  #opened: string | null = null;
  showsAdvanced = false;

  constructor(host: PageHost, placer: JumpPointPlacer) {
    this.#host = host;
    this.#placer = placer;
  }

  #shipView(staging: Staging, ship: LineupShip): ShipView {
    const { show } = this.#host;
    const { id, name, actor } = ship;
    const isOpen = this.#opened === id;
    const given = staging.lineup.ships.filter((each) => each.aboard && carrierOf(staging.lineup, each) === ship).length;
    const more: Control = {
      key: `more:${id}`,
      label: t("start.moreOf", { ship: name }),
      icon: "fa-ellipsis",
      bare: true,
      pressed: isOpen,
      press: () => (this.#opened = isOpen ? null : id),
    };
    return {
      name,
      img: actor.img,
      controls: [...shipControls(staging, ship), more].map(show),
      extras: shipExtras(staging, ship).map(show),
      note: given > 0 && plural("start.craftAboard", given),
      details: isOpen ? shipDetails(staging, ship).map(show) : [],
    };
  }

  view(staging: Staging): BattlePageView {
    const { show, redraw } = this.#host;
    const { lineup } = staging;
    const hint = this.#placer.placing === null ? "start.onMap" : "start.goal.placing";
    return {
      presets: presetControls(staging).map(show),
      namedRules: namedRulesControls(staging).map(show),
      presetHint: rulesHint(staging),
      advanced: this.showsAdvanced ? advancedControls(staging).map(show) : [],
      npcs: npcControls(staging).map(show),
      ships: lineup.ships
        .filter((ship) => !carrierOf(lineup, ship) && !(ship.aboard && !ship.side))
        .map((ship) => this.#shipView(staging, ship)),
      squadrons: START_SIDE_BUTTONS.parts.flatMap((provide) => provide(lineup, redraw)).map(show),
      sides: sidesInUse(lineup).map((side) => {
        const [aim, ...figures] = goalControls(staging, side, this.#placer);
        const aims = lineup.tutorial ? [] : [aim, ...allyControls(staging, side)];
        return { controls: sideControls(staging, side).map(show), aims: aims.map(show), figures: figures.map(show) };
      }),
      map: mapControls(staging).map(show),
      mapHint: lineup.grid === "line" ? t("start.onTrack") : !isOnTrack(lineup) && t(hint),
    };
  }
}
