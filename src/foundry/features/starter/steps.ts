// Which step of the starter campaign the table has come to. It knows nothing of Foundry.
import type { EncounterPhase } from "../../../encounter/state.ts";
import type { Station } from "../../../rules/ship/crew.ts";

export type BattleStage =
  "battle" | "board" | "won" | "outrun" | "repelled" | "chase" | "ending" | "docked" | "melee" | "deck" | "search";

export interface PrizeFacts {
  readonly isHeld: boolean;
  readonly isAlongside: boolean;
  readonly isPlundered: boolean;
  readonly hasBounty: boolean;
}

/** Where the table stands. */
export interface Facts {
  readonly place: "home" | "away" | "space" | "offMap";
  /** It has nothing aboard but the crates, and could fill up. */
  readonly couldLoad: boolean;
  readonly needsFuel: boolean;
  readonly hasMet: boolean;
  readonly encounter: EncounterPhase | null;
  /** What the encounter's phase is for has been done. */
  readonly isPhaseDone: boolean;
  readonly battle: BattleStage | null;
  /** The crew's ship is a wreck, or somebody's prize. */
  readonly isBeaten: boolean;
  /** The first ship that the crew has taken. */
  readonly prize: PrizeFacts | null;
  /** It owes, and has something to pay with. */
  readonly couldPay: boolean;
  readonly skipped: readonly string[];
}

export interface Step {
  readonly chapter: "crates" | "reception" | "prize" | "end";
  /** The page of the voyage window that it speaks of. */
  readonly page?: "port" | "map" | "prizes";
  /** Whose button it is, unless anyone's aboard. */
  readonly by?: "gm" | readonly Station[];
  /** An encounter or a battle goes on by its own buttons, so its steps cannot be skipped. */
  readonly skips?: true;
}

const COMMAND: readonly Station[] = ["captain", "pilot"];

/** Worded under `VB.starter.step`. */
export const STEPS = {
  load: { chapter: "crates", page: "port", skips: true },
  fuel: { chapter: "crates", page: "port", skips: true },
  jump: { chapter: "crates", page: "port", by: [...COMMAND, "sensors"], skips: true },
  astray: { chapter: "crates", page: "port", by: [...COMMAND, "sensors"] },
  offMap: { chapter: "crates", page: "map", by: "gm" },
  contact: { chapter: "reception", by: "gm", skips: true },
  setup: { chapter: "reception", by: "gm" },
  detection: { chapter: "reception", by: ["sensors"] },
  determination: { chapter: "reception" },
  decision: { chapter: "reception", by: ["captain"] },
  onward: { chapter: "reception", by: "gm" },
  preparation: { chapter: "reception" },
  engagement: { chapter: "reception" },
  joining: { chapter: "reception", by: "gm" },
  battle: { chapter: "reception" },
  ending: { chapter: "reception", by: "gm" },
  beaten: { chapter: "reception", by: "gm", skips: true },
  board: { chapter: "prize", by: COMMAND },
  docked: { chapter: "prize", by: "gm" },
  melee: { chapter: "prize" },
  deck: { chapter: "prize" },
  search: { chapter: "prize" },
  outrun: { chapter: "prize", by: "gm" },
  repelled: { chapter: "prize", by: "gm" },
  chase: { chapter: "prize" },
  won: { chapter: "prize", by: "gm" },
  resolution: { chapter: "prize" },
  plunder: { chapter: "prize", page: "prizes", skips: true },
  bounty: { chapter: "prize", page: "prizes", skips: true },
  sell: { chapter: "prize", page: "prizes", skips: true },
  bill: { chapter: "prize", page: "port", skips: true },
  end: { chapter: "end", page: "map" },
} as const satisfies Record<string, Step>;
export type StepId = keyof typeof STEPS;

type Candidate = readonly [StepId, isDue: boolean];

function beforeMeeting({ place, couldLoad, needsFuel }: Facts): Candidate[] {
  const isHome = place === "home";
  return [
    ["offMap", place === "offMap"],
    ["astray", place === "space"],
    ["load", isHome && couldLoad],
    ["fuel", isHome && needsFuel],
    ["jump", isHome],
    ["contact", true],
  ];
}

function afterMeeting({ isBeaten, prize, couldPay, place }: Facts): Candidate[] {
  const isAtHand = !!prize?.isHeld && prize.isAlongside;
  const isInPort = place === "home" || place === "away";
  return [
    ["beaten", isBeaten],
    ["plunder", isAtHand && !prize.isPlundered],
    ["bounty", isInPort && !!prize?.hasBounty],
    ["sell", isInPort && isAtHand],
    ["bill", place !== "offMap" && couldPay],
  ];
}

export function isRaiderWaiting({ hasMet, skipped }: Pick<Facts, "hasMet" | "skipped">): boolean {
  return !hasMet && !skipped.includes("contact");
}

export function stepFor(facts: Facts): StepId {
  const { battle, encounter, skipped } = facts;
  if (battle) return battle;
  if (encounter && facts.isPhaseDone) return "onward";
  if (encounter) return encounter === "battle" ? "joining" : encounter;
  const candidates = isRaiderWaiting(facts) ? beforeMeeting(facts) : afterMeeting(facts);
  return candidates.find(([id, isDue]) => isDue && !skipped.includes(id))?.[0] ?? "end";
}

/**
 * The page that opens by itself: for a newcomer, and when the table comes back to the books from a fight. The last step
 * may stay up for weeks of play, and should not open a window at every reload.
 */
export function pageToOpen(before: Step | null, step: Step): Step["page"] {
  return before?.page || step.chapter === "end" ? undefined : step.page;
}
