// The tutorial's pilot may take back a turn and start again, which in any other battle is for the GM.
import * as v from "valibot";
import { ID } from "../../../battle/state/command.ts";
import { isEnding, type Line } from "../../../battle/state/event.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { escapeOf } from "../../../battle/tutorial/escape.ts";
import { wholeAgain } from "../../../rules/port/quote.ts";
import type { Result } from "../../../rules/words.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";
import { accessIn, holds } from "../../session/battle/access.ts";
import type { TableBattle } from "../../session/battle/client.ts";
import { playBefore } from "../../session/battle/defaults.ts";
import { tellOfEdits } from "../../session/battle/send.ts";
import { actorIn, withSheets } from "../../session/battle/stage.ts";
import { BATTLES, isFighting, lastSteps, undoableStep } from "../../session/battle/stored.ts";
import { changeBattle, combatOf, undoStep } from "../../session/battle/writer.ts";

function checkRetry(battleId: string, { user }: Sender): void {
  const { play, lent } = BATTLES.read(combatOf(battleId));
  const { battle, stage } = play;
  const { saucer } = escapeOf(battle) ?? refuse("notTutorial");
  if (!holds(user, accessIn({ stage, lent }, saucer), "pilot")) refuse("notYourStation");
  // Once it is over, its ships are free to be in another battle.
  for (const ship of battle.ended ? battle.order : []) {
    const actor = actorIn(stage, ship);
    if (actor && isFighting(actor)) refuse("inBattle", { ship: actor.name });
  }
}

const askTakeBack = defineRequest(
  "tutorialTakeBack",
  v.object({ battle: ID, revision: v.number() }),
  ({ battle, revision }, sender) => {
    checkRetry(battle, sender);
    const isTurn = undoableStep(combatOf(battle))?.events.some((event) => event.code === "turn" || isEnding(event));
    if (isTurn === false && !sender.user.isGM) refuse("gmOnly");
    return undoStep(battle, sender, revision);
  },
  { gist: ({ battle }) => battle },
);

const askStartAgain = defineRequest("tutorialAgain", ID, (battleId, sender) => {
  checkRetry(battleId, sender);
  const combat = combatOf(battleId);
  const { play, progress } = BATTLES.read(combat);
  const steps = lastSteps(combat, progress.steps);
  if (steps.length < progress.steps) refuse("noRecord");
  const first = steps.reduceRight((later, step) => playBefore(later, step), play);
  const start = withSheets(first.battle, first.stage);
  // A saucer that has crashed could not fly the lessons.
  const sheets = Object.fromEntries(Object.entries(start.sheets).map(([id, sheet]) => [id, wholeAgain(sheet)]));
  const label: Line = { code: "tutorial.again", values: {} };
  return changeBattle(
    battleId,
    sender,
    () => ({ state: { ...start, sheets }, events: [{ ...label, turn: start.turn, audience: "all" }] }),
    { label, stage: () => first.stage },
  );
});

export async function takeBack({ id, revision }: TableBattle): Promise<Result<unknown>> {
  return tellOfEdits(await askTakeBack({ battle: id, revision }));
}

export function startAgain({ id }: TableBattle): Promise<Result<unknown>> {
  return askStartAgain(id);
}

export const RETRY_REQUESTS = [askTakeBack, askStartAgain];
