import { watchClicks } from "../platform/relay/double-click.ts";
import { joinElection } from "../platform/relay/election.ts";
import { registerQueue } from "../platform/relay/queue.ts";
import { registerRequests } from "../platform/relay/requests.ts";
import { listen } from "../platform/relay/socket.ts";
import { watchWorld } from "./battle/watch.ts";
import { registerCombat } from "./combat.ts";

export function registerBattles(): void {
  registerCombat();
  registerQueue();
  registerRequests();
  Hooks.once("ready", () => {
    listen();
    watchClicks();
    watchWorld();
    joinElection();
  });
}
