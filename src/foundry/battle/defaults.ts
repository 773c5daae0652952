// Defaults for what is stored around a battle. `battle/defaults.ts` has the battle's own, and says how they work.
import { battleWithDefaults, mapValues, type Added, type Defaults } from "../../battle/defaults.ts";
import { revert, type Change, type Progress } from "../../battle/history/journal.ts";
import type { Write } from "../ships/writes.ts";
import type { Role, Stage } from "./stage.ts";
import type { KeptBattle, OpenPart, Play, Step } from "./stored.ts";

const ROLE: Defaults<Role, "actor" | "name"> = { token: null };
const STAGE: Defaults<Stage, "name" | "ships"> = { scene: null };
const PLAY: Defaults<Play, "battle" | "stage"> = {};
const KEPT: Defaults<KeptBattle, "play" | "progress"> = { lent: {} };
const OPEN_PART: Defaults<OpenPart, "battle" | "stage" | "unseen"> = { lent: {} };

// These records have no table. A new field in one must be optional, or else the record must be given a table.
void ({} satisfies Record<
  | Added<Change, "path">
  | Added<OpenPart["unseen"][number], "id" | "side" | "protected">
  | Added<Progress, "steps" | "undoable">
  | Added<Step, "label" | "changes" | "writes" | "card" | "events">
  | Added<Write, "uuid" | "path">,
  never
>);

export function stageWithDefaults(stored: Stage): Stage {
  return { ...STAGE, ...stored, ships: mapValues(stored.ships, (role) => ({ ...ROLE, ...role })) };
}

function playWithDefaults<Stored extends Play>(stored: Stored): Stored {
  return { ...PLAY, ...stored, battle: battleWithDefaults(stored.battle), stage: stageWithDefaults(stored.stage) };
}

export function keptWithDefaults(stored: KeptBattle): KeptBattle {
  return { ...KEPT, ...stored, play: playWithDefaults(stored.play) };
}

export function openPartWithDefaults(stored: OpenPart): OpenPart {
  return playWithDefaults({ ...OPEN_PART, ...stored });
}

/** For undo and replay. A step that an earlier release recorded brings back whole ships and salvos as it stored them. */
export function playBefore(play: Play, { changes }: Pick<Step, "changes">): Play {
  return playWithDefaults(revert(play, changes));
}
