// What a macro starts or forecasts.
import { currentLineup, type Lineup } from "../lineup.ts";
import { readChoices } from "./choices.ts";
import { chosenLineup } from "./staged.ts";
import { Staging, storedSetup } from "./staging.ts";

/**
 * The set-up that the GM left in the start window. With none, it is the tokens as they stand, without the window's
 * defaults, so that a macro's ships do not begin to fly themselves.
 */
export async function macroLineup({ toStart = false } = {}): Promise<Lineup> {
  const lineup = currentLineup();
  if (!storedSetup(lineup.scene)) return chosenLineup(lineup, readChoices(null));
  const staging = new Staging(lineup);
  await (toStart ? staging.readyToStart() : staging.refresh());
  return staging.lineup;
}
