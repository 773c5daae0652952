// The hunt's own state. The questions that other rules ask of it are in `state/questions.ts`.
import type { Side, SideId, StoredBattle } from "../state/state.ts";
import { teamOf } from "../state/teams.ts";
import { NO_INTEL, type Hunt, type Intel } from "./hunt.ts";

export function runningHunt({ hunt, ended }: StoredBattle): Hunt | null {
  return ended ? null : hunt;
}

export function intelOf(battle: StoredBattle, side: SideId): Intel {
  const team = teamOf(battle, side);
  const intel = battle.hunt?.intel ?? {};
  return (Object.hasOwn(intel, team) && intel[team]) || NO_INTEL;
}

/** The sides that a side's ships hide from. A bystander does not look for anyone. */
export function watchersOf(battle: StoredBattle, side: SideId): Side[] {
  return battle.sides.filter(({ team, bystander }) => !bystander && team !== teamOf(battle, side));
}
