import { Refused } from "../../../battle/refused.ts";
import { refusal } from "../../../rules/words.ts";
import type { Answer } from "./requests.ts";
import { showRefusal } from "./this-tab.ts";

/** Runs work that only a GM may do and that may call `refuse`, and shows the refusal. */
export async function asGm<Result>(work: () => Promise<Result>): Promise<Answer<Result>> {
  if (!game.user.isGM) return showRefusal(refusal("gmOnly"));
  try {
    return { ok: true, result: await work() };
  } catch (error) {
    if (error instanceof Refused) return showRefusal(error.refusal);
    throw error;
  }
}

/** The players who are here or, before anyone has come, all of them. */
export function playersAtTable(): User.Implementation[] {
  const players = game.users.filter(({ isGM }) => !isGM);
  return players.some(({ active }) => active) ? players.filter(({ active }) => active) : players;
}
