import { attempt } from "../battle/state/refused.ts";
import { readCommand } from "../battle/turn/malformed.ts";
import type { Dice } from "../rules/dice/dice.ts";
import type { Result } from "../rules/words.ts";
import { BOOKS_DEALINGS } from "./books/dealings.ts";
import { PRIZE_DEALINGS } from "./prizes/dealings.ts";
import { bringPrizesAlong } from "./prizes/prize-crew.ts";
import type { Campaign } from "./state/campaign.ts";
import type { DealingAuthority, DealingRule } from "./state/dealing.ts";
import { Draft, type Dealt } from "./state/draft.ts";
import { TRADE_DEALINGS } from "./trade/dealings.ts";
import { TRAVEL_DEALINGS } from "./travel/dealings.ts";
import { repair } from "./yard/repair.ts";

export const DEALINGS = {
  ...BOOKS_DEALINGS,
  repair,
  ...TRADE_DEALINGS,
  ...TRAVEL_DEALINGS,
  ...PRIZE_DEALINGS,
};

type Rules = typeof DEALINGS;
export type Dealing = {
  [Type in keyof Rules]: Rules[Type] extends DealingRule<infer Fields> ? { readonly type: Type } & Fields : never;
}[keyof Rules];

const RULES: ReadonlyMap<unknown, DealingRule<unknown>> = new Map(Object.entries(DEALINGS));

/** The one way to change a ship's books, its cargo or its place on the star map. */
export function deal(campaign: Campaign, dealing: Dealing, dice: Dice): Result<Dealt> {
  return attempt(() => {
    const { rule, fields } = readCommand(RULES, dealing);
    const draft = new Draft(campaign, dice);
    rule.run(draft, fields);
    bringPrizesAlong(draft);
    return draft;
  });
}

/** The host checks it against the sender before it calls `deal`. */
export function authorityToDeal(campaign: Campaign, dealing: Dealing): Result<readonly DealingAuthority[]> {
  return attempt(() => {
    const { rule, fields } = readCommand(RULES, dealing);
    return rule.authority(fields, campaign);
  });
}
