// The ship's locker, beside the gear of one of the crew.
import { crewOf } from "../../../../voyage/books/bill.ts";
import type { Gear } from "../../../../voyage/state/campaign.ts";
import { characterAt } from "../../../documents/ships/crew.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { t } from "../../../platform/words/words.ts";
import type { PageContext } from "../page.ts";

function rowOf({ dealButton }: PageContext, piece: Gear, way: "take" | "stow", from: string, to?: string): object {
  const { id: gear, name, quantity } = piece;
  const button = (to: string, count: number, label: string): ControlView =>
    dealButton({ key: `${way}:${gear}:${count}`, label }, { type: "moveGear", from, to, gear, quantity: count });
  const counts = quantity > 1 ? [1, quantity] : [quantity];
  const labelFor = (count: number): string => t(quantity > 1 ? `locker.${way}Some` : `locker.${way}`, { count });
  const buttons = to && quantity > 0 ? counts.map((count) => button(to, count, labelFor(count))) : [];
  return { id: gear, name, quantity, buttons };
}

export class Locker {
  #character = "";

  view(context: PageContext): object {
    const { books, campaign, show } = context;
    const crew = crewOf(books.ship, campaign.rates);
    const isMine = ({ ref }: { ref: string }): boolean => characterAt(ref)?.isOwner ?? false;
    const chosen = crew.find(({ ref }) => ref === this.#character) ?? crew.find(isMine) ?? crew[0];
    const carried = chosen && isMine(chosen) ? (campaign.character(chosen.ref)?.gear ?? []) : [];
    return {
      character:
        chosen &&
        show({
          key: "lockerFor",
          label: t("locker.for"),
          options: crew.map(({ ref, name }) => ({ value: ref, label: name })),
          value: chosen.ref,
          change: (ref) => (this.#character = ref),
        }),
      stowed: books.locker.map((piece) => rowOf(context, piece, "take", books.ref, chosen?.ref)),
      carriedBy: t("locker.carried", { name: chosen?.name ?? "" }),
      carried: carried.map((piece) => rowOf(context, piece, "stow", chosen?.ref ?? "", books.ref)),
    };
  }
}
