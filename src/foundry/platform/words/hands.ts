import type { Hands } from "../../../rules/ship/ship.ts";
import { listText, t } from "./words.ts";

/** "4 crew, 2 marines", or with `full`, "4 of 6 crew". A rank that has nobody is left out. */
export function handsText(hands: Hands, full = hands, characters = 0): string {
  const ranks = (["crew", "marines"] as const).flatMap((rank) => {
    const values = { count: hands[rank], full: full[rank] };
    return full[rank] === 0 ? [] : t(`complement.${hands[rank] < full[rank] ? "some" : "all"}.${rank}`, values);
  });
  const named = characters > 0 ? [t("complement.all.characters", { count: characters })] : [];
  return listText([...named, ...ranks], "unit") || t("complement.nobody");
}
