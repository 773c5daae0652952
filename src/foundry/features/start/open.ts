import { notify, t } from "../../platform/words/words.ts";
import type { Lineup } from "./lineup.ts";

/** Left to itself it takes the selected tokens, and offers a grid to a scene that has none. */
export async function openStart(given?: Lineup): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("refusal.gmOnly"));
  const { openStartWindow } = await import("./staging/window.ts");
  await openStartWindow(given);
}
