// The writer makes decks, one request at a time. Each finds what an earlier one has made, so it may be sent twice.
import * as v from "valibot";
import { REPORTS } from "../../../battle/boarding/report.ts";
import { ID } from "../../../battle/state/command.ts";
import { requireGm } from "../../platform/relay/requests.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";
import { defineTask } from "../../session/pending-task.ts";
import { showScene } from "./travel.ts";

const enterDeck = defineTask("enterDeck", async (battle) => (await import("./begin.ts")).playOut(battle));
const leaveDeck = defineTask("leaveDeck", async (scene) => (await import("./finish.ts")).leave(scene));

/** Takes a ship's UUID, and gives the id of the scene. */
export const askForPlan = defineRequest("deckPlan", v.string(), async (uuid, sender) => {
  requireGm(sender);
  return (await import("./scene.ts")).planSceneFor(uuid);
});

/** Takes a battle's id. */
export const askToPlayOut = defineRequest("playOut", ID, async (battle, sender) => {
  requireGm(sender);
  await enterDeck(battle);
});

/** With no outcome, it only ends the fight and goes back. With `stay`, it only sends the outcome. */
export const askToFinish = defineRequest(
  "finishDeck",
  v.object({ scene: ID, outcome: v.nullable(v.picklist(REPORTS)), stay: v.boolean() }),
  async (ending, sender) => {
    requireGm(sender);
    if (await (await import("./finish.ts")).finish(ending, sender)) await leaveDeck(ending.scene);
  },
);

export const DECK_REQUESTS = [askForPlan, askToPlayOut, askToFinish, enterDeck, leaveDeck, showScene];
