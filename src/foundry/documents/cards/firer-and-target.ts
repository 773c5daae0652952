import * as v from "valibot";
import type { Command } from "../../../battle/commands.ts";
import { ID, wholeNumber } from "../../../battle/state/command.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { FACINGS } from "../../../rules/ship/protection.ts";

export const MAX_SAND = 100;

export const FIRER_AND_TARGET = v.object({
  ship: ID,
  /** With none, shots are rolled against a plain hull. */
  target: v.nullable(ID),
  range: wholeNumber(0, LIMITS.coordinate),
  sand: wholeNumber(0, MAX_SAND),
  /** Of the target. Left out, it is the bow. */
  side: v.optional(v.picklist(FACINGS)),
  /** Whether a planet hides the target. Left out where the scene has none between them. */
  behindPlanet: v.optional(v.boolean()),
});

/** Ships are named by their actors' UUIDs. */
export type FirerAndTarget = v.InferOutput<typeof FIRER_AND_TARGET>;

export interface OutOfBattleCommand {
  readonly parties: FirerAndTarget;
  readonly command: Command;
}
