import { patternPanel } from "../../surfaces/sheets/ship/pattern.ts";
import { SHIP_TABS } from "../../surfaces/sheets/slots.ts";
import { PORT_PANELS } from "./panels.ts";

export function registerPort(): void {
  SHIP_TABS.add(50, {
    id: "port",
    icon: "fa-anchor",
    panels: () => [patternPanel, ...PORT_PANELS],
    rules: () => "port",
  });
}
