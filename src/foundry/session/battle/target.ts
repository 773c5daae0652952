// A ship's target in a battle. It is kept in the battle alone, so the map, the tracker and the sheets always agree.
import { findKnown, findVessel, isBystander, isFoe, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { announceChange, tokenOf, type TableBattle } from "./client.ts";
import { sendAll } from "./send.ts";

/** Choices on their way to the writer, so that a shot straight after one goes to the new target. */
const underWay = new Map<string, { readonly target: ShipId | null }>();

export function isChoosingTarget(): boolean {
  return underWay.size > 0;
}

/** The latest choice for that ship. One that is neither foe nor bystander counts only while this user has its token targeted. */
export function chosenTarget(battle: TableBattle, ship: ShipId): ShipId | null {
  const { view } = battle;
  const { target } = underWay.get(`${battle.id} ${ship}`) ?? vesselOf(view, ship);
  if (target === null || !findKnown(view, ship, target)) return null;
  const isMarked = [...game.user.targets].some(({ document }) => document === tokenOf(target, battle));
  return isMarked || isFoe(view, ship, target) || isBystander(view, target) ? target : null;
}

export async function chooseTarget(
  battle: TableBattle,
  ships: readonly ShipId[],
  target: ShipId | null,
): Promise<void> {
  const latest = (ship: ShipId): ShipId | null | undefined =>
    (underWay.get(`${battle.id} ${ship}`) ?? findVessel(battle.view, ship))?.target;
  const changing = ships.filter((ship) => latest(ship) !== target);
  if (changing.length === 0 || battle.view.ended) return;
  const [choice, keys] = [{ target }, changing.map((ship) => `${battle.id} ${ship}`)];
  for (const key of keys) underWay.set(key, choice);
  announceChange();
  await sendAll(
    changing.map((ship) => ({ type: "target", ship, target })),
    battle.id,
  );
  for (const key of keys) if (underWay.get(key) === choice) underWay.delete(key);
  announceChange();
}
