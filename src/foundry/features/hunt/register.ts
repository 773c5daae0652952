import { runningHunt } from "../../../battle/hunt/knowledge.ts";
import { isWriterOnline } from "../../platform/relay/election.ts";
import { onTakeover } from "../../platform/relay/queue.ts";
import { battles, onBattleChanged, onBattleEvents } from "../../session/battle/client.ts";
import { openTracker } from "../../surfaces/tracker/register.ts";
import { listenForScans } from "./aim.ts";
import { isBattleWithheld, openLockedBattles } from "./locked.ts";
import { announceSecrets } from "./notices.ts";

/** Tokens that would mislead: all of a replay's, and for a GM those that stand parked while their ships are hidden. */
function maskTokens(): void {
  let masked = new Map<string | null, boolean>();
  class BroadsideToken extends CONFIG.Token.objectClass {
    override get isVisible(): boolean {
      const isReplay = masked.get(this.document.uuid);
      return !(isReplay || (isReplay === false && this.document.hidden)) && super.isVisible;
    }
  }
  Object.assign(CONFIG.Token, { objectClass: BroadsideToken });
  onBattleChanged(() => {
    const now = battles()
      .filter(({ view, isReplay }) => isReplay || runningHunt(view))
      .flatMap(({ stage, isReplay = false }) =>
        Object.values(stage.ships).map(({ token }) => [token, isReplay] as const),
      );
    if (String(now) === String([...masked])) return;
    masked = new Map(now);
    for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshVisibility: true });
  });
}

/** Foundry shows everyone's pointer and ruler to all, and a pointer rests on its own hidden ship. A ping is meant. */
function hidePointers(): void {
  class BroadsideUser extends CONFIG.User.documentClass {
    override broadcastActivity(...[activity, options]: Parameters<User["broadcastActivity"]>): void {
      const isSecret = !activity?.ping && (activity?.cursor || activity?.ruler);
      const hides = isSecret && battles().some(({ view }) => runningHunt(view));
      super.broadcastActivity(hides ? { ...activity, cursor: null, ruler: null } : activity, options);
    }
  }
  Object.assign(CONFIG.User, { documentClass: BroadsideUser });
}

export function registerHunt(): void {
  maskTokens();
  hidePointers();
  onBattleEvents(announceSecrets);
  // The writer's queue must not wait for an answer.
  onTakeover(async () => void openLockedBattles());
  Hooks.once("ready", () => {
    listenForScans();
    void openLockedBattles();
    if (!isWriterOnline() && isBattleWithheld()) void openTracker();
  });
}
