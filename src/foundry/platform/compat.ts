// Every difference between Foundry v13 and v14 that concerns us.
import { chatMessageClass, combatTrackerClass, forcedReplacement, untypedSettings, type Data } from "./casts.ts";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

function isV14(): boolean {
  return game.release.generation >= 14;
}

function nameOf(mode: RollMode): string {
  return isV14() ? mode : `${mode}roll`;
}

/** What this user has chosen in the chat bar. Speaking in character counts as public. */
export function currentRollMode(): RollMode {
  const chosen = untypedSettings().get("core", isV14() ? "messageMode" : "rollMode");
  return ROLL_MODES.find((mode) => nameOf(mode) === chosen) ?? "public";
}

/** The data of a new message with `whisper` and `blind` set. "self" means the user who calls this. */
export function withRollMode(message: Data, mode: RollMode): Data {
  return chatMessageClass()[isV14() ? "applyMode" : "applyRollMode"]({ ...message }, nameOf(mode));
}

/** The part of an update that stores an object in place of the old one, where Foundry would merge the two. */
export function replacing(key: string, value: unknown): Data {
  return isV14() ? { [key]: forcedReplacement(value) } : { [`==${key}`]: value };
}

const GROUND_LEVEL = "defaultLevel0000";

/** The data of a new scene with a background of one color. In v14 a level holds it, whose id is the one that tokens default to. */
export function plainGround(name: string, color: string): Data {
  return isV14() ? { levels: [{ _id: GROUND_LEVEL, name, background: { color } }] } : { backgroundColor: color };
}

/** What puts a wall on the level that `plainGround` makes. With none named, it would also stand on any that a GM adds. */
export function wallOnGround(): Data {
  return isV14() ? { levels: [GROUND_LEVEL] } : {};
}

/** The same for a token, which may have been copied from a level of another scene. */
export function tokenOnGround(): Data {
  return isV14() ? { level: GROUND_LEVEL } : {};
}

/** The tool under which tokens can be selected and dragged: v13 goes by its name, and v14 by the flags. */
export const SELECT_TOOL = { name: "select", interaction: true, control: true } as const;

/** The options of a token update that say how it moves. v13 takes them per token, and v14 for the whole update too. */
export function tokenMovement(tokenIds: readonly string[], options: Data): Data {
  return { ...(isV14() && options), movement: Object.fromEntries(tokenIds.map((id) => [id, { ...options }])) };
}

/**
 * v14's tracker throws when it is told of an update to a Combat that it is not showing, and ours are updated at every command.
 * Only the tab that draws it knows what it shows, so that tab turns such a render into a plain one.
 */
export function mendCombatTracker(): void {
  class BroadsideCombatTracker extends combatTrackerClass() {
    protected override _onRender(context: object, options: Data): Promise<void> {
      const { renderContext, renderData, ...plain } = options;
      const isOfAnother =
        renderContext === "updateCombat" &&
        Array.isArray(renderData) &&
        !renderData.some(({ _id }: Data) => _id === this.viewed?.id);
      return super._onRender(context, isOfAnother ? plain : options);
    }
  }
  Object.assign(CONFIG.ui, { combat: BroadsideCombatTracker });
}
