// What the window puts conditions on: the running battle, or a set-up in the start window.
import { isRenewal, type Placing } from "../../../battle/conditions/placing.ts";
import { underWay } from "../../../battle/opening/opening.ts";
import { layOut } from "../../../battle/setup.ts";
import { attempt } from "../../../battle/state/refused.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { GM } from "../../../battle/view.ts";
import { scriptedDice } from "../../../rules/dice/sources.ts";
import type { Cell } from "../../../rules/flight/cell.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { showRefusal } from "../../platform/relay/this-tab.ts";
import { refusalText, t } from "../../platform/words/words.ts";
import { currentBattle } from "../../session/battle/client.ts";
import { send } from "../../session/battle/send.ts";
import { viewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { selection, updateSelection, type MapPrompt } from "../../surfaces/canvas/selection.ts";
import { conditionsInForce } from "../start/conditions.ts";
import { lineupPositions } from "../start/launch.ts";
import type { Lineup } from "../start/lineup.ts";
import type { OpenSetup } from "../start/slots.ts";

export interface Board {
  /** The battle as the GM sees it, or why there is none. `null` closes the window. */
  view(): Battle | string | null;
  /** Without an id it is a new one. */
  put(placing: Placing, id?: string): Promise<Result<unknown>>;
  remove(id: string): unknown;
  /** Whether its map is being viewed, so that a click there can give a cell. */
  isOnMap(): boolean;
  /** Whether an area's place is a number along the range track. */
  isOnTrack(): boolean;
  /** Where an area around that ship goes. */
  cellOf(ship: ShipId): Cell | undefined;
  /** What the next click on the map answers. */
  prompt: MapPrompt | null;
}

export const battleBoard: Board = {
  view() {
    const view = currentBattle()?.view;
    if (!view || view.ended) return null;
    return view.viewer === GM ? view : t("goals.seeAllFirst");
  },
  put: (placing, id = foundry.utils.randomID()) => send({ type: "setCondition", id, ...placing }),
  remove: (id) => send({ type: "removeCondition", id }),
  isOnMap: () => viewedBattle()?.battle.id === (currentBattle()?.id ?? ""),
  isOnTrack: () => currentBattle()?.view.map.grid === "line",
  cellOf: (ship) => currentBattle()?.view.vessels[ship]?.cell,
  get prompt() {
    return selection().prompt;
  },
  set prompt(prompt) {
    updateSelection({ prompt });
  },
};

function laidOut(lineup: Lineup): Result<Battle> {
  return attempt(() => layOut(underWay(lineupPositions(lineup)), scriptedDice([])).battle);
}

/** A set-up's conditions have no ids of their own, but are in the order of those of its battle. */
export function setupBoard(setup: OpenSetup): Board {
  const battle = (): Battle | undefined => {
    const lineup = setup.lineup();
    const result = lineup && laidOut(lineup);
    return result && !isRefusal(result) ? result : undefined;
  };
  const indexOf = (id: string | undefined): number => battle()?.conditions.findIndex((each) => each.id === id) ?? -1;
  return {
    view() {
      const lineup = setup.lineup();
      const result = lineup && laidOut(lineup);
      return isRefusal(result) ? refusalText(result) : result;
    },
    async put(placing, id) {
      const lineup = setup.lineup();
      if (!lineup) return undefined;
      const [before, at] = [conditionsInForce(lineup), indexOf(id)];
      const conditions = (at < 0 ? [...before, placing] : before.with(at, placing)).filter(
        (each) => each === placing || !isRenewal(each, placing),
      );
      const tried = laidOut({ ...lineup, conditions });
      return isRefusal(tried) ? showRefusal(tried) : setup.choose({ conditions });
    },
    remove(id) {
      const [lineup, at] = [setup.lineup(), indexOf(id)];
      return lineup && setup.choose({ conditions: conditionsInForce(lineup).filter((_, index) => index !== at) });
    },
    isOnMap: () => setup.map.isShown,
    isOnTrack: () => setup.lineup()?.grid === "line",
    // A set-up that has a map keeps its areas there, even while it is to be fought on the track.
    cellOf(ship) {
      const lineup = setup.lineup();
      if (lineup?.grid === "line") return battle()?.vessels[ship]?.cell;
      return lineup?.ships.find(({ id }) => id === ship)?.cell;
    },
    get prompt() {
      return setup.map.prompt;
    },
    set prompt(prompt) {
      setup.map.prompt = prompt;
    },
  };
}
