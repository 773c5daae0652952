import { showRefusal } from "../../platform/relay/this-tab.ts";
import { patternRefusal, shipMeant } from "../../session/patterns.ts";
import type { PageId } from "./page.ts";

export async function openVoyage(given: Actor.Implementation, page?: PageId): Promise<void> {
  const actor = shipMeant(given);
  if (!actor) return void showRefusal(patternRefusal(given));
  await (await import("./window.ts")).openVoyageWindow(actor, page);
}
