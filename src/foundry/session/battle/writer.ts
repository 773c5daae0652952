// How the writer changes a battle. Everything here runs inside a request's handler or `inBackground`.
import { nextAdvice } from "../../../autopilot/play.ts";
import { switchedOn } from "../../../autopilot/until-choice.ts";
import type { Applied } from "../../../battle/apply.ts";
import { startBattle, type BattleSetup } from "../../../battle/setup.ts";
import type { Line } from "../../../battle/state/event.ts";
import { attempt, refuse, Refused } from "../../../battle/state/refused.ts";
import { findVessel, sheetOf } from "../../../battle/state/roster.ts";
import { withoutSheets, type Battle } from "../../../battle/state/state.ts";
import { afterStep, afterUndo, changesBetween } from "../../../battle/storage/journal.ts";
import { publicPart } from "../../../battle/storage/resume.ts";
import { eventsFor, view } from "../../../battle/view.ts";
import type { Dice } from "../../../rules/dice/dice.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { leftWrite, statusWrite } from "../../documents/cards/card.ts";
import { cardPost, type CardPost } from "../../documents/cards/post.ts";
import { editedSince, reversed } from "../../documents/writes/apply.ts";
import { systemWrites, writesFor } from "../../documents/writes/ship-writes.ts";
import type { Write } from "../../documents/writes/write.ts";
import { sourceOf } from "../../platform/casts.ts";
import { tableDice } from "../../platform/dice.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { assertWriter } from "../../platform/relay/this-tab.ts";
import { deleteRecord } from "../storage/record.ts";
import type { Commit } from "../storage/state-store.ts";
import { captureWrites, refuseIfPlundered } from "./captures.ts";
import { playBefore } from "./defaults.ts";
import { forgetSent, publish } from "./publish.ts";
import { actorIn, sheetIn, withSheets, type Lent, type Stage } from "./stage.ts";
import {
  BATTLES,
  isFighting,
  undoableStep,
  type SavedBattle,
  type Step,
  type UndoablePart,
  type UnsealedPart,
} from "./stored.ts";
import { tokenUpdates } from "./tokens.ts";

export interface StepOptions {
  /** Names the step for undo, as `VB.event.<code>`. */
  readonly label: Line;
  /** The stage from now on, when ships join. One that has left is dropped from it in any case. */
  readonly stage?: (stage: Stage) => Stage;
  /** In place of the step's public events, for the card of a long batch. */
  readonly summary?: (applied: Applied) => Applied["events"];
  /** Given by the autopilot's own steps. No other ends the pause after an undo, or the autopilot would roll again. */
  readonly pause?: (applied: Applied) => SavedBattle["pause"];
}

export function accepted(outcome: Result<Applied>): Applied {
  if (isRefusal(outcome)) throw new Refused(outcome);
  return outcome;
}

export function combatOf(battleId: string): Combat.Implementation {
  return BATTLES.find(battleId) ?? refuse("noBattle");
}

/** The battle with nothing left half done, or `null` when an earlier writer has carried out this very request. */
async function open(battleId: string, sender: Sender): Promise<Combat.Implementation | null> {
  const combat = combatOf(battleId);
  await BATTLES.settle(combat);
  return BATTLES.hasTakenIn(combat, sender) ? null : combat;
}

function commitOf(state: SavedBattle, pendingWrites: Commit<SavedBattle>["pendingWrites"] = {}): Commit<SavedBattle> {
  const { battle, stage } = state.play;
  const actors = battle.ended
    ? []
    : Object.entries(stage.ships).map(([id, { actor }]) => actorIn(stage, id)?.uuid ?? actor);
  const { seal, lent } = state;
  const openPart = (): UnsealedPart => ({ ...publicPart(withSheets(battle, stage)), stage, lent });
  const sealing = seal ? { seal, open: openPart() } : undefined;
  return {
    state,
    pendingWrites,
    actors,
    sealing,
    core: { round: battle.turn, ...(battle.ended && { active: false }) },
  };
}

/** Only what the step itself changed, so an edit made while it was being played is not written over. */
function sheetWrites(before: Battle | null, after: Battle, stage: Stage): Write[] {
  return Object.entries(after.sheets).flatMap(([id, sheet]) => {
    const actor = actorIn(stage, id);
    const was = before && findVessel(before, id) ? sheetOf(before, id) : sheetIn(stage, id);
    return actor && was !== sheet ? writesFor(actor, was, sheet) : [];
  });
}

