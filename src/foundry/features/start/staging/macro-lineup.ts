// What a macro or an encounter starts, with the start window closed.
import { currentLineup, type Lineup } from "../lineup.ts";
import { readChoices, storedSetup } from "./choices.ts";
import { chosenLineup } from "./staged.ts";
import { Staging } from "./staging.ts";

/**
 * The set-up that the GM left in the start window. With none, it is the tokens as they stand, without the window's
 * defaults, so that a macro's ships do not begin to fly themselves.
 */
export async function macroLineup({ toStart = false, lineup = currentLineup() } = {}): Promise<Lineup> {
  if (!storedSetup(lineup.scene)) return chosenLineup(lineup, readChoices(null));
  const staging = new Staging(lineup);
  await (toStart ? staging.readyToStart() : staging.refresh());
  return staging.lineup;
}
