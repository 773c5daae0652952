// Keeps views and battles in step with whatever else happens in the world.
import { documentHooks } from "../../platform/document-hooks.ts";
import * as v from "valibot";
import { apply } from "../../../battle/apply.ts";
import type { Command } from "../../../battle/commands.ts";
import { outdatedEnding } from "../../../battle/endings/verdict.ts";
import { trueState } from "../../../battle/optional-rules.ts";
import type { Line } from "../../../battle/state/event.ts";
import { Refused } from "../../../battle/state/refused.ts";
import { awaited } from "../../../battle/turn/waiting.ts";
import { idOf, onHook } from "../../platform/casts.ts";
import {
  defineRequest,
  inBackground,
  isWriterOnline,
  onTakeover,
  writerItself,
} from "../../platform/relay/this-tab.ts";
import { notify, refusalText } from "../../platform/words/words.ts";
import { deleteRecord } from "../storage/record.ts";
import { announceChange, hasMissedView, revisionHeld } from "./client.ts";
import { rescueFrom, warnOfHulks } from "./losses.ts";
import { forgetSent, publish } from "./publish.ts";
import { withSheets } from "./stage.ts";
import { BATTLES } from "./stored.ts";
import { changeBattle } from "./writer.ts";

const SHEET_HOOKS = documentHooks("Actor", "Item");
const STAGE_HOOKS = ["createToken", "deleteToken", "deleteScene", "updateUser"];
const BURST_MS = 20;

/** A battle that cannot be read is left as it is, and does not keep the others from being served. */
async function forEachBattle(work: (combat: Combat.Implementation) => unknown, loudly = false): Promise<void> {
  for (const combat of BATTLES.all()) {
    try {
      await work(combat);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (loudly) notify("error", refusalText(error.refusal));
    }
  }
}

export const askForViews = defineRequest(
  "views",
  v.null(),
  (_, { user }) =>
    forEachBattle((combat) => {
      forgetSent(combat, idOf(user));
      publish(combat);
    }),
  { quiet: true },
);

/** An edit may change who holds which station, or take away the very choice that the battle was waiting for. */
async function catchUp(combat: Combat.Implementation): Promise<void> {
  publish(combat);
  warnOfHulks(combat);
  const { battle, stage } = BATTLES.read(combat).play;
  if (battle.ended) return;
  const now = trueState(withSheets(battle, stage));
  const outdated = outdatedEnding(now);
  if (!outdated && (battle.pending.length > 0 || awaited(now).length > 0)) return;
  // Any answer to an outdated decision only makes the battle raise it again, as things now stand.
  const command: Command = outdated ? { type: "decide", decision: outdated.id } : { type: "pushOn" };
  const label: Line = { code: "step.afterEdit", values: {} };
  await changeBattle(idOf(combat), writerItself(), (state, dice) => apply(state, command, dice), { label });
}

function isByWriter(argument: unknown): boolean {
  return typeof argument === "object" && argument !== null && "vbBattle" in argument;
}

/** The writer is still making a step's writes, and will then send this tab a view. */
function isViewDue(combat: Combat.Implementation): boolean {
  return !BATTLES.isSettled(combat) && revisionHeld(idOf(combat)) === BATTLES.summary(combat).revision - 1;
}

/** A revision's view is sent before it is marked as settled, so a tab that lacks it by then has missed a message. */
function askWhenBehind(): void {
  onHook("updateCombat", (combat: Combat.Implementation, _changes: unknown, options: unknown, userId: string) => {
    if (!BATTLES.holds(combat) || !isByWriter(options) || !BATTLES.isSettled(combat)) return;
    // A server might pass nothing between one user's tabs, and an unanswered request would make this one the writer.
    if (userId === game.user.id && !hasMissedView(idOf(combat))) return;
    if (revisionHeld(idOf(combat)) < BATTLES.summary(combat).revision) void askForViews(null);
  });
}

export function watchWorld(): void {
  const announce = foundry.utils.debounce(announceChange, BURST_MS);
  const afterEdit = foundry.utils.debounce(() => inBackground(() => forEachBattle(catchUp)), BURST_MS);
  for (const hook of [...SHEET_HOOKS, ...STAGE_HOOKS]) {
    onHook(hook, (...args: unknown[]) => {
      if (BATTLES.all().length === 0) return;
      const isEdit = !args.some(isByWriter);
      // A fleet's damage is many updates, and one redraw after the last is enough.
      if (isEdit || !BATTLES.all().some(isViewDue)) announce();
      if (isEdit) afterEdit();
    });
  }
  // An unlinked ship goes by its token's name.
  onHook("updateToken", (_token: unknown, changes: object) => void ("name" in changes && announce()));
  for (const hook of ["canvasReady", "userConnected"]) onHook(hook, () => announce());
  onHook("deleteScene", (scene: Scene.Implementation) =>
    inBackground(() => forEachBattle((combat) => rescueFrom(scene, combat))),
  );
  onHook("deleteCombat", (combat: Combat.Implementation) => {
    if (!BATTLES.holds(combat)) return;
    announceChange();
    inBackground(() => deleteRecord(idOf(combat)));
  });
  askWhenBehind();
  onTakeover(() =>
    forEachBattle((combat) => {
      forgetSent(combat);
      return BATTLES.settle(combat, () => publish(combat));
    }, true),
  );
  if (isWriterOnline() && BATTLES.all().length > 0) void askForViews(null);
}
