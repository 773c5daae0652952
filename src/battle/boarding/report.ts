// The GM's word on a boarding that was played on foot.
import * as v from "valibot";
import { BOUNDS } from "../../rules/bounds.ts";
import { commandRule, GM_ONLY, wholeNumber } from "../state/command.ts";
import { isBoarding } from "../state/decision.ts";
import { refuse } from "../state/refused.ts";
import { BOARDING_OUTCOMES, finishBoarding, loseHands, namesOf } from "./outcome.ts";
import { settleQuickly } from "./quick.ts";

/** After `settle`, those who are left fight on by the quick rule. */
export const REPORTS = [...BOARDING_OUTCOMES, "settle"] as const;
export type Report = (typeof REPORTS)[number];

const COUNT = v.optional(wholeNumber(0, BOUNDS.count.max));
const LOSSES = v.optional(v.object({ crew: COUNT, marines: COUNT }));

/** The GM says how the boarding came out, and how many nameless hands each side lost in it. */
export const endBoarding = commandRule({
  schema: v.object({ outcome: v.picklist(REPORTS), boarders: LOSSES, defenders: LOSSES }),
  authority: () => GM_ONLY,
  run(draft, { outcome, boarders = {}, defenders = {} }) {
    const docking = draft.battle.pending.find(isBoarding) ?? refuse("noBoarding");
    if (outcome === "settle" && docking.kind !== "boarding") refuse("alreadyDecided");
    const { boarder: ship, boarded: target } = docking;
    const results = [...loseHands(draft, ship, boarders), ...loseHands(draft, target, defenders)];
    if (results.length > 0) draft.emit("boarding.toll", namesOf(draft.battle, docking), { ship, target, results });
    if (outcome !== "settle") return finishBoarding(draft, docking, outcome);
    draft.set({ pending: draft.battle.pending.filter((each) => !isBoarding(each)) });
    settleQuickly(draft, docking);
  },
});
