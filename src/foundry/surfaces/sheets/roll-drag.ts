import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import type { Data } from "../../platform/casts.ts";
import { dataAt } from "./layout.ts";

export const ROLL = `${SYSTEM_ID}.roll`;

/** What a dragged `data-roll` element carries. Its actor is the nearest `data-uuid`. */
export function rollDragData(dragged: HTMLElement): Data | null {
  const { roll: what, itemUuid } = dragged.dataset;
  // On a gunner's sheet a mount's row stands for an item of another actor.
  if (itemUuid) return { type: "Item", uuid: itemUuid };
  return what ? { type: ROLL, uuid: dataAt(dragged, "uuid"), what } : null;
}
