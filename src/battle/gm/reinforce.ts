import type { Draft } from "../state/draft.ts";
import { vesselOf } from "../state/roster.ts";
import { addShip } from "./ships.ts";

/** The reserves that are expected for this turn come in. The GM brings in the rest by hand. */
export function bringInDue(draft: Draft): void {
  const { battle } = draft;
  for (const ship of battle.order) {
    const { status, arrives } = vesselOf(battle, ship);
    if (status === "reserve" && arrives !== null && arrives <= battle.turn) addShip.run(draft, { ship });
  }
}