/** A ship on the star map that jumps out has paid for a jump, which its crew completes there. */
function jumpWrites({ events }: Applied, stage: Stage): Write[] {
  return events.flatMap(({ code, ship }) => {
    const actor = code === "jumped" && ship !== undefined ? actorIn(stage, ship) : null;
    const voyage = sourceOf(actor, "ship")?.voyage;
    if (!actor || !voyage?.at) return [];
    return systemWrites(actor.uuid, { voyage: { jumpedOut: voyage.jumpedOut } }, { voyage: { jumpedOut: true } });
  });
}

function cardFor(
  battleId: string,
  sender: Sender,
  before: Battle | null,
  after: Applied,
  stage: Stage,
): CardPost | null {
  const events = eventsFor(after.state, null, after.events).filter(({ quiet }) => !quiet);
  const asked = view(after.state, null)
    .pending.filter(({ id }) => !before?.pending.some((earlier) => earlier.id === id))
    .map(({ id, kind, values }) => ({ id, kind, values }));
  if (events.length + asked.length === 0) return null;
  const [speaker, other] = new Set(events.filter(({ code }) => code === events[0]?.code).map(({ ship }) => ship));
  const alias = (other === undefined && speaker && after.state.sheets[speaker]?.name) || stage.name;
  return cardPost(sender, alias, { events, battle: { id: battleId, asked } });
}

function stepCommit(
  battleId: string,
  sender: Sender,
  was: { saved: SavedBattle; battle: Battle | null },
  applied: Applied,
  options: StepOptions,
): Commit<SavedBattle> {
  const { saved } = was;
  const given = options.stage?.(saved.play.stage) ?? saved.play.stage;
  const ships = Object.entries(given.ships).filter(([id]) => findVessel(applied.state, id));
  const stage = { ...given, ships: Object.fromEntries(ships) };
  const play = { battle: withoutSheets(applied.state), stage };
  const writes = [
    ...sheetWrites(was.battle, applied.state, stage),
    ...jumpWrites(applied, stage),
    ...captureWrites(battleId, was.battle, applied.state, stage),
  ];
  const shown = { ...applied, events: options.summary?.(applied) ?? applied.events };
  const card = cardFor(battleId, sender, was.battle, shown, stage);
  const changes = changesBetween(saved.play, play);
  const step: Step = { label: options.label, changes, writes, card: card?.id ?? null, events: applied.events };
  const pause = options.pause ? options.pause(applied) : saved.pause === "undone" ? saved.pause : undefined;
  return commitOf(
    { ...saved, play, progress: afterStep(saved.progress), pause },
    {
      writes,
      tokens: tokenUpdates(was.battle, applied.state, stage),
      cards: card ? [card] : [],
      record: { name: stage.name, index: saved.progress.steps, step },
    },
  );
}

/** One step: one write of the battle, one card, one undo. The caller has checked the sender's authority, or `change` does. */
export async function changeBattle(
  battleId: string,
  sender: Sender,
  change: (battle: Battle, dice: Dice, saved: SavedBattle) => Result<Applied> | Promise<Result<Applied>>,
  options: StepOptions,
): Promise<void> {
  const combat = await open(battleId, sender);
  if (!combat) return;
  const saved = BATTLES.read(combat);
  const battle = withSheets(saved.play.battle, saved.play.stage);
  const applied = accepted(await change(battle, tableDice(), saved));
  // A change that is played in slices leaves time for another tab to take over, or for the battle to be deleted.
  assertWriter();
  if (BATTLES.read(combatOf(battleId)) !== saved) refuse("stale");
  await BATTLES.commit(combat, sender, stepCommit(battleId, sender, { saved, battle }, applied, options));
  await BATTLES.settle(combat, () => publish(combat, applied.events));
}

type StartOptions = Pick<SavedBattle, "lent" | "seal"> & { readonly stage: Stage };

function firstCommit(
  battleId: string,
  sender: Sender,
  applied: Applied,
  { stage, ...rest }: StartOptions,
): Commit<SavedBattle> {
  const play = { battle: withoutSheets(applied.state), stage };
  const saved = { ...rest, play, progress: { steps: 0, undoable: 0 } };
  return stepCommit(battleId, sender, { saved, battle: null }, applied, { label: { code: "step.start", values: {} } });
}

