import { defineSetting, type Setting } from "../../../platform/settings.ts";
import type { Overlay } from "../drawing/chart.ts";
import { refresh } from "../selection.ts";
import { FIGURES, GROUND } from "./all.ts";

/** Whether each overlay shows, kept in this user's browser. */
export const TOGGLES = new Map<Overlay, Setting<boolean>>(
  [...FIGURES.toReversed(), ...GROUND.toReversed()].flatMap((overlay) => {
    if (!overlay.toggle) return [];
    const spec = { scope: "client", default: overlay.toggle.on, hidden: true, onChange: refresh } as const;
    return [[overlay, defineSetting<boolean>(`show-${overlay.id}`, spec)] as const];
  }),
);

export function isShown(overlay: Overlay): boolean {
  return TOGGLES.get(overlay)?.get() ?? true;
}
