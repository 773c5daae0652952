import * as v from "valibot";
import { ID, wholeNumber } from "../battle/state/command.ts";
import { IMPOSSIBLE } from "../rules/pools/ladder.ts";
import { RESULTS } from "../rules/pools/pool.ts";
import { CHOICES } from "./state.ts";

export const MOST_POINTS = 1000;
export const MOST_CREDITS = 1e15;
export const MOST_LETTERS = 2000;

const KEY = v.pipe(v.string(), v.maxLength(300));

// These may be left out, but may not be `undefined`, which would wipe what is stored.
const TEXT = v.exactOptional(v.pipe(v.string(), v.maxLength(MOST_LETTERS)));
const LEVEL = v.exactOptional(wholeNumber(0, IMPOSSIBLE));
const POINTS = v.exactOptional(wholeNumber(0, MOST_POINTS));
const FLAG = v.exactOptional(v.boolean());

export const ENCOUNTER_COMMAND = v.variant("type", [
  v.object({
    type: v.literal("roll"),
    key: KEY,
    by: KEY,
    point: v.optional(v.boolean()),
    secret: v.optional(v.boolean()),
    offer: v.optional(wholeNumber(0, MOST_CREDITS)),
    burn: v.optional(wholeNumber(1, MOST_POINTS)),
  }),
  v.object({ type: v.picklist(["spend", "reveal"]), key: KEY }),
  v.object({ type: v.literal("choose"), choice: v.picklist(CHOICES) }),
  // The rest are the GM's.
  v.object({ type: v.picklist(["next", "back", "close"]) }),
  v.object({ type: v.literal("overrule"), key: KEY, result: v.nullable(v.picklist(RESULTS)) }),
  v.object({ type: v.literal("strike"), key: KEY }),
  v.object({ type: v.literal("award"), to: KEY }),
  v.object({ type: v.literal("joined"), battle: ID }),
  v.object({
    type: v.literal("set"),
    change: v.strictObject({ level: LEVEL, needed: POINTS, advice: TEXT, plainRolls: FLAG }),
  }),
  v.object({
    type: v.literal("setContact"),
    contact: wholeNumber(0, MOST_POINTS),
    change: v.strictObject({
      ...{ hostile: FLAG, allied: FLAG, hidden: FLAG, coasting: FLAG, filed: FLAG },
      ...{ secrecy: LEVEL, bargain: LEVEL, opposing: LEVEL, tanks: POINTS, origin: TEXT, dossier: TEXT },
    }),
  }),
]);

export type EncounterCommand = v.InferOutput<typeof ENCOUNTER_COMMAND>;
