// The ships that this one has beaten: what is aboard each, and what may become of it.
import { isAlongside, isHeld, prizesOf } from "../../../../voyage/prizes/claims.ts";
import type { Books } from "../../../../voyage/state/campaign.ts";
import { isWriterOnline } from "../../../platform/relay/this-tab.ts";
import { t } from "../../../platform/words/words.ts";
import { dealingRefusal } from "../../../session/dealings/carry-out.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { Page, PageContext } from "../page.ts";
import { hullView } from "./hull.ts";
import { spoilsView } from "./spoils.ts";

/** Those at hand come first, and of them the ones that nobody has dealt with. */
function inOrder({ campaign, books }: PageContext): Books[] {
  const rank = ({ voyage: { prize } }: Books): number =>
    !isHeld(prize) || !isAlongside(prize, books) ? 2 : Number(prize.isDealtWith);
  return prizesOf(campaign, books.ref).toSorted((a, b) => rank(a) - rank(b));
}

export function prizesPage(): Page {
  let chosen = "";
  let shown: Books | undefined;
  const known = new Set<string>();
  const ticked = new Set<string>();
  const searching = new Set<string>();

  /** The choice stands until a new prize is taken. */
  function choose({ campaign }: PageContext, prizes: readonly Books[]): Books | undefined {
    const before = [...known].map((ref) => campaign.refNow(ref));
    const prize =
      prizes.find(({ ref }) => !before.includes(ref)) ??
      prizes.find(({ ref }) => ref === campaign.refNow(chosen)) ??
      prizes[0];
    if (prize?.ref !== campaign.refNow(shown?.ref ?? "")) ticked.clear();
    for (const { ref } of prizes) known.add(ref);
    [chosen, shown] = [prize?.ref ?? "", prize];
    return prize;
  }

  return {
    id: "prizes",
    icon: "fa-skull-crossbones",
    template: "voyage/prizes",
    rules: "prizes",
    shown: ({ campaign, books }) => prizesOf(campaign, books.ref).length > 0,
    view(context) {
      const prizes = inOrder(context);
      const prize = choose(context, prizes);
      if (!prize) return {};
      const options = prizes
        .map(({ ref, ship }) => ({ value: ref, label: ship.name }))
        .toSorted((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }));
      const label = t("prize.which", { count: prizes.length });
      const picker = { key: "prize", label, options, value: prize.ref, change: (ref: string) => (chosen = ref) };
      return {
        name: prize.ship.name,
        picker: prizes.length > 1 && context.show(picker),
        spoils: isHeld(prize.voyage.prize) && spoilsView(context, prize, ticked),
        hull: hullView(context, prize),
      };
    },
    // The first look aboard is what stocks her, so a table that never looks stores nothing.
    drawn(_element, { campaign, books }) {
      if (!shown || shown.voyage.prize.isStocked || searching.has(shown.ref) || !isWriterOnline()) return;
      const dealing = { type: "searchPrize", ship: books.ref, prize: shown.ref } as const;
      if (dealingRefusal(campaign, dealing)) return;
      searching.add(dealing.prize);
      void sendDealing(dealing).then((refused) => refused || searching.delete(dealing.prize));
    },
  };
}
