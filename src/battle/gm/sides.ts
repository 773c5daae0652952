// The GM's commands that change a ship's side and a side's goal.
import * as v from "valibot";
import { goalRefusal, goalSchema } from "../sides/goals.ts";
import { realign } from "../sides/realign.ts";
import { commandRule, GM_ONLY, ID } from "../state/command.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { isAboardCarrier, nameOf, vesselOf } from "../state/roster.ts";
import { findSide, withGoal } from "../state/teams.ts";
import { GM } from "../view.ts";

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
