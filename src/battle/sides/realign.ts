// Ships that change sides: by the GM's word, or as bystanders that are attacked.
import { sidesKnowing } from "../state/conditions.ts";
import { Draft } from "../state/draft.ts";
import {
  areAllies,
  findVessel,
  isBystander,
  isFoe,
  isPresent,
  nameOf,
  rangeBetween,
  vesselOf,
} from "../state/roster.ts";
import type { ShipId } from "../state/state.ts";
import { findSide, teamOf, withGoal } from "../state/teams.ts";
import { goalRefusal } from "./goals.ts";

/** Makes a change to who sides with whom, and lets nobody go on aiming at a new ally. */
export function realign(draft: Draft, ships: readonly ShipId[], change: () => void): void {
  const { battle } = draft;
  const knownTo = ships.map((id) => (isPresent(vesselOf(battle, id)) ? sidesKnowing(battle, id) : []));
  change();
  for (const [index, id] of ships.entries()) draft.callHooks("changeSide", id, knownTo[index] ?? []);
  const isStale = (id: ShipId, target: ShipId | null): boolean => {
    const other = findVessel(battle, target);
    if (!other || !(ships.includes(id) || ships.includes(other.id))) return false;
    return isBystander(battle, id) || !isFoe(battle, id, other.id);
  };
  for (const id of battle.order) if (isStale(id, vesselOf(battle, id).target)) draft.vessel(id, { target: null });
  const salvos = battle.salvos.filter(({ ship, target }) => !isStale(ship, target));
  draft.set({
    salvos: salvos.map((salvo) =>
      ships.includes(salvo.ship) ? { ...salvo, side: vesselOf(battle, salvo.ship).side } : salvo,
    ),
    sides: battle.sides.map((side) =>
      side.goal && goalRefusal(battle, side.id, side.goal) ? withGoal(side, null) : side,
    ),
  });
}

/** An attacked bystander's whole side joins the team of the attacker's nearest enemy, or with none fights alone. */
export function provoke(draft: Draft, ship: ShipId, target: ShipId): void {
  const { battle } = draft;
  const { side: id } = vesselOf(battle, target);
  const side = findSide(battle, id);
  if (!side?.bystander || areAllies(battle, id, vesselOf(battle, ship).side)) return;
  const isEnemy = (other: ShipId): boolean =>
    !isBystander(battle, other) && !areAllies(battle, vesselOf(battle, ship).side, vesselOf(battle, other).side);
  const [ally] = battle.order
    .filter(isEnemy)
    .sort((a, b) => rangeBetween(battle, target, a) - rangeBetween(battle, target, b));
  const team = ally === undefined ? side.team : teamOf(battle, vesselOf(battle, ally).side);
  const ships = battle.order.filter((other) => vesselOf(battle, other).side === id);
  realign(draft, ships, () =>
    draft.set({ sides: battle.sides.map((each) => (each === side ? { id, name: side.name, team } : each)) }),
  );
  const values = { ship: nameOf(battle, ship), target: nameOf(battle, target), side: side.name };
  draft.callHooks("attack", ship, target);
  draft.emit("provoked", values, { ship, target });
}
