import type { Page } from "@playwright/test";
import { viewOf } from "./battle.ts";
import { press, tracker, trackerButton, whoseGo } from "./tracker.ts";

/** While the battle's end is proposed, or after the GM has played on. */
export function boardBeaten(page: Page, target: string) {
  return press(trackerButton(page, `Board ${target}`));
}

export function dockWith(page: Page, target: string) {
  return press(trackerButton(page, `Dock and board ${target}`));
}

/** Whoever is asked takes the default, until the boarding is over. The first page is the GM's. */
export async function fightToTheEnd(pages: Page[]) {
  while ((await viewOf(pages[0])).pending.some((decision) => "boarder" in decision)) {
    await press(
      tracker(await whoseGo(pages))
        .locator(".vb-primary")
        .first(),
    );
  }
}

/** From the GM's question to the end of the boarding. Load the dice first to choose who wins. */
export async function settleQuickly(gm: Page, ...players: Page[]) {
  await press(trackerButton(gm, "Settle it quickly"));
  await fightToTheEnd([gm, ...players]);
}
