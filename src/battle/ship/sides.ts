// Ships that change sides: by the GM's word, or as bystanders that are attacked.
import * as v from "valibot";
import { goalRefusal, goalSchema } from "../endings/goals.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import { sidesKnowing } from "../state/conditions.ts";
import { Draft } from "../state/draft.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import {
  areAllies,
  findVessel,
  isAboardCarrier,
  isBystander,
  isFoe,
  isPresent,
  nameOf,
  rangeBetween,
  vesselOf,
} from "../state/roster.ts";
import type { ShipId } from "../state/state.ts";
import { findSide, teamOf, withGoal } from "../state/teams.ts";
import { GM } from "../view.ts";

/** Makes a change to who sides with whom, and lets nobody go on aiming at a new ally. */
function realign(draft: Draft, ships: readonly ShipId[], change: () => void): void {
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

const MOST_SIDES = 50;

/** A `side` that the battle lacks is made, with that `name`, as an enemy of all or as a `bystander`. Craft aboard go too. */
export const changeSide = commandRule({
  schema: v.object({
    ship: ID,
    side: ID,
    name: v.optional(v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(200))),
    bystander: v.optional(v.boolean()),
  }),
  authority: () => GM_ONLY,
  run(draft, { ship, side: id, name, bystander }) {
    const { battle } = draft;
    const vessel = vesselOf(battle, ship);
    if (battle.pending.some(({ kind }) => kind !== "nextTurn" && kind !== "ending")) refuse("decisionPending");
    const known = findSide(battle, id);
    if (!known && (id === GM || battle.sides.some(({ team }) => team === id))) refuse("badSides");
    if (!known && battle.sides.length >= MOST_SIDES) refuse("tooManySides", { most: MOST_SIDES });
    const side = known ?? { id, team: id, name: name ?? refuse("noSuchSide"), ...(bystander && { bystander }) };
    if (vessel.side === id) return;
    const craft = Object.values(battle.vessels).filter((each) => each.carrier === ship && isAboardCarrier(each));
    const ships = [ship, ...craft.map((each) => each.id)];
    realign(draft, ships, () => {
      if (!known) draft.set({ sides: [...battle.sides, side] });
      for (const each of ships) draft.vessel(each, { side: id });
      if (isAboardCarrier(vessel)) draft.vessel(ship, { carrier: null });
    });
    const values = { ship: nameOf(battle, ship), side: side.name };
    const code = side.bystander ? "standsAside" : "sideChanged";
    if (vessel.status === "reserve") draft.tell(ship, code, values, { quiet: true });
    else draft.emit(code, values, { ship });
    draft.set({ lastAction: battle.turn });
  },
});

/** `goal: null` takes the side's goal away. */
export const setGoal = commandRule({
  schema: v.object({ side: ID, goal: v.nullable(goalSchema(ID)) }),
  authority: () => GM_ONLY,
  run(draft, { side: id, goal }) {
    const { battle } = draft;
    const side = findSide(battle, id) ?? refuse("noSuchSide");
    refuseIf(goal && goalRefusal(battle, id, goal));
    draft.set({ sides: battle.sides.map((each) => (each === side ? withGoal(side, goal) : each)) });
    draft.emit(goal ? "goalSet" : "goalCleared", { side: side.name }, { quiet: true, audience: [] });
  },
});
