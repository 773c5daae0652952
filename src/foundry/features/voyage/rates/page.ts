// The figures of the whole world's books and voyages, for the GM.
import { keysOf } from "../../../../rules/numbers.ts";
import { rangeOfRate } from "../../../../voyage/state/rate-range.ts";
import { DEFAULT_RATES, type Rates } from "../../../../voyage/state/rates.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import { t, uncheckedText } from "../../../platform/words/words.ts";
import { changedRates, worldRates } from "../../../session/dealings/rates.ts";
import type { Page, PageContext } from "../page.ts";

const KEYS = keysOf(DEFAULT_RATES);

/** Only what differs is stored, so that the others follow a later release's figures. */
function setRate(key: keyof Rates, value: number): Promise<void> {
  const rates = { ...worldRates(), [key]: value };
  const changed = KEYS.filter((each) => rates[each] !== DEFAULT_RATES[each]);
  return changedRates.set(JSON.stringify(rates, changed));
}

function rowOf({ campaign, show }: PageContext, key: keyof Rates): object {
  const [label, usual] = [uncheckedText(`rate.${key}`), DEFAULT_RATES[key]];
  const [value, change] = [String(campaign.rates[key]), (text: string): unknown => setRate(key, Number(text))];
  return {
    key,
    box: show({ key: `rate:${key}`, label, type: "number", value, range: rangeOfRate(key), change }),
    reset:
      campaign.rates[key] !== usual &&
      show({
        key: `reset:${key}`,
        label: t("rates.reset", { usual }),
        icon: "fa-rotate-left",
        bare: true,
        press: () => setRate(key, usual),
      }),
  };
}

export const ratesPage: Page = {
  id: "rates",
  hidesUndo: () => true,
  icon: "fa-sliders",
  template: "voyage/rates",
  rules: "books",
  shown: () => game.user.isGM,
  view: (context) => ({
    rows: KEYS.map((key) => rowOf(context, key)),
    resetAll: context.show({
      key: "resetRates",
      label: t("rates.resetAll"),
      whyDisabled: KEYS.some((key) => context.campaign.rates[key] !== DEFAULT_RATES[key]) ? null : t("rates.usual"),
      press: async () => (await confirmed("rates.resetAll", t("rates.resetAsk"))) && changedRates.set("{}"),
    }),
  }),
};
