import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import type { Station } from "../../rules/ship/crew.ts";
import { atStation, commandRule, GM_ONLY, ID, STATION } from "../state/command.ts";
import { isBoarding } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { isUp } from "../state/go.ts";
import { refuse } from "../state/refused.ts";
import { nameOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { answer } from "./decide.ts";
import { waitsOf } from "./waiting.ts";

function awaitedStations(battle: Battle, ship: ShipId): Station[] {
  return isUp(battle, ship) ? [...new Set(waitsOf(battle, ship).map(({ station }) => station))] : [];
}

function markPassed(draft: Draft, ship: ShipId, stations: readonly Station[]): void {
  if (stations.length > 0) draft.vessel(ship, { passed: [...vesselOf(draft.battle, ship).passed, ...stations] });
}

/** Stations give up their choice in this phase; with none named, all that the ship has awaited. */
export const pass = commandRule({
  schema: v.object({
    ship: ID,
    stations: v.optional(v.pipe(v.array(STATION), v.nonEmpty(), v.maxLength(LIMITS.mountsPerShip))),
  }),
  authority: (battle, { ship, stations }) => atStation(ship, ...(stations ?? awaitedStations(battle, ship))),
  run(draft, { ship, stations }) {
    const name = nameOf(draft.battle, ship);
    const passing = awaitedStations(draft.battle, ship).filter((station) => stations?.includes(station) ?? true);
    if (passing.length === 0) refuse("nothingToPass", { ship: name });
    markPassed(draft, ship, passing);
  },
});

/** The GM stops waiting: pending decisions take their defaults, or else whoever is up passes. */
export const pushOn = commandRule({
  schema: v.object({}),
  authority: () => GM_ONLY,
  run(draft) {
    const { battle } = draft;
    const { pending } = battle;
    // One answer may withdraw another question or end the battle, and in a boarding it brings the others up to date.
    for (const asked of pending) {
      const decision = battle.pending.find((each) => each === asked || (isBoarding(each) && each.id === asked.id));
      if (decision) answer(draft, decision);
    }
    if (pending.length > 0) return;
    for (const ship of battle.queue[0] ?? []) markPassed(draft, ship, awaitedStations(battle, ship));
  },
});
