import { Refused } from "../../../battle/refused.ts";
import { refusal } from "../../../rules/words.ts";
import { showRefusal, type Answer } from "./requests.ts";

/** Runs a GM's errand that may call `refuse`, and shows the refusal. */
export async function asGm<Result>(errand: () => Promise<Result>): Promise<Answer<Result>> {
  if (!game.user.isGM) return showRefusal(refusal("gmOnly"));
  try {
    return { ok: true, result: await errand() };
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
