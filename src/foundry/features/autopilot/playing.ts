// The autopilot on the writer. All that it plays up to a person's next choice is one step, with one card and one undo.
import * as v from "valibot";
import { nextAdvice, type Played } from "../../../autopilot/play.ts";
import { stallValues } from "../../../autopilot/stall.ts";
import { summaryOf } from "../../../autopilot/summary.ts";
import { hasGo, playUntilChoice, switchedOn, type Plays } from "../../../autopilot/until-choice.ts";
import type { Applied } from "../../../battle/apply.ts";
import { ID } from "../../../battle/state/command.ts";
import type { BattleEvent } from "../../../battle/state/event.ts";
import { attempt, refuse } from "../../../battle/state/refused.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import type { Battle } from "../../../battle/state/state.ts";
import { GM } from "../../../battle/view.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import { requireGm, type Sender } from "../../platform/relay/requests.ts";
import { defineRequest, inBackground, isWriter, writerItself } from "../../platform/relay/this-tab.ts";
import { startSlices } from "../../platform/slices.ts";
import { npcShips, viewerOf, type Crewing } from "../../session/battle/access.ts";
import { battles, onBattleChanged } from "../../session/battle/client.ts";
import { inBattle } from "../../session/battle/send.ts";
import { withSheets } from "../../session/battle/stage.ts";
import { BATTLES, type Pause } from "../../session/battle/stored.ts";
import { changeBattle, combatOf } from "../../session/battle/writer.ts";

function withNpcs(battle: Battle, seating: Crewing): Plays {
  const [npcs, isOn] = [new Set(npcShips(battle, seating)), switchedOn(battle)];
  return (ship, station) => npcs.has(ship) || isOn(ship, station);
}

export const STALLED = "autopilot.stalled";

/** Also true when working out its command is refused, so that it is asked to play and reports the refusal. */
function hasCommandToPlay(battle: Battle, plays: Plays): boolean {
  return attempt(() => nextAdvice(battle, { plays })) !== null;
}

/** Only the ship's own side and the GM hear why, since the ship may be hidden. */
function withStallEvent({ state, events, stall }: Played): Applied {
  if (!stall) return { state, events };
  const audience = stall.ship === null ? [] : [vesselOf(state, stall.ship).side];
  const told: BattleEvent = {
    code: STALLED,
    values: stallValues(state, stall),
    turn: state.turn,
    audience,
    quiet: true,
  };
  return { state, events: [...events, told] };
}

function pauseAfter({ state, events }: Applied): Pause | undefined {
  if (events.at(-1)?.code === STALLED) return "refused";
  return hasGo(state, switchedOn(state)) ? "unattended" : undefined;
}

function play(battleId: string, sender: Sender, npcs: boolean): Promise<void> {
  return changeBattle(
    battleId,
    sender,
    async (battle, dice, { play: { stage }, lent, pause }) => {
      const viewer = viewerOf(sender.user, battle, { stage, lent });
      if (viewer !== GM && (viewer === null || pause !== "unattended")) refuse("gmOnly");
      const plays = npcs ? withNpcs(battle, { stage, lent }) : switchedOn(battle);
      if (!hasCommandToPlay(battle, plays)) refuse("nothingToPlay");
      return withStallEvent(await playUntilChoice(battle, dice, plays, pause === "unattended", startSlices()));
    },
    {
      label: { code: npcs ? "step.npcs" : "step.autopilot", values: {} },
      summary: summaryOf,
      pause: pauseAfter,
    },
  );
}

export const askPlay = defineRequest(
  "autopilot",
  v.object({ battle: ID, npcs: v.boolean() }),
  ({ battle, npcs }, sender) => {
    if (npcs) requireGm(sender);
    return play(battle, sender, npcs);
  },
);

/** Ends the autopilot's pause, after an undo, after a refusal or at the end of a turn that waited for nobody. */
export function playOnAfterPause(battleId?: string): Promise<Result<unknown>> {
  return inBattle(battleId, ({ id }) => askPlay({ battle: id, npcs: false }));
}

/** Plays every NPC ship, on autopilot or not, up to the next choice of a player or the GM. */
export function playNpcs(battleId?: string): Promise<Result<unknown>> {
  return inBattle(battleId, ({ id }) => askPlay({ battle: id, npcs: true }));
}

/** The revision at which each battle was last played, so that a fault is reported once and not for ever. */
const tried = new Map<string, number>();

async function playIfDue(id: string): Promise<void> {
  // It may be gone by now, or sealed against this writer, who is told so elsewhere.
  const saved = attempt(() => BATTLES.read(combatOf(id)));
  if (isRefusal(saved) || saved.pause) return;
  const { revision } = BATTLES.summary(combatOf(id));
  if (tried.get(id) === revision) return;
  const battle = withSheets(saved.play.battle, saved.play.stage);
  if (!hasCommandToPlay(battle, switchedOn(battle))) return;
  tried.set(id, revision);
  await play(id, writerItself(), false);
}

export function playWhenDue(): void {
  onBattleChanged(() => {
    for (const { id, view, pause } of isWriter() ? battles() : []) {
      if (!view.ended && !pause) inBackground(() => playIfDue(id));
    }
  });
}
