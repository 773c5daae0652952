// Odds in words. The figure on a button is always the chance that all which the button fires does any damage.
import type { AttackOdds, BeamOdds } from "../../../battle/reports/attack-odds.ts";
import type { Switches } from "../../../rules/switches/switches.ts";
import { numberText, percent, plural, t } from "../../platform/words/words.ts";

/** `brief` goes under the figure, and `whole` is a sentence that needs no figure beside it. */
export type OddsText = Readonly<Record<"damage" | "brief" | "whole", string>>;

export function hitText({ leastHit, hit }: BeamOdds): string {
  const [least, most] = [percent(leastHit), percent(hit)];
  return least === most ? most : t("odds.range", { least, most });
}

export function oddsText(odds: AttackOdds, { fireModel }: Switches): OddsText {
  const values = {
    damage: percent(odds.damage),
    basis:
      "rolls" in odds
        ? plural("odds.rolls", odds.rolls, { hit: hitText(odds) })
        : plural("odds.missiles", odds.missiles),
    mean: numberText(odds.mean),
    unit: t(`fireModel.${fireModel}.unit`),
  };
  return { damage: values.damage, brief: t("odds.brief", values), whole: t("odds.whole", values) };
}
