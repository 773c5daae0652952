// What a user can ask of a battle, each beside what the writer does about it. A refusal is shown, and returned too.
import * as v from "valibot";
import { apply, authorityFor, type Applied } from "../../../battle/apply.ts";
import type { Command } from "../../../battle/commands.ts";
import { ID, STATION } from "../../../battle/state/command.ts";
import type { BattleEvent, Line } from "../../../battle/state/event.ts";
import { isAnythingHidden } from "../../../battle/state/questions.ts";
import { refuse, refuseIf } from "../../../battle/state/refused.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { GM, view, type Viewer } from "../../../battle/view.ts";
import type { Dice } from "../../../rules/dice/dice.ts";
import type { Station } from "../../../rules/ship/crew.ts";
import { isRefusal, refusal, type Result } from "../../../rules/words.ts";
import { requireGm, type Sender } from "../../platform/relay/requests.ts";
import { defineRequest, isWriterOnline, showRefusal } from "../../platform/relay/this-tab.ts";
import { isTextKey, notify, semicolonListText, t } from "../../platform/words/words.ts";
import { accessIn, authorityRefusal, viewerOf, type ShipAccess } from "./access.ts";
import { battleById, currentBattle, type TableBattle } from "./client.ts";
import { BATTLES } from "./stored.ts";
import { accepted, changeBattle, combatOf, rearrange, undoStep } from "./writer.ts";

const MAX_BATCH = 1000;

/** These mean the same whenever they arrive. Any other is meant for the turn and phase that its sender saw. */
const TIMELESS: ReadonlySet<string> = new Set(["target", "setStanding", "setAutopilot", "decide", "end"]);

/** A batch is all or none, so in a hunt a player could try a scan for nothing by following it with a bad command. */
const SAFE_IN_BATCHES = ["target", "giveOrders", "setAutopilot", "reload"];

/** Only the outline: `apply` checks the rest. */
export const COMMAND = v.custom<Command>((input) => v.is(v.object({ type: v.string() }), input));

/** Applies a command if the sender may give it. That is judged from what `viewer` knows, so a refusal tells no more. */
export function applyAs(
  { user }: Pick<Sender, "user">,
  battle: Battle,
  command: Command,
  dice: Dice,
  accessOf: (ship: ShipId) => ShipAccess,
  viewer: Viewer = GM,
): Applied {
  const authority = authorityFor(view(battle, viewer), command);
  refuseIf(isRefusal(authority) ? authority : authorityRefusal(user, authority, accessOf));
  return accepted(apply(battle, command, dice));
}

/** Names a step for Undo: who gave which command. */
export function commandLabel({ user }: Sender, commands: readonly Command[]): Line {
  const type = commands.length === 1 ? (commands[0]?.type ?? "") : "";
  const named = ["step", "action"].map((group) => `${group}.${type}`).find(isTextKey);
  return { code: "step.command", values: { user: user.name, what: { word: named ?? "step.other" } } };
}

const askCommands = defineRequest(
  "commands",
  v.object({
    battle: ID,
    commands: v.pipe(v.array(COMMAND), v.nonEmpty(), v.maxLength(MAX_BATCH)),
    seen: v.object({ revision: v.number(), turn: v.number(), phase: v.string() }),
  }),
  ({ battle: battleId, commands, seen }, sender) =>
    changeBattle(
      battleId,
      sender,
      (battle, dice, { play: { stage }, lent }) => {
        const isLate = battle.turn !== seen.turn || battle.phase !== seen.phase;
        const isOvertaken = sender.user.isGM && BATTLES.summary(combatOf(battleId)).revision !== seen.revision;
        // Pushing on names nobody, so after any change it might skip somebody else than the GM meant.
        if (commands.some(({ type }) => (type === "pushOn" ? isOvertaken : isLate && !TIMELESS.has(type)))) {
          refuse("stale");
        }
        const viewer = isAnythingHidden(battle) ? viewerOf(sender.user, battle, { stage, lent }) : GM;
        const isSafe = SAFE_IN_BATCHES.some((safe) => commands.every(({ type }) => type === safe));
        if (viewer !== GM && commands.length > 1 && !isSafe) refuse("oneAtATime");
        let state = battle;
        const events: BattleEvent[] = [];
        for (const command of commands) {
          const next = applyAs(sender, state, command, dice, (ship) => accessIn({ stage, lent }, ship), viewer);
          state = next.state;
          events.push(...next.events);
        }
        return { state, events };
      },
      { label: commandLabel(sender, commands) },
    ),
  { gist: ({ battle, commands }) => [battle, commands] },
);

const askUndo = defineRequest(
  "undo",
  v.object({ battle: ID, revision: v.number() }),
  ({ battle, revision }, sender) => {
    requireGm(sender);
    return undoStep(battle, sender, revision);
  },
  { gist: ({ battle }) => battle },
);

const askLend = defineRequest(
  "lend",
  v.object({ battle: ID, ship: ID, station: STATION, user: v.nullable(ID) }),
  ({ battle, ship, station, user }, sender) => {
    requireGm(sender);
    return rearrange(battle, sender, ({ play, lent }) => {
      vesselOf(play.battle, ship);
      if (user !== null && !game.users.get(user)) refuse("noSuchUser");
      return { lent: { ...lent, [ship]: { ...lent[ship], [station]: user ?? undefined } } };
    });
  },
);

const askDismiss = defineRequest("dismiss", ID, async (battle, sender) => {
  requireGm(sender);
  await BATTLES.find(battle)?.delete();
});

/** Asks about the battle with that id, or else the current one. */
export async function inBattle<Success>(
  battleId: string | undefined,
  ask: (battle: TableBattle) => Promise<Result<Success>>,
): Promise<Result<Success>> {
  const battle = battleId === undefined ? currentBattle() : battleById(battleId);
  return battle ? ask(battle) : showRefusal(refusal(isWriterOnline() ? "noBattle" : "noGm"));
}

/** All or none, as one step with one card. */
export function sendAll(commands: readonly Command[], battleId?: string): Promise<Result<unknown>> {
  return inBattle(battleId, ({ id, revision, view: { turn, phase } }) =>
    askCommands({ battle: id, commands: [...commands], seen: { revision, turn, phase } }),
  );
}

export function send(command: Command, battleId?: string): Promise<Result<unknown>> {
  return sendAll([command], battleId);
}

/** Says which values an undo has left alone. */
export function tellOfEdits(result: Result<string[] | undefined>): Result<unknown> {
  const edited = Array.isArray(result) ? result : [];
  if (edited.length > 0) notify("warn", t("card.editedSince", { values: semicolonListText(edited) }));
  return result;
}

export async function undo(battleId?: string): Promise<Result<unknown>> {
  return tellOfEdits(await inBattle(battleId, ({ id, revision }) => askUndo({ battle: id, revision })));
}

/** The GM lets a user act at a station, or with `null` takes it back. */
export function lend(
  ship: ShipId,
  station: Station,
  userId: string | null,
  battleId?: string,
): Promise<Result<unknown>> {
  return inBattle(battleId, ({ id }) => askLend({ battle: id, ship, station, user: userId }));
}

/** Deletes the battle and its record. The ships keep their damage. */
export function dismissBattle(battleId?: string): Promise<Result<unknown>> {
  return battleId === undefined ? inBattle(battleId, ({ id }) => askDismiss(id)) : askDismiss(battleId);
}

export const BATTLE_REQUESTS = [askCommands, askUndo, askLend, askDismiss];
