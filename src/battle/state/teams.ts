import type { SideId, StoredBattle } from "./state.ts";

export function teamOf(battle: StoredBattle, side: SideId): string {
  return battle.sides.find(({ id }) => id === side)?.team ?? side;
}
