// What features add to the sheets. `register.ts` adds the sheets' own tabs and panels in the same way.
import { Slot } from "../../platform/slot.ts";
import type { CharacterState } from "./character-sheet.ts";
import type { HeaderButton, Panel, Tab } from "./layout.ts";
import type { ShipState } from "./ship/state.ts";

export const SHIP_TABS = new Slot<Tab<ShipState>>();
export const SHIP_FIGHT_PANELS = new Slot<Panel<ShipState>>();
export const SHIP_DESIGN_PANELS = new Slot<Panel<ShipState>>();
export const SHIP_HEADER_BUTTONS = new Slot<HeaderButton<ShipState>>();

export const CHARACTER_PANELS = new Slot<Panel<CharacterState>>();
