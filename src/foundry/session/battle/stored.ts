import type { BattleEvent, Line } from "../../../battle/state/event.ts";
import type { StoredBattle } from "../../../battle/state/state.ts";
import type { Change, Progress } from "../../../battle/storage/journal.ts";
import type { PublicPart } from "../../../battle/storage/resume.ts";
import type { Write } from "../../documents/writes/write.ts";
import { idOf } from "../../platform/casts.ts";
import { readRecord } from "../storage/record.ts";
import { Store } from "../storage/store.ts";
import { savedWithDefaults } from "./defaults.ts";
import type { Lent, Stage } from "./stage.ts";

/** The part that undo takes back. */
export interface UndoablePart {
  readonly battle: StoredBattle;
  readonly stage: Stage;
}

/** Why the autopilot waits to be told to play on. The next step ends it, but after an undo only Play on does. */
export type Pause = "undone" | "unattended" | "refused";

export interface SavedBattle {
  readonly play: UndoablePart;
  readonly lent: Lent;
  readonly progress: Progress;
  readonly pause?: Pause | undefined;
  /** What it is encrypted under, if anything. */
  readonly seal?: string;
}

/** All of a sealed battle that is stored in clear. */
export interface UnsealedPart extends PublicPart {
  readonly stage: Stage;
  readonly lent: Lent;
}

/** One command, or one batch of them, in the battle's record. */
export interface Step {
  readonly label: Line;
  readonly changes: readonly Change[];
  readonly writes: readonly Write[];
  readonly card: string | null;
  readonly events: readonly BattleEvent[];
}

export const BATTLES = new Store<SavedBattle>("battle", savedWithDefaults);

/** Anyone can tell, with or without a GM online. */
export function isFighting(actor: Actor.Implementation): boolean {
  return BATTLES.all().some((combat) => BATTLES.summary(combat).actors.includes(actor.uuid));
}

/** Latest first, as far back as the record is whole. For the writer only. */
export function* stepsBack(combat: Combat.Implementation): Generator<Step> {
  for (let index = BATTLES.read(combat).progress.steps - 1; index >= 0; index--) {
    const step = readRecord<Step>(idOf(combat), index);
    if (!step) return;
    yield step;
  }
}

/** Oldest first. */
export function lastSteps(combat: Combat.Implementation, most: number): Step[] {
  const steps: Step[] = [];
  for (const step of stepsBack(combat)) if (steps.push(step) >= most) break;
  return steps.reverse();
}

export function undoableStep(combat: Combat.Implementation): Step | null {
  return BATTLES.read(combat).progress.undoable > 0 ? (lastSteps(combat, 1)[0] ?? null) : null;
}
