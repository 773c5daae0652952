// The part of the screen where the map is not under the tracker, the sidebar or the helm bar.
import { clamp } from "../../../rules/numbers.ts";
import type { Point } from "../../documents/scenes/lattice.ts";

/** In screen pixels. */
const TRACKER = 444;
const SIDEBAR = 350;
const HELM = 170;
const MARGIN = 70;

export type ScreenArea = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;

/** On a screen too small to have any, the middle of it. */
export function uncoveredArea(): ScreenArea {
  const { innerWidth: width, innerHeight: height } = window;
  return {
    left: Math.min(TRACKER + MARGIN, width * 0.4),
    right: Math.max(width - SIDEBAR - MARGIN, width * 0.6),
    top: MARGIN,
    bottom: Math.max(height - HELM - MARGIN, height * 0.6),
  };
}

/** A point with what lies within `reach` of it. It pans no farther than it must, so that the fight stays in sight. */
export function panIntoView(point: Point, reach: number): void {
  if (!canvas?.stage) return;
  const { left, right, top, bottom } = uncoveredArea();
  const { x, y } = canvas.clientCoordinatesFromCanvas(point);
  const { pivot, scale } = canvas.stage;
  const beyond = (at: number, least: number, most: number): number => {
    const inset = clamp(reach * scale.x - MARGIN / 2, 0, (most - least) / 2);
    return at - clamp(at, least + inset, most - inset);
  };
  const [across, down] = [beyond(x, left, right), beyond(y, top, bottom)];
  if (across === 0 && down === 0) return;
  void canvas.animatePan({ x: pivot.x + across / scale.x, y: pivot.y + down / scale.y, duration: 400 });
}
