// Sends a deck's outcome to its battle, ends its Combat and takes the table back. It runs on the writer.
import { apply } from "../../../battle/apply.ts";
import type { Report } from "../../../battle/boarding/report.ts";
import { refuse } from "../../../battle/state/refused.ts";
import { sheetOf } from "../../../battle/state/roster.ts";
import type { Hands } from "../../../rules/ship/ship.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { commandLabel } from "../../session/battle/send.ts";
import { changeBattle } from "../../session/battle/writer.ts";
import { combatOn, deckOf, dockingOf, type Fight, type StoredParty } from "./stored.ts";
import { lossesOf } from "./tally.ts";
import { comeBack } from "./travel.ts";

function report(scene: Scene.Implementation, fight: Fight, outcome: Report, sender: Sender): Promise<unknown> {
  const command = { type: "endBoarding", outcome } as const;
  return changeBattle(
    fight.battle,
    sender,
    (battle, dice) => {
      if (!dockingOf(fight, battle)) refuse("noBoarding");
      const lost = (party: StoredParty): Hands => lossesOf(scene, party, sheetOf(battle, party.ship));
      return apply(battle, { ...command, boarders: lost(fight.boarders), defenders: lost(fight.defenders) }, dice);
    },
    { label: commandLabel(sender, [command]) },
  );
}

interface Ending {
  readonly scene: string;
  readonly outcome: Report | null;
  readonly stay: boolean;
}

/** Sends the outcome, if there is one, and says whether the table is now to leave. */
export async function finish({ scene: sceneId, outcome, stay }: Ending, sender: Sender): Promise<boolean> {
  const scene = game.scenes.get(sceneId);
  const fight = deckOf(scene)?.fight;
  if (!scene || !fight) return refuse("noBoarding");
  if (outcome) await report(scene, fight, outcome, sender);
  // Without its Combat a deck has no panel, and so no way back.
  return !stay || !combatOn(scene);
}

export async function leave(sceneId: string): Promise<void> {
  const scene = game.scenes.get(sceneId);
  if (!scene) return;
  const home = game.scenes.get(deckOf(scene)?.fight?.home ?? "");
  if (home) await comeBack(scene, home);
  await combatOn(scene)?.delete();
}
