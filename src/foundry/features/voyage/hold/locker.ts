// The ship's locker, beside the gear of one of the crew.
import { crewOf } from "../../../../voyage/books/bill.ts";
import type { Gear } from "../../../../voyage/state/campaign.ts";
import { characterAt } from "../../../documents/ships/crew.ts";
import { openSheet } from "../../../platform/casts.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { t } from "../../../platform/words/words.ts";
import type { PageContext } from "../page.ts";

/** The ship's sheet lists no gear, so it is here that its owner opens a piece or throws it away. */
function ownersButtons({ actor, show }: PageContext, { id, name }: Gear): ControlView[] {
  const item = actor.items.get(id);
  if (!item?.isOwner) return [];
  const quiet = { bare: true, variant: "quiet" } as const;
  const discard = async (): Promise<unknown> =>
    (await confirmed("sheet.remove", t("sheet.removeAsk", { name }))) && actor.items.get(id)?.delete();
  return [
    show({
      key: `open:${id}`,
      label: t("locker.open", { name }),
      icon: "fa-pen",
      ...quiet,
      press: () => openSheet(item),
    }),
    show({ key: `discard:${id}`, label: t("locker.discard", { name }), icon: "fa-trash", ...quiet, press: discard }),
  ];
}

function rowOf(context: PageContext, piece: Gear, way: "take" | "stow", from: string, to?: string): object {
  const { id: gear, name, quantity } = piece;
  const button = (to: string, count: number, label: string): ControlView =>
    context.dealButton(
      { key: `${way}:${gear}:${count}`, label },
      { type: "moveGear", from, to, gear, quantity: count },
    );
  const counts = quantity > 1 ? [1, quantity] : [quantity];
  const labelFor = (count: number): string => t(quantity > 1 ? `locker.${way}Some` : `locker.${way}`, { count });
  const buttons = to && quantity > 0 ? counts.map((count) => button(to, count, labelFor(count))) : [];
  return {
    id: gear,
    uuid: piece.ref,
    name,
    quantity,
    buttons: way === "take" ? [...buttons, ...ownersButtons(context, piece)] : buttons,
  };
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
