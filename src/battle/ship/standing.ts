import * as v from "valibot";
import { commandRule, ID } from "../state/command.ts";
import { vesselOf } from "../state/roster.ts";
import { STANDING_ANSWERS, STANDING_MATTERS } from "../state/state.ts";

export const setStanding = commandRule({
  schema: v.object({ ship: ID, matter: v.picklist(STANDING_MATTERS), answer: v.picklist(STANDING_ANSWERS) }),
  authority: (_, { ship }) => ({ of: "crew", ship }),
  run(draft, { ship, matter, answer }) {
    draft.vessel(ship, { standing: { ...vesselOf(draft.battle, ship).standing, [matter]: answer } });
  },
});
