// The lots in the hold, each of which can be edited in its row, and the form that adds one.
import { BOUNDS, rangeOf } from "../../../../rules/bounds.ts";
import { looseCargo, lotsAboard, roomInHold, type Lot } from "../../../../rules/ship/hold.ts";
import { placeNamed } from "../../../../rules/worlds/named.ts";
import { confirmed } from "../../../platform/windows/confirm.ts";
import type { ControlView } from "../../../platform/windows/control-window.ts";
import { refusalText, t } from "../../../platform/words/words.ts";
import { dealingRefusal } from "../../../session/dealings/carry-out.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { PageContext } from "../page.ts";

const COLUMNS = ["name", "tons", "cost", "fee", "origin", "destination"] as const;
type Figures = Pick<Lot, (typeof COLUMNS)[number]>;

const LOT_TONS = { ...rangeOf(BOUNDS.tons), least: 0.001 };

function boxesFor(
  { books, campaign: { atlas }, show }: PageContext,
  id: string,
  lot: Figures,
  save: (change: Partial<Figures>) => unknown,
): ControlView[] {
  return COLUMNS.map((column) => {
    const label = t(id === "new" ? "hold.ofNew" : "hold.of", { column: t(`hold.${column}`), lot: lot.name });
    const box = { key: `${column}:${id}`, label, bare: true };
    if (column === "name") return show({ ...box, type: "text", value: lot.name, change: (name) => save({ name }) });
    if (column === "origin" || column === "destination") {
      const change = (name: string): unknown => save({ [column]: placeNamed(atlas, name, books.voyage.at) });
      return show({ ...box, type: "text", value: atlas.nameAt(lot[column]), change });
    }
    const range = column === "tons" ? LOT_TONS : rangeOf(BOUNDS.price);
    const change = (text: string): unknown => save({ [column]: Number(text) });
    return show({ ...box, type: "number", value: String(lot[column]), range, change });
  });
}

function rowOf(context: PageContext, lot: Lot): object {
  const { books, campaign, show } = context;
  const [ship, { id, name, tons }] = [books.ref, lot];
  const jettison = { type: "jettison", ship, lot: id } as const;
  const refused = dealingRefusal(campaign, jettison);
  return {
    id,
    uuid: context.actor.items.get(id)?.uuid,
    boxes: boxesFor(context, id, lot, (change) =>
      change.name?.trim() === "" ? false : sendDealing({ type: "editLot", ship, lot: id, change }),
    ),
    button: show({
      key: `jettison:${id}`,
      label: t("hold.jettisonLot", { lot: name }),
      icon: "fa-trash",
      bare: true,
      whyDisabled: refused && refusalText(refused),
      press: async () =>
        (await confirmed("hold.jettison", t("hold.jettisonAsk", { lot: name, tons }))) && sendDealing(jettison),
    }),
  };
}

export class Lots {
  #typed: Partial<Figures> = {};

  #newRow(context: PageContext): object {
    const { books, dealButton } = context;
    const blank = { name: "", tons: 1, cost: 0, fee: 0, origin: books.voyage.at, destination: "" };
    const lot = { ...blank, ...this.#typed };
    const whyDisabled = lot.name.trim() === "" ? t("hold.needsName") : null;
    return {
      id: "new",
      boxes: boxesFor(context, "new", lot, (change) => (this.#typed = { ...this.#typed, ...change })),
      button: dealButton(
        { key: "addLot", label: t("hold.add"), icon: "fa-plus", bare: true, variant: "primary", whyDisabled },
        { type: "addLot", ship: books.ref, ...lot },
        () => (this.#typed = {}),
      ),
    };
  }

  view(context: PageContext): object {
    const { books, show } = context;
    const { ship } = books;
    return {
      room: t("hold.room", { room: roomInHold(ship) }),
      columns: COLUMNS.map((column) => t(`hold.${column}`)),
      rows: [...lotsAboard(ship).map((lot) => rowOf(context, lot)), this.#newRow(context)],
      loose: show({
        key: "loose",
        label: t("hold.loose"),
        hint: t("hold.looseHint"),
        type: "number",
        value: String(looseCargo(ship)),
        range: rangeOf(BOUNDS.tons),
        change: (text) => sendDealing({ type: "setLooseCargo", ship: books.ref, tons: Number(text) }),
      }),
    };
  }
}
