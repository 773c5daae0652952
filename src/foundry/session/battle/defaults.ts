// Defaults for what is stored around a battle. `battle/storage/defaults.ts` has the battle's own, and explains them.
import type { Added, Defaults } from "../../../battle/state/defaults.ts";
import { battleWithDefaults } from "../../../battle/storage/defaults.ts";
import { revert, type Change, type Progress } from "../../../battle/storage/journal.ts";
import { mapValues } from "../../../rules/numbers.ts";
import type { Write } from "../../documents/writes/write.ts";
import type { ShipDocuments, Stage } from "./stage.ts";
import type { SavedBattle, Step, UndoablePart, UnsealedPart } from "./stored.ts";

const SHIP_DOCUMENTS: Defaults<ShipDocuments, "actor" | "name"> = { token: null };
const STAGE: Defaults<Stage, "name" | "ships"> = { scene: null };
const PLAY: Defaults<UndoablePart, "battle" | "stage"> = {};
const SAVED: Defaults<SavedBattle, "play" | "progress"> = { lent: {} };
const UNSEALED: Defaults<UnsealedPart, "battle" | "stage" | "unseen"> = { lent: {} };

// These types have no defaults. A new field in one must be optional, or else the type must be given defaults above.
void ({} satisfies Record<
  | Added<Change, "path">
  | Added<UnsealedPart["unseen"][number], "id" | "side" | "protected">
  | Added<Progress, "steps" | "undoable">
  | Added<Step, "label" | "changes" | "writes" | "card" | "events">
  | Added<Write, "uuid" | "path">,
  never
>);

export function stageWithDefaults(stored: Stage): Stage {
  return { ...STAGE, ...stored, ships: mapValues(stored.ships, (documents) => ({ ...SHIP_DOCUMENTS, ...documents })) };
}

function playWithDefaults<Stored extends UndoablePart>(stored: Stored): Stored {
  return { ...PLAY, ...stored, battle: battleWithDefaults(stored.battle), stage: stageWithDefaults(stored.stage) };
}

export function savedWithDefaults(stored: SavedBattle): SavedBattle {
  return { ...SAVED, ...stored, play: playWithDefaults(stored.play) };
}

export function unsealedWithDefaults(stored: UnsealedPart): UnsealedPart {
  return playWithDefaults({ ...UNSEALED, ...stored });
}

/** For undo and replay. A step that an earlier release recorded brings back whole ships and salvos as it stored them. */
export function playBefore(play: UndoablePart, { changes }: Pick<Step, "changes">): UndoablePart {
  return playWithDefaults(revert(play, changes));
}
