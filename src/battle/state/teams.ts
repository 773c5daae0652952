import type { Goal, Side, SideId, StoredBattle } from "./state.ts";

export function findSide({ sides }: StoredBattle, side: SideId): Side | undefined {
  return sides.find(({ id }) => id === side);
}

export function teamOf(battle: StoredBattle, side: SideId): string {
  return findSide(battle, side)?.team ?? side;
}

export function isBystanderSide(battle: StoredBattle, side: SideId): boolean {
  return findSide(battle, side)?.bystander ?? false;
}

/** The ship that a goal is about, if it names one. */
export function shipOfGoal<Ref>(goal: Goal<Ref>): Ref | undefined {
  if ("reach" in goal) return goal.ship;
  return "protect" in goal ? goal.protect : "take" in goal ? goal.take : undefined;
}

/** The same goal, with its ship named in another way. */
export function renamedGoal<From, To>(goal: Goal<From>, rename: (ship: From) => To): Goal<To> {
  if ("lastUntil" in goal) return goal;
  if ("protect" in goal) return { protect: rename(goal.protect) };
  if ("take" in goal) return { take: rename(goal.take) };
  const { reach, within, ship } = goal;
  return ship === undefined ? { reach, within } : { reach, within, ship: rename(ship) };
}

export function withGoal({ goal: _old, ...side }: Side, goal: Goal | null): Side {
  return goal ? { ...side, goal } : side;
}
