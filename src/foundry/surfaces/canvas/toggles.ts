// Whether each overlay shows, kept in this user's browser.
import { defineSetting, type Setting } from "../../platform/settings.ts";
import { Slot } from "../../platform/slot.ts";
import type { Overlay } from "./drawing/chart.ts";
import { refresh } from "./selection.ts";
import { GROUND_OVERLAYS, TOP_OVERLAYS } from "./slots.ts";

const toggles = new Map<Overlay, Setting<boolean>>();

/** Higher orders are drawn on top. */
export function addOverlay(slot: Slot<Overlay>, order: number, ...overlays: Overlay[]): void {
  slot.add(order, ...overlays);
  for (const overlay of overlays) {
    if (!overlay.toggle) continue;
    const spec = { scope: "client", default: overlay.toggle.on, hidden: true, onChange: refresh } as const;
    const setting = defineSetting<boolean>(`show-${overlay.id}`, spec);
    setting.register();
    toggles.set(overlay, setting);
  }
}

export function isShown(overlay: Overlay): boolean {
  return toggles.get(overlay)?.get() ?? true;
}

/** The topmost first. */
export function overlayToggles(): [Overlay, Setting<boolean>][] {
  return [...GROUND_OVERLAYS.parts, ...TOP_OVERLAYS.parts].toReversed().flatMap((overlay) => {
    const setting = toggles.get(overlay);
    return setting ? [[overlay, setting]] : [];
  });
}
