import * as v from "valibot";
import { refuse } from "../../battle/state/refused.ts";
import { personalRating } from "../../rules/character/rating.ts";
import { roll } from "../../rules/dice/dice.ts";
import { meanOver2d } from "../../rules/dice/odds.ts";
import { totalOf, type Modifier } from "../../rules/modifier.ts";
import { isServedByOwnCrew, stationsOf } from "../../rules/ship/crew.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word, type Value } from "../../rules/words.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import { marketFor } from "./market.ts";
import { noteCall } from "./port.ts";
import { edgeFor, EDGES } from "./prices.ts";

export interface Broker {
  readonly name: Value;
  readonly modifiers: readonly Modifier[];
  readonly dm: number;
}

/** The best of the characters at its stations. The ship's own crew haggles with no DM. */
export function brokerOf(ship: Ship): Broker | null {
  const characters = stationsOf(ship).flatMap((station) => {
    const crewman = ship.crew[station];
    const modifiers = crewman ? personalRating(crewman, "broker", "job") : [];
    return crewman ? [{ name: crewman.name, modifiers, dm: totalOf(modifiers, "job") }] : [];
  });
  const hasCrew = stationsOf(ship).some((station) => isServedByOwnCrew(ship, station));
  const crew = hasCrew ? [{ name: word("trade.ownCrew"), modifiers: [], dm: 0 }] : [];
  return [...characters, ...crew].sort((a, b) => b.dm - a.dm)[0] ?? null;
}

/** The worst first. */
export function haggleOdds({ dm }: Broker): { edge: number; chance: number }[] {
  return EDGES.map(({ edge }) => ({ edge, chance: meanOver2d((total) => Number(edgeFor(total + dm) === edge)) }));
}

export const haggle = dealingRule({
  schema: v.object({ ship: REF }),
  authority: anyoneAboard,
  run(draft, { ship }) {
    const { port } = marketFor(draft, ship);
    const world = port.world.name;
    if (port.call.haggled !== null) refuse("trade.haggled", { world });
    const { name, modifiers, dm } = brokerOf(port.books.ship) ?? refuse("trade.noBroker");
    const rolled = roll(draft.dice, 2, dm);
    const edge = edgeFor(rolled.total);
    noteCall(draft, port, { haggled: rolled.total });
    const outcome = edge === 0 ? "pricesStand" : edge > 0 ? "pricesBetter" : "pricesWorse";
    const throws = [{ label: "broker", ...rolled, outcome, values: { percent: Math.abs(edge) } }] as const;
    draft.emit("trade.haggled", { name, ship: draft.nameOf(ship), world }, { modifiers, throws });
  },
});
