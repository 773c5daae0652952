// The foot of the Jump panel: skimming and waiting, and the GM's date and contacts.
import { dateOf, DAYS_IN_YEAR } from "../../../../voyage/state/calendar.ts";
import { isContactWaiting } from "../../../../voyage/state/contact.ts";
import { LAST_YEAR } from "../../../../voyage/travel/date.ts";
import { LONGEST_WAIT } from "../../../../voyage/travel/stay.ts";
import type { ControlView, Input } from "../../../platform/windows/control-window.ts";
import { refusalWithRange } from "../../../platform/words/typed-numbers.ts";
import { t } from "../../../platform/words/words.ts";
import { dealingRefusal } from "../../../session/dealings/carry-out.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import { openContact } from "../contacts/open.ts";
import type { PageContext } from "../page.ts";

export interface GmControls {
  readonly contact: ControlView;
  readonly date: readonly ControlView[];
}

let daysToWait = 7;
/** What the GM has typed, and not yet set. */
let typedDate: { day?: number; year?: number } = {};

function countInput(key: "days" | "day" | "year", value: number, most: number, set: (value: number) => unknown): Input {
  const range = { least: 1, most, whole: true };
  const change = (typed: string): void => void set(Number(typed));
  return { key: `jump:${key}`, label: t(`jump.${key}`), type: "number", value: String(value), range, change };
}

export function stayControls({ campaign, books, show, dealButton }: PageContext): ControlView[] {
  const { ref: ship, voyage } = books;
  const skim = dealButton(
    {
      key: "skim",
      label: t("jump.skim"),
      icon: "fa-gas-pump",
      hint: t("jump.skimHint", { days: campaign.rates.skimDays }),
    },
    { type: "skim", ship },
  );
  const wait = { type: "wait", ship, after: voyage.daysHere } as const;
  const refused = dealingRefusal(campaign, { ...wait, days: daysToWait });
  return [
    skim,
    show(countInput("days", daysToWait, LONGEST_WAIT, (days) => (daysToWait = days))),
    show({
      key: "wait",
      label: t("jump.wait"),
      icon: "fa-hourglass-half",
      hint: t("jump.waitHint"),
      whyDisabled: refused && refusalWithRange(refused),
      // The click may come before the render that follows the typing.
      press: () => sendDealing({ ...wait, days: daysToWait }),
    }),
  ];
}

export function gmControls({ actor, campaign, books, show }: PageContext): GmControls | null {
  if (!game.user.isGM) return null;
  const date = (): { day: number; year: number } => ({ ...dateOf(campaign.time), ...typedDate });
  const isWaiting = isContactWaiting(books.voyage);
  return {
    contact: show({
      key: "contact",
      label: t(isWaiting ? "contact.waiting" : "contact.call"),
      icon: "fa-satellite-dish",
      variant: isWaiting ? "primary" : undefined,
      whyDisabled: campaign.atlas.worldAt(books.voyage.at) ? null : t("contact.noWorld"),
      press: () => openContact(actor),
    }),
    date: [
      show(countInput("day", date().day, DAYS_IN_YEAR, (day) => (typedDate.day = day))),
      show(countInput("year", date().year, LAST_YEAR, (year) => (typedDate.year = year))),
      show({
        key: "setDate",
        label: t("jump.setDate"),
        hint: t("jump.setDateHint"),
        press() {
          const chosen = date();
          typedDate = {};
          return sendDealing({ type: "setDate", ...chosen });
        },
      }),
    ],
  };
}
