import type { BattleEvent } from "../../../battle/state/event.ts";

const REFRAMING = ["recentered", "velocityCancelled", "gridSet"];

/** Whether the events shift or replace the map's coordinates, so that a cell from before them no longer holds. */
export function isReframing(events: readonly BattleEvent[]): boolean {
  return events.some(({ code }) => REFRAMING.includes(code));
}
