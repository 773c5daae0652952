import { SHIP_HEADER_BUTTONS } from "../../surfaces/sheets/slots.ts";
import { openVoyage } from "./open.ts";

export function registerVoyage(): void {
  SHIP_HEADER_BUTTONS.add(5, {
    id: "voyage",
    icon: "fa-route",
    label: "voyage.title",
    press: ({ actor }) => openVoyage(actor),
  });
}
