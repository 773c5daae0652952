import { register } from "../platform/definition.ts";
import { joinElection, onTakeover } from "../platform/relay/this-tab.ts";
import { CLIENT } from "./battle/client.ts";
import { LAUNCH_REQUESTS } from "./battle/launch.ts";
import { BATTLE_REQUESTS } from "./battle/send.ts";
import { askForViews, watchWorld } from "./battle/watch.ts";
import { askUndoCard, settleCards } from "./cards.ts";
import { registerCombat } from "./combat.ts";
import { writeWithoutCard } from "./dealings/cardless.ts";
import { changedRates } from "./dealings/rates.ts";
import { sendDealing } from "./dealings/send.ts";
import { storedSets } from "./house-rules/sets.ts";
import { OUT_OF_BATTLE_REQUESTS } from "./out-of-battle/commands.ts";
import { WORLD_RULES } from "./out-of-battle/world-rules.ts";
import { registerGivenShips } from "./patterns.ts";
import { finishPendingTask, pendingTask } from "./pending-task.ts";
import { keyring } from "./storage/keyring.ts";

export function registerSession(): void {
  register(
    keyring,
    ...WORLD_RULES,
    storedSets,
    ...CLIENT,
    ...BATTLE_REQUESTS,
    ...LAUNCH_REQUESTS,
    ...OUT_OF_BATTLE_REQUESTS,
    askUndoCard,
    changedRates,
    pendingTask,
    writeWithoutCard,
    sendDealing,
    askForViews,
  );
  registerCombat();
  registerGivenShips();
  onTakeover(settleCards);
  onTakeover(finishPendingTask);
  Hooks.once("ready", () => {
    watchWorld();
    joinElection();
  });
}
