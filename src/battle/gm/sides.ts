// The GM's commands that change a ship's side and a side's goal.
import * as v from "valibot";
import { berthOf, craftAboard } from "../craft.ts";
import { goalRefusal, goalSchema } from "../sides/goals.ts";
import { realign } from "../sides/realign.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { isAboardCarrier, isActive, nameOf, vesselOf } from "../state/roster.ts";
import type { Side, SideId, StoredBattle } from "../state/state.ts";
import { findSide, withGoal } from "../state/teams.ts";
import { GM } from "../view.ts";

const MOST_SIDES = 50;

/** A side to add to the battle. It is a team of its own. */
export function newSide({ sides }: StoredBattle, id: SideId, name: string, bystander = false): Side {
  if (id === GM || sides.some((side) => side.id === id || side.team === id)) refuse("badSides");
  if (sides.length >= MOST_SIDES) refuse("tooManySides", { most: MOST_SIDES });
  return { id, name, team: id, ...(bystander && { bystander }) };
}

/** A `side` that the battle lacks is made, with that `name`, as an enemy of all or as a `bystander`. Its craft go too. */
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
    const side = known ?? newSide(battle, id, name ?? refuse("noSuchSide"), bystander);
    if (vessel.side === id) return;
    // Players who were left with a craft on the old side would see the battle from there.
    const launched = battle.order.filter((other) => {
      const craft = vesselOf(battle, other);
      return craft.carrier === ship && craft.side === vessel.side && isActive(battle, other);
    });
    const ships = [ship, ...craftAboard(battle, ship), ...launched];
    realign(draft, ships, () => {
      if (!known) draft.set({ sides: [...battle.sides, side] });
      for (const each of ships) draft.vessel(each, { side: id });
      // A craft that leaves its carrier's side waits in reserve, where the carrier is.
      if (isAboardCarrier(vessel)) draft.vessel(ship, { ...berthOf(battle, vessel), carrier: null });
    });
    const values = { ship: nameOf(battle, ship), side: side.name };
    const code = side.bystander ? "standsAside" : "sideChanged";
    if (vessel.status === "reserve") draft.tell(ship, code, values, { quiet: true });
    else draft.emit(code, values, { ship });
    for (const craft of launched) draft.emit(code, { ...values, ship: nameOf(battle, craft) }, { ship: craft });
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
