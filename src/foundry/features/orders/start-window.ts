import { sum } from "../../../rules/numbers.ts";
import { combatRating } from "../../../rules/orders/combat-rating.ts";
import { shipOf } from "../../documents/ships/ship-of.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { rulesOf } from "../start/launch.ts";
import { sidesInUse, type Lineup } from "../start/lineup.ts";
import { openTraining } from "./training.ts";

/** For the start window: each side's combat rating, and its training in one go. */
export function squadronControls(lineup: Lineup, onTrained: () => unknown): Button[] {
  if (!rulesOf(lineup).sailingOrders) return [];
  const fighting = sidesInUse(lineup).filter(({ bystander }) => !bystander);
  return fighting.map(({ id, name }) => {
    const ships = lineup.ships.filter(({ side }) => side === id).map(({ actor }) => actor);
    const label = t("orders.trainSide", { side: name, rating: sum(ships.map((ship) => combatRating(shipOf(ship)))) });
    return { key: `train:${id}`, label, icon: "fa-graduation-cap", press: () => openTraining(ships, onTrained) };
  });
}
