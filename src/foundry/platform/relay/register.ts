import { watchClicks } from "./double-click.ts";
import { registerElection } from "./election.ts";
import { registerQueue } from "./queue.ts";
import { registerRequests } from "./requests.ts";
import { listen } from "./socket.ts";

export function registerRelay(): void {
  registerElection();
  registerQueue();
  registerRequests();
  Hooks.once("ready", () => {
    listen();
    watchClicks();
  });
}
