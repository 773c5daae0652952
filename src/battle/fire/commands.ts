import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { mannedMounts } from "../../rules/ship/manning.ts";
import { beamsOf } from "../../rules/ship/mount.ts";
import { checkReadiness, owesReadiness } from "../ship/readiness.ts";
import { atStation, commandRule, ID, wholeNumber } from "../state/command.ts";
import { goRefusal } from "../state/go.ts";
import { orRefuse, refuse, refuseIf } from "../state/refused.ts";
import { findKnown, sheetOf } from "../state/roster.ts";
import { carryOut } from "./attack.ts";
import { planFire } from "./plan.ts";

const MAX_FREE_DM = 20;

export const ADJUSTMENTS = {
  without: v.optional(v.pipe(v.array(ID), v.maxLength(100))),
  dm: v.optional(wholeNumber(-MAX_FREE_DM, MAX_FREE_DM)),
};

export const fireBeams = commandRule({
  schema: v.object({
    ship: ID,
    mounts: v.optional(v.pipe(v.array(ID), v.nonEmpty(), v.maxLength(LIMITS.mountsPerShip))),
    target: v.optional(ID),
    shots: v.optional(wholeNumber(1, LIMITS.skill)),
    aim: v.optional(ID),
    ...ADJUSTMENTS,
  }),
  authority(battle, { ship, mounts }) {
    const armed = mannedMounts(sheetOf(battle, ship)).filter((mount) => beamsOf(mount).length > 0);
    return atStation(ship, ...(mounts ?? armed.map(({ id }) => id)).map(mountStation));
  },
  run(draft, order) {
    refuseIf(goRefusal(draft.battle, order.ship, "fire"));
    if (owesReadiness(draft.battle, order.ship)) checkReadiness(draft, order.ship);
    const plan = orRefuse(planFire(draft.battle, order));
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
