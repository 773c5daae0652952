import { register } from "../../platform/definition.ts";
import { TRACKER_ACTIONS } from "../../surfaces/tracker/slots.ts";
import { RETRY_REQUESTS } from "./retry.ts";
import { tutorialActions } from "./tracker.ts";
import { followTutorial } from "./window.ts";

export function registerTutorial(): void {
  register(...RETRY_REQUESTS);
  TRACKER_ACTIONS.add(110, tutorialActions);
  followTutorial();
}
