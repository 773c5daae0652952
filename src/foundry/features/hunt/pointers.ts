import { runningHunt } from "../../../battle/hunt/knowledge.ts";
import { battles } from "../../session/battle/client.ts";

/**
 * Foundry shows everyone's pointer and ruler to all, and a player's pointer would give their hidden ship away. Pings
 * are deliberate, and still show.
 */
export function hidePointers(): void {
  class BroadsideUser extends CONFIG.User.documentClass {
    override broadcastActivity(...[activity, options]: Parameters<User["broadcastActivity"]>): void {
      const isSecret = !activity?.ping && (activity?.cursor || activity?.ruler);
      const hides = isSecret && battles().some(({ view }) => runningHunt(view));
      super.broadcastActivity(hides ? { ...activity, cursor: null, ruler: null } : activity, options);
    }
  }
  Object.assign(CONFIG.User, { documentClass: BroadsideUser });
}
