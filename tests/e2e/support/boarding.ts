import type { Page } from "@playwright/test";
import { viewOf } from "./battle.ts";
import { press, tracker, trackerButton, whoseGo } from "./tracker.ts";

/** While the battle's end is proposed, or after the GM has played on. */
export function boardBeaten(page: Page, target: string) {
  return press(trackerButton(page, `Board ${target}`));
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
