// A prize's worth, and the buttons that settle her fate.
import { BOUNDS } from "../../../../rules/bounds.ts";
import { headcount } from "../../../../rules/ship/complement.ts";
import { ratingsOf } from "../../../../rules/ship/ratings.ts";
import type { KeyUnder } from "../../../../rules/text-keys.ts";
import { isAlongside, isHeld } from "../../../../voyage/prizes/claims.ts";
import { canFollow, handsNeeded } from "../../../../voyage/prizes/prize-crew.ts";
import { bountyDue, bountyOn, priceOf, salePrice, valueOf } from "../../../../voyage/prizes/value.ts";
import type { Books } from "../../../../voyage/state/campaign.ts";
import { openSheet } from "../../../platform/casts.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { typedNumber } from "../../../platform/words/typed-numbers.ts";
import { t } from "../../../platform/words/words.ts";
import { shipActorAt } from "../../../session/battle/stage.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { PageContext } from "../page.ts";

interface HullView {
  readonly pills: readonly string[];
  readonly figures: readonly { readonly key: string; readonly label: string; readonly text: string }[];
  readonly note: string | null;
  readonly choices: readonly { readonly button: ControlView; readonly hint: string }[];
  readonly gm: { readonly inputs: readonly ControlView[]; readonly buttons: readonly ControlView[] } | null;
}

const credits = (amount: number): string => t("prize.amount.credits", { amount });

function pillsOf({ ship, voyage: { prize } }: Books): string[] {
  const { wreck } = ratingsOf(ship);
  return [
    t("prize.tons", { tons: ship.tons }),
    t(`prize.how.${prize.how}`),
    ...(wreck ? [t(`wreck.${wreck}`)] : []),
    ...(prize.fate === "open" ? [] : [t(`prize.fate.${prize.fate}`, { count: headcount(prize.hands) })]),
  ];
}

function figuresOf({ campaign }: PageContext, prize: Books): HullView["figures"] {
  const bounty = bountyOn(prize, campaign.rates);
  const bountyText = prize.voyage.prize.isBountyPaid
    ? t("prize.collected")
    : bounty > 0
      ? credits(bounty)
      : t("prize.none");
  return [
    {
      key: "price",
      label: t(prize.particulars.price === null ? "prize.estimate" : "prize.price"),
      text: credits(priceOf(prize)),
    },
    { key: "value", label: t("prize.value"), text: credits(valueOf(prize)) },
    { key: "bounty", label: t("prize.bounty"), text: bountyText },
  ];
}

function noteOn({ campaign, books }: PageContext, { ship, voyage: { prize } }: Books): string | null {
  if (!isHeld(prize)) return null;
  if (!isAlongside(prize, books)) return t("prize.leftAt", { world: campaign.atlas.nameAt(prize.at) });
  return canFollow(ship) || !books.voyage.at ? null : t("prize.cannotJump");
}

function choicesOf({ campaign: { rates }, books, dealButton }: PageContext, prize: Books): HullView["choices"] {
  const record = prize.voyage.prize;
  const choice = (type: KeyUnder<"prize.do">, icon: string, figure?: string): HullView["choices"][number] => ({
    button: dealButton(
      { key: type, label: t(`prize.do.${type}`), icon, figure },
      { type, ship: books.ref, prize: prize.ref },
    ),
    hint:
      type === "crewPrize" && !canFollow(prize.ship)
        ? t("prize.crewStays")
        : t(`prize.means.${type}`, { percent: rates.prizePercent }),
  });
  const due = bountyDue(prize, rates);
  const bounty = due > 0 ? [choice("collectBounty", "fa-scroll", credits(due))] : [];
  if (!isHeld(record)) return bounty;
  return [
    record.fate === "crewed"
      ? choice("recallPrizeCrew", "fa-people-group")
      : choice("crewPrize", "fa-people-group", t("prize.hands", { count: handsNeeded(prize.ship) })),
    choice("sellPrize", "fa-gavel", credits(salePrice(prize, rates))),
    ...bounty,
    choice("keepPrize", "fa-flag"),
    choice("freePrize", "fa-dove"),
  ];
}

function gmTools({ show, openFor }: PageContext, prize: Books): HullView["gm"] {
  const actor = shipActorAt(prize.ref);
  if (!game.user.isGM || !actor) return null;
  const inputs = (["value", "bounty"] as const).map((figure) => {
    const label = t(`prize.own.${figure}`);
    const change = (text: string): unknown => {
      const typed =
        text.trim() === "" ? null : typedNumber(text, label, { least: 0, most: BOUNDS.credits.max, whole: true });
      if (typed === null && text.trim() !== "") return false;
      return sendDealing({ type: "appraise", prize: prize.ref, [figure]: typed });
    };
    const value = String(prize.voyage.prize[figure] ?? "");
    return show({ key: `appraise:${figure}`, label, hint: t("prize.own.hint"), type: "number", value, change });
  });
  const openBooks = (): unknown => openFor(actor, "hold");
  const buttons = [
    show({ key: "prizeBooks", label: t("prize.herBooks"), hint: t("prize.herBooksHint"), press: openBooks }),
    show({ key: "prizeSheet", label: t("prize.herSheet"), press: () => openSheet(actor) }),
  ];
  return { inputs, buttons };
}

export function hullView(context: PageContext, prize: Books): HullView {
  return {
    pills: pillsOf(prize),
    figures: figuresOf(context, prize),
    note: noteOn(context, prize),
    choices: choicesOf(context, prize),
    gm: gmTools(context, prize),
  };
}
