// What can be taken off a prize.
import { amountWord, fitting, spoilsOf } from "../../../../voyage/prizes/plunder.ts";
import type { Books } from "../../../../voyage/state/campaign.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { t, valueText } from "../../../platform/words/words.ts";
import type { PageContext } from "../page.ts";

interface SpoilsView {
  readonly rows: readonly {
    readonly key: string;
    readonly tick: ControlView;
    readonly from: string;
    readonly amount: string;
    readonly fits: string;
    readonly isShort: boolean;
  }[];
  readonly buttons: readonly ControlView[];
  readonly isSearched: boolean;
}

const PLACES = {
  cash: "safe",
  lot: "hold",
  loose: "hold",
  gear: "locker",
  fuel: "tanks",
  missiles: "magazine",
  sand: "magazine",
} as const;

export function spoilsView({ books, show, dealButton }: PageContext, prize: Books, ticked: Set<string>): SpoilsView {
  const spoils = spoilsOf(prize);
  const wanted = spoils.filter(({ key }) => ticked.has(key));
  // A row that is not ticked shows what would fit if it were.
  const planFor = (key: string): typeof spoils =>
    wanted.length === 0 ? spoils : spoils.filter((each) => each.key === key || ticked.has(each.key));
  const rows = spoils.map(({ key, kind, name, amount }) => {
    const fits = fitting(books, planFor(key)).find((each) => each.key === key)?.fits ?? 0;
    const toggle = (isOn: boolean): unknown => (isOn ? ticked.add(key) : ticked.delete(key));
    return {
      key,
      tick: show({ key: `spoil:${key}`, label: valueText(name), checked: ticked.has(key), toggle }),
      from: t(`prize.place.${PLACES[kind]}`),
      amount: valueText(amountWord(kind, amount)),
      fits: fits === amount ? t("prize.allFits") : fits === 0 ? t("prize.noneFits") : valueText(amountWord(kind, fits)),
      isShort: fits < amount,
    };
  });
  const dealing = { type: "plunder", ship: books.ref, prize: prize.ref } as const;
  const [some, all] = wanted.length > 0 ? (["primary", undefined] as const) : ([undefined, "primary"] as const);
  const buttons = [
    dealButton(
      { key: "takeTicked", label: t("prize.takeTicked"), variant: some },
      { ...dealing, take: wanted.map(({ key }) => key) },
    ),
    dealButton({ key: "takeAll", label: t("prize.takeAll"), icon: "fa-dolly", variant: all }, dealing),
  ];
  return { rows, buttons, isSearched: prize.voyage.prize.isStocked };
}
