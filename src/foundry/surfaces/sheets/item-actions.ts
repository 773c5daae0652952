import { hasFields } from "../../../rules/diff.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { itemData } from "../../documents/models/first-data.ts";
import { createItems, openSheet, sourceOf, type Data } from "../../platform/casts.ts";
import { confirmed } from "../../platform/windows/confirm.ts";
import { inOrder } from "../../platform/windows/edits.ts";
import { notify, t } from "../../platform/words/words.ts";
import { dataAt, itemAt, saves, type SheetAction, type SheetState } from "./layout.ts";

/** Adds an item at the end of its list. */
export async function addItem(actor: Actor.Implementation, data: Data): Promise<Item.Implementation | undefined> {
  const siblings = actor.items.filter(({ type }) => type === data.type);
  if (data.type === "mount" && siblings.length >= LIMITS.mountsPerShip) {
    return void notify("warn", t("sheet.fault.mounts", { most: LIMITS.mountsPerShip }));
  }
  const sort = Math.max(0, ...siblings.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
  return (await createItems(actor, [{ ...data, sort }]))[0];
}

/** A copy of a mount leaves its gunner behind. */
export function copyOf(item: Item.Implementation): Data {
  const { name, type, img, flags, system } = item.toObject();
  return { name, type, img, flags, system: { ...system, ...(sourceOf(item, "mount") && { gunner: "" }) } };
}

export async function droppedItem(event: DragEvent): Promise<Item.Implementation | null> {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const uuid = hasFields(data) && data.type === "Item" ? data.uuid : null;
  const item = typeof uuid === "string" ? await foundry.utils.fromUuid(uuid) : null;
  return item instanceof Item ? item : null;
}

/** What the item rows of any actor's sheet offer. */
export const ITEM_ACTIONS: Readonly<Record<string, SheetAction<SheetState>>> = {
  addItem: saves(async ({ document }, target) => {
    if (document.documentName !== "Actor") return;
    const type = dataAt(target, "type");
    const item = await addItem(document, itemData(type, game.i18n.localize(`TYPES.Item.${type}`)));
    if (item) openSheet(item, { editing: true });
  }),
  openItem({ document, editing }, target) {
    const item = itemAt(document, target);
    if (item) openSheet(item, { editing });
  },
  copyItem: saves(async ({ document }, target) => {
    const item = itemAt(document, target);
    if (item?.actor) await addItem(item.actor, copyOf(item));
  }),
  async deleteItem({ document }, target) {
    const item = itemAt(document, target);
    if (item && (await confirmed("sheet.remove", t("sheet.removeAsk", { name: item.name }))))
      await inOrder(() => itemAt(document, target)?.delete());
  },
};
