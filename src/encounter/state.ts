// An encounter stores the checks that were made. Everything that follows from them is worked out afresh, so going back,
// overruling and spending a point afterwards need no bookkeeping of their own.
import type { Line } from "../battle/state/event.ts";
import type { Scores } from "../rules/character/characteristics.ts";
import type { Modifier } from "../rules/modifier.ts";
import type { Ladder } from "../rules/pools/ladder.ts";
import type { Pool, PoolFaces, PoolResult } from "../rules/pools/pool.ts";
import type { Crewman, Skill, Station } from "../rules/ship/crew.ts";
import type { Ship } from "../rules/ship/ship.ts";
import type { Value } from "../rules/words.ts";
import type { Preparation } from "./preparation.ts";

export const ENCOUNTER_FORMAT = 1;

export const ENCOUNTER_PHASES = [
  "setup",
  "detection",
  "determination",
  "decision",
  "preparation",
  "engagement",
  "battle",
  "resolution",
] as const;
export type EncounterPhase = (typeof ENCOUNTER_PHASES)[number];

export const INQUIRIES = ["search", "hack", "ally", "bribe", "stranger"] as const;

export const CHOICES = ["fight", "hold", "flight"] as const;
export type CaptainsChoice = (typeof CHOICES)[number];

export type EncounterCheckKind =
  | "detect"
  | "backtrack"
  | (typeof INQUIRIES)[number]
  | "advice"
  | Preparation
  | "program"
  | "round"
  | "stamina"
  | "treat"
  | "repair";

export interface EncounterContact {
  readonly name: string;
  readonly tons: number;
  readonly thrust: number;
  readonly hostile: boolean;
  /** Known to the crew from the start, and on its side in the battle. Never hostile. */
  readonly allied: boolean;
  /** Behind a planet or moon, where no check finds it. */
  readonly hidden: boolean;
  /** It shows no exhaust. */
  readonly coasting: boolean;
  /** It has a flight plan, which a plain search finds. */
  readonly filed: boolean;
  /** The levels to hack its records, to bargain for them, and to outfly it. */
  readonly secrecy: number;
  readonly bargain: number;
  readonly opposing: number;
  /** The delta-V that it can spend on a chase. */
  readonly tanks: number;
  /** What the crew learns by backtracking it, and by identifying it. */
  readonly origin: string;
  readonly dossier: string;
}

/** What a check is for. It can be made once. */
export interface Topic {
  readonly key: string;
  readonly kind: EncounterCheckKind;
  /** An index into the contacts. */
  readonly contact?: number;
  /** A round, a patient, a part or a field of advice. */
  readonly subject?: Value;
}

export interface Check extends Topic {
  readonly phase: EncounterPhase;
  /** The crew member's id, and its name at the time. */
  readonly by: string;
  readonly name: string;
  readonly pool: Pool;
  readonly modifiers?: readonly Modifier[];
  readonly faces: PoolFaces;
  readonly level: number;
  /** Progress Points spent on it. */
  readonly before: number;
  readonly after: number;
  /** Credits offered, and delta-V burned. */
  readonly offer: number;
  readonly burn: number;
  readonly secret: boolean;
  /** The result that the GM has ruled, in place of the dice. */
  readonly ruled: PoolResult | null;
}

/** How the battle stands. The encounter keeps its own copy, since a battle can be deleted. */
export interface BattleStatus {
  /** Ended or deleted. */
  readonly over: boolean;
  /** What has become of the crew's ship, where its sheet does not show it. */
  readonly fate: "surrendered" | "jumped" | "brokeOff" | "defeated" | null;
  /** The battle's own last event. */
  readonly verdict: Line | null;
}

/** Plain JSON. A field that is added here, to a contact or to a check needs its value in `defaults.ts`. */
export interface StoredEncounter {
  readonly format: number;
  readonly short: boolean;
  readonly ladder: Ladder;
  /** Its checks are 2D, skill and characteristic, in place of dice pools. */
  readonly plainRolls: boolean;
  readonly level: number;
  readonly phase: EncounterPhase;
  readonly contacts: readonly EncounterContact[];
  /** Points in the tanks at the start, and how many of them the rest of the voyage takes. */
  readonly deltaV: number;
  readonly needed: number;
  readonly advice: string;
  readonly choice: CaptainsChoice | null;
  /** The GM moved on before the captain chose, and the rules made the choice. */
  readonly undecided: boolean;
  readonly checks: readonly Check[];
  /** One entry for each Progress Point given. */
  readonly awards: readonly { readonly to: string; readonly name: string }[];
  /** The host's id for the battle that it has led to. */
  readonly battle: string | null;
  readonly battleStatus: BattleStatus;
  readonly closed: boolean;
  /** Once closed: the points healed or hits mended by each check of Resolution, by its key. */
  readonly mended: Readonly<Record<string, number>>;
}

/** Someone who can roll: a character aboard, or the ship's own crew. */
export interface CrewMember extends Partial<Pick<Crewman, "skills" | "rolledWith">> {
  readonly id: string;
  readonly name: string;
  readonly stations: readonly Station[];
  readonly pools: Readonly<Record<Skill, Pool>>;
  /** `null` for the ship's own crew, who do whatever no character can. */
  readonly scores: Scores | null;
  readonly credits: number;
  readonly points: number;
}

/** With the sheets, read afresh for each command. */
export interface Encounter extends StoredEncounter {
  readonly ship: Ship;
  readonly crew: readonly CrewMember[];
}

/** Who is looking or asking. */
export interface Participant {
  readonly gm: boolean;
  /** The ids of the crew members whom they play. */
  readonly crew: readonly string[];
}
