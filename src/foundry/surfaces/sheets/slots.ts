// What features add to the sheets. `register.ts` adds the sheets' own tabs and panels in the same way.
import type { ItemType } from "../../documents/models/models.ts";
import type { SheetDocument } from "../../platform/casts.ts";
import { Slot } from "../../platform/slot.ts";
import type { CharacterState } from "./character-sheet.ts";
import type { HeaderButton, Panel, SheetState, Tab } from "./layout.ts";
import type { ShipState } from "./ship/state.ts";

export const SHIP_TABS = new Slot<Tab<ShipState>>();
export const SHIP_FIGHT_PANELS = new Slot<Panel<ShipState>>();
export const SHIP_DESIGN_PANELS = new Slot<Panel<ShipState>>();
/** Under the damage editor, on the tab that only a GM sees. */
export const SHIP_GM_PANELS = new Slot<Panel<ShipState>>();
export const SHIP_HEADER_BUTTONS = new Slot<HeaderButton<ShipState>>();

export const CHARACTER_PANELS = new Slot<Panel<CharacterState>>();
/** On a character's sheet, beside each ship that they serve on. */
export const POSTING_BUTTONS = new Slot<HeaderButton<{ readonly actor: Actor.Implementation }>>();

/** On a mount's own sheet, under its weapons. */
export const MOUNT_PANELS = new Slot<Panel<SheetState>>();

/** What happens to a type of item that is dropped on a sheet, in place of being copied to it. */
export const ITEM_DROPS = new Slot<{
  readonly type: ItemType;
  /** It asks the GM's tab, so this user need not be able to edit the sheet. */
  readonly isDealing?: boolean;
  /** Whether it had a use there. `at` is the element that it was dropped on. */
  drop(document: SheetDocument, item: Item.Implementation, at: Element | null): Promise<boolean>;
}>();
