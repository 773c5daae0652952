import { POSTING_BUTTONS, SHIP_HEADER_BUTTONS } from "../../surfaces/sheets/slots.ts";
import { watchContacts } from "./contacts/open.ts";
import { openVoyage } from "./open.ts";

export function registerVoyage(): void {
  watchContacts();
  for (const buttons of [SHIP_HEADER_BUTTONS, POSTING_BUTTONS])
    buttons.add(5, { id: "voyage", icon: "fa-route", label: "voyage.title", press: ({ actor }) => openVoyage(actor) });
}
