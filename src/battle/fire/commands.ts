import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { beamsOf } from "../../rules/ship/mount.ts";
import { atStation, commandRule, ID, whole } from "../command.ts";
import { refuse, Refused, refuseIf } from "../refused.ts";
import { findKnown, sheetOf } from "../roster.ts";
import { goRefusal } from "../turn/go.ts";
import { checkReadiness, owesReadiness } from "../upkeep/readiness.ts";
import { carryOut } from "./attack.ts";
import { planFire } from "./plan.ts";

const MAX_FREE_DM = 20;

export const ADJUSTMENTS = {
  without: v.optional(v.pipe(v.array(ID), v.maxLength(100))),
  dm: v.optional(whole(-MAX_FREE_DM, MAX_FREE_DM)),
};

export const fire = commandRule({
  schema: v.object({
    ship: ID,
    mounts: v.optional(v.pipe(v.array(ID), v.nonEmpty(), v.maxLength(LIMITS.mountsPerShip))),
    target: v.optional(ID),
    shots: v.optional(whole(1, LIMITS.skill)),
    aim: v.optional(ID),
    ...ADJUSTMENTS,
  }),
  authority(battle, { ship, mounts }) {
    const armed = sheetOf(battle, ship).mounts.filter((mount) => beamsOf(mount).length > 0);
    return atStation(ship, ...(mounts ?? armed.map(({ id }) => id)).map(mountStation));
  },
  run(draft, order) {
    refuseIf(goRefusal(draft.battle, order.ship, "fire"));
    if (owesReadiness(draft.battle, order.ship)) checkReadiness(draft, order.ship);
    const plan = planFire(draft.battle, order);
    if ("code" in plan) throw new Refused(plan);
    draft.vessel(order.ship, { target: plan.target });
    carryOut(draft, plan, "attack", order.aim);
  },
});

/** Sets the ship's standing target, which lasts from turn to turn. */
export const target = commandRule({
  schema: v.object({ ship: ID, target: v.nullable(ID) }),
  authority: (_, { ship }) => ({ of: "crew", ship }),
  run(draft, { ship, target }) {
    if (target !== null && !findKnown(draft.battle, ship, target)) refuse("noSuchTarget");
    if (target === ship) refuse("targetIsSelf");
    draft.vessel(ship, { target });
  },
});
