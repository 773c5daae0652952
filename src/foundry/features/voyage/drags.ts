// Lots and gear are dragged out of the voyage window, and into it, as they are with a sheet.
import { addItem, copyOf, droppedItem } from "../../surfaces/sheets/item-actions.ts";
import { ITEM_DROPS } from "../../surfaces/sheets/slots.ts";

async function takeDrop(ship: Actor.Implementation | null, event: DragEvent): Promise<void> {
  const item = await droppedItem(event);
  const own = ITEM_DROPS.parts.find(({ type, isDealing }) => isDealing && type === item?.type);
  if (!ship || !item || !own || item.actor?.uuid === ship.uuid) return;
  if (!(await own.drop(ship, item, null)) && ship.isOwner) await addItem(ship, copyOf(item));
}

/** What can be dragged has `data-uuid`. */
export function bindDrags(element: HTMLElement, ship: () => Actor.Implementation | null): void {
  new foundry.applications.ux.DragDrop.implementation({
    dragSelector: ".draggable",
    callbacks: {
      dragstart({ currentTarget, dataTransfer }: DragEvent) {
        const uuid = currentTarget instanceof HTMLElement && currentTarget.dataset.uuid;
        if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      },
      drop: (event: DragEvent) => void takeDrop(ship(), event),
    },
  }).bind(element);
}