/** Puts a battle, with no history, in the place of one that cannot be read. */
export async function restartBattle(
  battleId: string,
  sender: Sender,
  applied: Applied,
  options: StartOptions,
): Promise<void> {
  const combat = combatOf(battleId);
  await BATTLES.overwrite(combat, firstCommit(battleId, sender, applied, options), [sender.requestId]);
  await deleteRecord(battleId);
  forgetSent(combat);
  await BATTLES.settle(combat, () => publish(combat, applied.events));
}

/** What else a battle's start brings about. It is stored with the battle, so a reload finishes it, and undo leaves it. */
export interface Sequel {
  readonly writes: readonly Write[];
  /** Whether everybody is brought to its scene. */
  readonly activate: boolean;
}

/** The battle's id is the request's. */
export async function createBattle(
  sender: Sender,
  setup: BattleSetup,
  stage: Stage,
  seal: string,
  { writes, activate }: Sequel,
): Promise<void> {
  const applied = accepted(startBattle(setup, tableDice()));
  const commit = firstCommit(sender.requestId, sender, applied, { stage, lent: {}, seal });
  const pendingWrites = {
    ...commit.pendingWrites,
    writes: [...(commit.pendingWrites?.writes ?? []), ...writes],
    ...(activate && stage.scene && { scene: stage.scene }),
  };
  await BATTLES.create(sender, { ...commit, pendingWrites, core: { ...commit.core, active: true } });
  const combat = combatOf(sender.requestId);
  await BATTLES.settle(combat, () => publish(combat, applied.events));
}

/** A ship that an undo would bring back into this battle may have gone into another since. */
function refuseShipsElsewhere(combat: Combat.Implementation, { battle, stage }: UndoablePart): void {
  for (const ship of battle.ended ? [] : Object.keys(stage.ships)) {
    const actor = actorIn(stage, ship);
    if (!actor || BATTLES.summary(combat).actors.includes(actor.uuid)) continue;
    if (isFighting(actor)) refuse("inLaterBattle", { ship: sheetIn(stage, ship).name });
  }
}

/** Returns the values that have been edited since the step, and so are left as they are. */
export async function undoStep(battleId: string, sender: Sender, revision: number): Promise<string[]> {
  const combat = await open(battleId, sender);
  if (!combat) return [];
  if (BATTLES.summary(combat).revision !== revision) refuse("stale");
  const saved = BATTLES.read(combat);
  const step = undoableStep(combat) ?? refuse("nothingToUndo");
  const play = playBefore(saved.play, step);
  refuseShipsElsewhere(combat, play);
  refuseIfPlundered(step.writes);
  const [now, then] = [withSheets(saved.play.battle, saved.play.stage), withSheets(play.battle, play.stage)];
  const writes = reversed(step.writes);
  const edited = editedSince(writes);
  if (step.card) writes.push(statusWrite(step.card, "open", "undone"), leftWrite(step.card, edited));
  const isPaused = saved.pause === "undone" || attempt(() => nextAdvice(then, { plays: switchedOn(then) })) !== null;
  const pendingWrites = { writes, tokens: tokenUpdates(now, then, play.stage) };
  await BATTLES.commit(
    combat,
    sender,
    commitOf(
      { ...saved, play, progress: afterUndo(saved.progress), pause: isPaused ? "undone" : undefined },
      pendingWrites,
    ),
  );
  forgetSent(combat);
  await BATTLES.settle(combat, () => publish(combat));
  return edited;
}

/** A change outside the game, which is no step to undo: a loan of a station, or other documents for a ship. */
export async function rearrange(
  battleId: string,
  sender: Sender,
  change: (saved: SavedBattle) => { lent?: Lent; stage?: Stage },
): Promise<void> {
  const combat = await open(battleId, sender);
  if (!combat) return;
  const saved = BATTLES.read(combat);
  const { lent = saved.lent, stage = saved.play.stage } = change(saved);
  await BATTLES.commit(combat, sender, commitOf({ ...saved, lent, play: { ...saved.play, stage } }));
  await BATTLES.settle(combat, () => publish(combat));
}
