// Changing which scene and tokens show a battle.
import * as v from "valibot";
import { apply } from "../../../battle/apply.ts";
import type { Command } from "../../../battle/commands.ts";
import { ID } from "../../../battle/state/command.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { latticeOf } from "../../documents/scenes/scene-grid.ts";
import { updateTokens } from "../../documents/scenes/token-updates.ts";
import { requireGm, type Sender } from "../../platform/relay/requests.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";
import { commandLabel } from "../../session/battle/send.ts";
import { actorIn, tokenIn, withSheets, type ShipDocuments, type Stage } from "../../session/battle/stage.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import { tokenUpdates } from "../../session/battle/tokens.ts";
import { changeBattle, combatOf } from "../../session/battle/writer.ts";

/** A command that the writer gives itself, as one step. */
export function changeMap(
  battleId: string,
  sender: Sender,
  command: Command,
  stage = (old: Stage) => old,
): Promise<void> {
  const label = commandLabel(sender, [command]);
  return changeBattle(battleId, sender, (battle, dice) => apply(battle, command, dice), { label, stage });
}

/** Ships keep their tokens on that scene, or take one there of the same actor. The layer draws those left without. */
export function stageOnScene(stage: Stage, scene: Scene.Implementation): Stage {
  const ships = Object.entries(stage.ships).map(([ship, documents]): [string, ShipDocuments] => {
    if (tokenIn(stage, ship)?.parent === scene) return [ship, documents];
    const actor = actorIn(stage, ship);
    return [
      ship,
      { ...documents, token: (actor && scene.tokens.find((token) => token.actor === actor)?.uuid) ?? null },
    ];
  });
  return { ...stage, scene: scene.id, ships: Object.fromEntries(ships) };
}

export async function showAllTokens(battleId: string): Promise<void> {
  const { battle, stage } = BATTLES.read(combatOf(battleId)).play;
  await updateTokens(tokenUpdates(null, withSheets(battle, stage), stage));
}

/** Lays a battle on a scene as it is now, on the writer. */
export async function fitToScene(battleId: string, sender: Sender, scene: Scene.Implementation): Promise<void> {
  const grid = latticeOf(scene)?.kind ?? refuse("gridless");
  await changeMap(battleId, sender, { type: "setGrid", grid }, (stage) => stageOnScene(stage, scene));
  await showAllTokens(battleId);
}

export const askToShowOn = defineRequest("showOn", v.object({ battle: ID, scene: ID }), ({ battle, scene }, sender) => {
  requireGm(sender);
  return fitToScene(battle, sender, game.scenes.get(scene) ?? refuse("sceneDeleted"));
});
