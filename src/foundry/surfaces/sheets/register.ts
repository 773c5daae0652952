import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { ITEM_TYPES } from "../../documents/models/models.ts";
import { onHook, registerSheet } from "../../platform/casts.ts";
import { documentHooks } from "../../platform/document-hooks.ts";
import { fullKey } from "../../platform/words/words.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { addShipParts, ShipSheet } from "./ship/sheet.ts";
import { PartSheet, PlanetSheet } from "./small-sheets.ts";

/** A ship's sheet shows its crew and its target, and a character's shows its ship, so any of these may change either. */
const CHANGES = [
  "vectorBroadside.battleChanged",
  "vectorBroadside.encounterChanged",
  "targetToken",
  "canvasReady",
  "updateSetting",
  "createSetting",
  "userConnected",
  ...documentHooks("Actor", "Item", "Token"),
];
const SETTLE_MS = 30;

function refreshOpenSheets(): void {
  for (const application of foundry.applications.instances.values()) {
    const follows = application instanceof ShipSheet || application instanceof CharacterSheet;
    if (follows && application.state > 0) void application.render();
  }
}

export function registerSheets(): void {
  const options = { makeDefault: true, label: fullKey("sheet.label") };
  registerSheet("Actor", SYSTEM_ID, ShipSheet, { ...options, types: ["ship"] });
  registerSheet("Actor", SYSTEM_ID, CharacterSheet, { ...options, types: ["character"] });
  registerSheet("Actor", SYSTEM_ID, PlanetSheet, { ...options, types: ["planet"] });
  registerSheet("Item", SYSTEM_ID, PartSheet, { ...options, types: ITEM_TYPES.filter((type) => type !== "weapon") });
  const refresh = foundry.utils.debounce(refreshOpenSheets, SETTLE_MS);
  for (const hook of CHANGES) onHook(hook, () => void refresh());
  addShipParts();
}
