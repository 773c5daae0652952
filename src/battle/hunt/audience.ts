import type { BattleEvent, Line } from "../state/event.ts";
import { sidesKnowing } from "../state/questions.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { runningHunt } from "./knowledge.ts";

function audienceFor(battle: Battle, ships: readonly ShipId[]): BattleEvent["audience"] {
  const sides = sidesKnowing(battle, ...ships);
  return sides.length === battle.sides.length ? "all" : sides;
}

/**
 * In a hunt, an event meant for all reaches only the sides that track every ship in it. When an unseen attacker does
 * something to a ship, those who track that ship hear of the results alone.
 */
export function redactEvent(battle: Battle, event: BattleEvent): BattleEvent[] {
  const { ship, target, results, throws, turn } = event;
  if (event.audience !== "all" || !runningHunt(battle)) return [event];
  const audience = audienceFor(
    battle,
    [ship, target].filter((id) => id !== undefined),
  );
  if (audience === "all") return [event];
  const victim = target !== undefined && results && throws ? battle.sheets[target] : undefined;
  if (!victim || target === undefined || sidesKnowing(battle, target).length === audience.length)
    return [{ ...event, audience }];
  const felt: Line = { code: "struckUnseen", values: { target: victim.name } };
  return [
    { ...event, audience },
    { ...felt, turn, target, results, audience: audienceFor(battle, [target]) },
  ];
}
