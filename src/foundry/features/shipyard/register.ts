import { SHIP_TABS } from "../../surfaces/sheets/slots.ts";
import { SHIPYARD_PANELS } from "./panels.ts";

export function registerShipyard(): void {
  SHIP_TABS.add(30, {
    id: "shipyard",
    icon: "fa-ruler-combined",
    panels: () => SHIPYARD_PANELS,
    rules: () => "shipyard",
  });
}
