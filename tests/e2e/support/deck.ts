import { expect, type Locator, type Page } from "@playwright/test";
import { trackerButton } from "./tracker.ts";

export function deckPanel(gm: Page): Locator {
  return gm.locator("#vb-deck");
}

export async function expectOnScene(pages: Page[], name: string | RegExp) {
  for (const page of pages)
    await expect.poll(() => page.evaluate(() => (canvas.ready && canvas.scene?.name) || "")).toMatch(name);
}

/** Presses the tracker's button on a boarding, and waits until these tabs are on the deck. */
export async function playItOut(gm: Page, ...players: Page[]) {
  await trackerButton(gm, /Play it out|Go to the deck/).click();
  await expectOnScene([gm, ...players], / boards /);
  await expect(deckPanel(gm)).toBeVisible();
}

/** The tokens of one party on the viewed deck, by id. */
export function partyOnDeck(page: Page, side: "boarders" | "defenders"): Promise<string[]> {
  return page.evaluate(
    (side) => canvas.scene.flags[game.system.id].deck.fight[side].members.map(({ token }) => token),
    side,
  );
}

/** Wounds them until they are unconscious, without playing the rounds. */
export async function knockOut(gm: Page, tokens: string[]) {
  await gm.evaluate(async (tokens) => {
    for (const id of tokens) {
      const { actor } = canvas.scene.tokens.get(id);
      await actor.update({ "system.characteristics": { end: { damage: 15 }, str: { damage: 15 } } });
    }
  }, tokens);
}

export async function sendOutcome(gm: Page, outcome: "Boarders win" | "Boarders repelled" | "Ships part") {
  await deckPanel(gm).getByRole("button", { name: outcome }).click();
  await expect(deckPanel(gm)).toBeHidden();
}
