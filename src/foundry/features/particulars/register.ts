// What a ship's description gives and no battle rule reads: its tech level, price and berths, and the craft that it carries.
import { particularsOf } from "../../../exchange/foundry-data/from-documents.ts";
import { UncheckedData } from "../../../exchange/unchecked-data.ts";
import { onHook, sourceOf } from "../../platform/casts.ts";
import { fieldPanel } from "../../surfaces/sheets/common-panels.ts";
import { field } from "../../surfaces/sheets/fields.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";
import { SHIP_DESIGN_PANELS } from "../../surfaces/sheets/slots.ts";
import { craftPanel, takeCraftDrop } from "./craft.ts";

const PARTICULARS = ["techLevel", "price", "staterooms", "lowBerths", "source"] as const;

/** In play, only those that have been entered. */
const particularsPanel = fieldPanel("particulars", (state: ShipState) => {
  const entered = particularsOf(new UncheckedData({ system: sourceOf(state.actor, "ship") }));
  const shown = PARTICULARS.filter((name) => state.editing || name in entered);
  return shown.map((name) => field(state, `particulars.${name}`, { placeholder: "–" }));
});

export function registerParticulars(): void {
  SHIP_DESIGN_PANELS.add(15, particularsPanel, craftPanel);
  onHook("dropActorSheetData", takeCraftDrop);
}
