import type { Applies } from "../../rules/modifier.ts";
import { mountIdOf, type BridgeStation, type Skill, type Station } from "../../rules/ship/crew.ts";
import type { Effect, ShipId } from "../state/state.ts";

/** The kind of roll that a job helps with. It decides which turn the benefit is good for. */
export type Moment = "ownFire" | "enemyFire" | "initiative" | "repair";

/** What a success adds to the ship, for one turn. */
export interface Benefit {
  readonly moment: Moment;
  readonly effects: readonly Omit<Effect, "source" | "until">[];
}

/** Whom a job is done to or for. */
export interface Subject {
  readonly target: ShipId | undefined;
  readonly helps: Station | undefined;
}

interface Job {
  /** `null`: any station, with its own chief skill. */
  readonly post: { readonly station: BridgeStation; readonly skill: Skill } | null;
  /** `null` for a job that changes the ship instead. */
  benefit(subject: Subject): Benefit | null;
}

function plusOne(applies: Applies, only: Pick<Effect, "station" | "against"> = {}): Benefit["effects"][number] {
  return { on: "own", applies, value: 1, ...only };
}

function assistance({ helps: station = "pilot" }: Subject): Benefit {
  if (mountIdOf(station) !== null) return { moment: "ownFire", effects: [plusOne("attack", { station })] };
  if (station === "pilot") return { moment: "initiative", effects: [plusOne("pilot", { station })] };
  return { moment: "repair", effects: [plusOne("repair", { station })] };
}

/** Best first: a crew left to itself takes the first that it can do. Words are under `VB.job.<id>`. */
export const JOBS = {
  treat: { post: { station: "medic", skill: "medic" }, benefit: () => null },
  inspire: {
    post: { station: "captain", skill: "leadership" },
    benefit: () => ({ moment: "ownFire", effects: [plusOne("attack"), plusOne("repair")] }),
  },
  lockOn: {
    post: { station: "sensors", skill: "sensors" },
    benefit: ({ target }) => ({ moment: "ownFire", effects: [plusOne("attack", target ? { against: target } : {})] }),
  },
  jam: {
    post: { station: "sensors", skill: "sensors" },
    benefit: () => ({ moment: "enemyFire", effects: [{ on: "incoming", applies: "attack", value: -1 }] }),
  },
  boost: {
    post: { station: "engineer", skill: "engineering" },
    benefit: () => ({ moment: "ownFire", effects: [plusOne("damage")] }),
  },
  assist: { post: null, benefit: assistance },
} as const satisfies Record<string, Job>;

export type JobId = keyof typeof JOBS;
export const JOB_IDS = Object.keys(JOBS) as JobId[];

export function jobsAt(station: Station): JobId[] {
  return JOB_IDS.filter((id) => (JOBS[id].post?.station ?? station) === station);
}
