// How a condition is written down: in a command, a scenario, a fleet file or a set of house rules.
import * as v from "valibot";
import { BOUNDS, type Bound } from "./bounds.ts";
import { CONDITION_DMS } from "./condition.ts";
import { LIMITS } from "./limits.ts";
import { recordOf } from "./numbers.ts";

function whole({ min, max }: Bound): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const DMS = v.strictObject(recordOf(CONDITION_DMS, () => v.exactOptional(whole(BOUNDS.conditionDm))));

export const CONDITION_FIELDS = {
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LIMITS.conditionName)),
  dms: DMS,
  turns: v.optional(v.nullable(whole(BOUNDS.conditionTurns)), null),
};
