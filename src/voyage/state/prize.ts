import { NO_HANDS } from "../../rules/ship/complement.ts";
import type { Hands } from "../../rules/ship/ship.ts";
import type { Address } from "../../rules/worlds/world.ts";

export const CAPTURES = ["named", "boarded", "surrendered", "disabled"] as const;
export type Capture = (typeof CAPTURES)[number];

export const FATES = ["open", "crewed", "sold", "kept", "freed"] as const;
export type Fate = (typeof FATES)[number];

/** What a beaten ship stores under `voyage.prize`. It lies on her, where her captors' players cannot edit it. */
export interface Prize {
  /** Her own `Ref`, or "" for a ship that is no prize. A copy of her has another, and so is none. */
  readonly of: string;
  /** The ships whose crews may deal with her. */
  readonly by: readonly string[];
  /** The host's name for the battle in which she was taken, or "". */
  readonly battle: string;
  readonly how: Capture;
  /** Where she lies, or "". It is apart from `voyage.at`, so that a prize is not a ship of the star map. */
  readonly at: Address;
  readonly fate: Fate;
  /** The ship whose prize crew is aboard, or that has settled her fate. */
  readonly keeper: string;
  /** The prize crew. */
  readonly hands: Hands;
  /** The GM's figures, in place of those that are worked out. */
  readonly value: number | null;
  readonly bounty: number | null;
  readonly isBountyPaid: boolean;
  readonly isStocked: boolean;
  /** Her captors have done something with her, so her capture can no longer be undone by itself. */
  readonly isDealtWith: boolean;
}

export const NO_PRIZE: Prize = {
  of: "",
  by: [],
  battle: "",
  how: "named",
  at: "",
  fate: "open",
  keeper: "",
  hands: NO_HANDS,
  value: null,
  bounty: null,
  isBountyPaid: false,
  isStocked: false,
  isDealtWith: false,
};

/** She is stocked once and pays one bounty, however often she is taken. One that was sold has begun a new life. */
export function retaken(was: Prize, claim: Pick<Prize, "of" | "by" | "battle" | "how" | "at">): Prize {
  const { value, bounty, isBountyPaid, isStocked } = was;
  return { ...NO_PRIZE, value, bounty, ...(was.fate !== "sold" && { isBountyPaid, isStocked }), ...claim };
}
