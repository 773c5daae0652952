import { isRefusal, refusal, type Result } from "../../../rules/words.ts";
import { catchRefusal } from "./requests.ts";
import { showRefusal } from "./this-tab.ts";

/** Runs work that only a GM may do and that may call `refuse`, and shows the refusal. */
export async function asGm<Success>(work: () => Promise<Success>): Promise<Result<Success>> {
  if (!game.user.isGM) return showRefusal(refusal("gmOnly"));
  const result = await catchRefusal(work());
  return isRefusal(result) ? showRefusal(result) : result;
}

/** The players who are here or, before anyone has come, all of them. */
export function playersAtTable(): User.Implementation[] {
  const players = game.users.filter(({ isGM }) => !isGM);
  return players.some(({ active }) => active) ? players.filter(({ active }) => active) : players;
}
