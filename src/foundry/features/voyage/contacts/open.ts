// Brings a waiting contact before the GM, whatever windows are open.
import { isContactWaiting } from "../../../../voyage/state/contact.ts";
import { onHook, sourceOf } from "../../../platform/casts.ts";
import { Slot } from "../../../platform/slot.ts";
import { voyagingShips } from "../../../session/dealings/fleet.ts";

/** While one of these holds for a ship, something else is in store for it, and a rolled contact opens no window. */
export const CONTACTS_WITHHELD = new Slot<(ship: Actor.Implementation) => boolean>();

export async function openContact(ship: Actor.Implementation): Promise<void> {
  await (await import("./window.ts")).openContactWindow(ship);
}

function openIfWaiting(actor: Actor.Implementation): void {
  const voyage = sourceOf(actor, "ship")?.voyage;
  if (!game.user.isGM || actor.pack || !voyage || !isContactWaiting(voyage)) return;
  if (!CONTACTS_WITHHELD.parts.some((isWithheld) => isWithheld(actor))) void openContact(actor);
}

export function watchContacts(): void {
  onHook("updateActor", (actor: Actor.Implementation, changes: object) => {
    if (foundry.utils.getProperty(changes, "system.voyage.contact")) openIfWaiting(actor);
  });
  Hooks.once("ready", () => {
    if (game.user.isGM) voyagingShips().forEach(openIfWaiting);
  });
}
