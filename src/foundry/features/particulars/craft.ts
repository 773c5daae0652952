// The craft that a ship carries, each a name and a quantity, and a ship to open if there is one.
import { MAX_CRAFT } from "../../../exchange/schema.ts";
import { UncheckedData } from "../../../exchange/unchecked-data.ts";
import { BOUNDS } from "../../../rules/bounds.ts";
import type { CarriedCraft } from "../../documents/models/sources.ts";
import { fetchActor } from "../../documents/ships/packed-crew.ts";
import { openSheet, sourceOf, updateDocument, type Data } from "../../platform/casts.ts";
import { inOrder } from "../../platform/windows/edits.ts";
import { labelOf, typedNumber } from "../../platform/words/typed-numbers.ts";
import { notify, t } from "../../platform/words/words.ts";
import { dataAt, saves, type Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";

const QUANTITY = { least: BOUNDS.count.min, most: BOUNDS.count.max, whole: true };

function craftOf(carrier: Actor.Implementation): readonly CarriedCraft[] {
  return sourceOf(carrier, "ship")?.craft ?? [];
}

function saveCraft(carrier: Actor.Implementation, craft: readonly CarriedCraft[]): Promise<void> {
  return updateDocument(carrier, { "system.craft": craft });
}

function rowAt(target: Element): number {
  return Number(dataAt(target, "craft"));
}

/** The name of the ship at a UUID, or `null` if there is none that this user may see. A compendium's index is enough. */
function shipNameAt(uuid: string): string | null {
  const found: unknown = /^(Actor|Compendium)\./.test(uuid)
    ? foundry.utils.fromUuidSync(uuid, { strict: false })
    : null;
  if (found instanceof Actor) return found.type === "ship" && found.visible ? found.name : null;
  const indexed = new UncheckedData(found);
  return indexed.text("type") === "ship" ? indexed.text("name") : null;
}

/** One more of a ship that is carried already. A row that has only the ship's name is pointed at it. */
async function carry(carrier: Actor.Implementation, uuid: string, name: string): Promise<void> {
  if (uuid === carrier.uuid) return notify("warn", t("craft.itself"));
  const craft = craftOf(carrier);
  const row =
    craft.find((each) => each.uuid === uuid) ??
    craft.find((each) => each.name.toLowerCase() === name.toLowerCase() && shipNameAt(each.uuid) === null);
  if (!row && craft.length >= MAX_CRAFT) return notify("warn", t("craft.full", { most: MAX_CRAFT }));
  if (!row) return saveCraft(carrier, [...craft, { name, quantity: 1, uuid }]);
  const quantity = row.uuid === uuid ? Math.min(row.quantity + 1, QUANTITY.most) : row.quantity;
  return saveCraft(carrier, craft.with(craft.indexOf(row), { name, quantity, uuid }));
}

/** Takes a ship that is dropped on a sheet that shows the panel. `false` tells Foundry that the drop is dealt with. */
export function takeCraftDrop(
  carrier: Actor.Implementation,
  sheet: { readonly element: HTMLElement; readonly isEditable: boolean },
  { type, uuid }: Data,
): boolean {
  if (type !== "Actor" || typeof uuid !== "string" || !sheet.element.querySelector("[data-key=craft]")) return true;
  const name = shipNameAt(uuid);
  if (name === null || !sheet.isEditable) return true;
  void inOrder(() => carry(carrier, uuid, name));
  return false;
}

export const craftPanel: Panel<ShipState> = {
  template: "particulars/craft",
  place: "side",
  context({ actor, editing }) {
    const craft = craftOf(actor).map(({ name, quantity, uuid }) => {
      const present = shipNameAt(uuid);
      return { name: present ?? name, quantity, opens: present !== null };
    });
    return editing || craft.length > 0 ? { craft, range: QUANTITY } : null;
  },
  actions: {
    async openCraft({ actor }, target) {
      const ship = await fetchActor(craftOf(actor)[rowAt(target)]?.uuid ?? "", "ship");
      if (ship) openSheet(ship);
    },
    countCraft({ actor }, target) {
      const quantity = target instanceof HTMLInputElement ? typedNumber(target.value, labelOf(target), QUANTITY) : null;
      if (quantity === null) return false;
      const counted = craftOf(actor).map((each, at) => (at === rowAt(target) ? { ...each, quantity } : each));
      return saveCraft(actor, counted);
    },
    removeCraft: saves(({ actor }, target) => saveCraft(actor, craftOf(actor).toSpliced(rowAt(target), 1))),
  },
};
