import type { Draft } from "../state/draft.ts";
import { vesselOf } from "../state/roster.ts";
import { addShip } from "./ships.ts";

/** At the end of a turn, the reserves that are expected for the next come in. The GM brings in the rest by hand. */
export function bringInDue(draft: Draft): void {
  const { battle } = draft;
  for (const ship of battle.order) {
    const { status, arrives } = vesselOf(battle, ship);
    if (status === "reserve" && arrives !== null && arrives <= battle.turn + 1) addShip.run(draft, { ship });
  }
}
