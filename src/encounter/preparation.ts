import type { Effect } from "../battle/state/state.ts";
import type { Applies } from "../rules/modifier.ts";
import type { Skill } from "../rules/ship/crew.ts";
import { checksOf, checkResultOf } from "./checks.ts";
import type { Position } from "./crew.ts";
import type { StoredEncounter } from "./state.ts";

/** An effect for a bonus of 1. */
type Carried = Omit<Effect, "source" | "until">;

function own(applies: Applies, only: Partial<Carried> = {}): Carried {
  return { on: "own", applies, value: 1, ...only };
}

function incoming(applies: Applies): Carried {
  return { on: "incoming", applies, value: -1 };
}

export const EVERY_ROLL: readonly Applies[] = ["attack", "pilot", "scan", "repair", "job"];
const ANTI_MISSILE: Carried = { on: "incoming", applies: "defense", value: 1, missilesOnly: true };

const TABLE = {
  strategy: ["captain", "shipTactics", [own("attack")]],
  command: ["captain", "leadership", [...EVERY_ROLL.map((applies) => own(applies)), ANTI_MISSILE]],
  astrogation: ["pilot", "navigation", [own("pilot")]],
  operations: ["pilot", "pilot", [incoming("attack")]],
  gunnery: ["gunner", "gunnery", [own("damage")]],
  telepresence: ["gunner", "gunnery", [own("attack", { missilesOnly: true }), ANTI_MISSILE]],
  avionics: ["engineer", "engineering", [own("attack")]],
  nuclear: ["engineer", "engineering", []],
  hull: ["engineer", "engineering", [incoming("damage")]],
  damageControl: ["medic", "engineering", [incoming("damage")]],
  medicine: ["medic", "medic", [own("job", { station: "medic" })]],
} as const;

export type Preparation = keyof typeof TABLE;
/** Who rolls, with which skill, and what a battle gets from it. */
export const PREPARATIONS: Readonly<Record<Preparation, readonly [Position, Skill, readonly Carried[]]>> = TABLE;
export const PREPARATION_IDS = Object.keys(TABLE) as Preparation[];

/** The bonus for each result. Counting a pip or a level as 1 and a die as 2 makes it alike for every preparation. */
export const BONUSES = { autoFailure: -2, failure: 0, success: 1, autoSuccess: 2 };

/** Like bonuses do not stack: the best counts, and the worst penalty. */
export function bonusFrom(state: StoredEncounter, ...kinds: Preparation[]): number {
  const bonuses = checksOf(state, ...kinds).map((check) => BONUSES[checkResultOf(state, check)]);
  return Math.max(0, ...bonuses) + Math.min(0, ...bonuses);
}

export function preparationEffects(state: StoredEncounter): Effect[] {
  return PREPARATION_IDS.flatMap((kind) => {
    const bonus = bonusFrom(state, kind);
    // Tuning the drive gives delta-V, and nothing in battle.
    if (bonus === 0 || kind === "nuclear") return [];
    return PREPARATIONS[kind][2].map((effect): Effect => ({
      ...effect,
      value: effect.value * bonus,
      source: `prepared.${kind}`,
      until: null,
    }));
  });
}
