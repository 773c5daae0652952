// The part of the screen where the map is not under the tracker, the sidebar or the helm bar.
import { clamp } from "../../../rules/numbers.ts";
import type { Box, Point } from "../../documents/scenes/lattice.ts";
import { refresh } from "./selection.ts";

/** In screen pixels. */
const CONTROLS = 96;
const SIDEBAR = 350;
const HOTBAR = 76;
/** With its buttons on two rows. A move is brought into sight before its bar can be measured. */
const HELM = 205;
/** Room for a ship's frame and half its name. */
export const SHIP_MARGIN = 70;
const READOUT = { width: 320, height: 140, margin: 6 };
const WORDS_MARGIN = 2;

export type ScreenArea = Readonly<Record<"left" | "right" | "top" | "bottom", number>>;

/** Where the tracker opens. Ships are framed before it has, and it grows downward as a battle goes on. */
const USUAL_TRACKER = { left: 104, right: 444 };

function windowArea(id: string): ScreenArea | null {
  const area = document.getElementById(id)?.getBoundingClientRect();
  return area && area.width > 0 ? area : null;
}

function inset({ left, right, top, bottom }: ScreenArea, by: number): ScreenArea {
  return { left: left + by, right: right - by, top: top + by, bottom: bottom - by };
}

export function isWithin({ left, right, top, bottom }: ScreenArea, { x, y }: Point, slack = 0): boolean {
  return x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;
}

/** Between Foundry's own controls, its sidebar as it is when open, and whatever lies along the bottom. */
function mapArea(bottom: number): ScreenArea {
  const top = windowArea("vb-helm")?.top ?? Infinity;
  return {
    left: CONTROLS,
    right: window.innerWidth - SIDEBAR,
    top: 0,
    bottom: Math.min(window.innerHeight - bottom, top),
  };
}

/** The wider of the strips to the left and the right of the tracker. */
function beside(area: ScreenArea, tracker: Pick<ScreenArea, "left" | "right">): ScreenArea {
  return tracker.left - area.left > area.right - tracker.right
    ? { ...area, right: Math.min(area.right, tracker.left) }
    : { ...area, left: Math.max(area.left, tracker.right) };
}

/** On a screen too small to have any, a fifth of it. */
export function uncoveredArea(margin = SHIP_MARGIN): ScreenArea {
  const { left, right, top, bottom } = inset(beside(mapArea(HELM), windowArea("vb-tracker") ?? USUAL_TRACKER), margin);
  const across = Math.max(0, window.innerWidth / 5 - (right - left)) / 2;
  const down = Math.max(0, window.innerHeight / 5 - (bottom - top)) / 2;
  return { left: left - across, right: right + across, top: top - down, bottom: bottom + down };
}

function onCanvas({ left, right, top, bottom }: ScreenArea): Box | undefined {
  if (!canvas?.ready) return undefined;
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: left, y: top });
  const far = canvas.canvasCoordinatesFromClient({ x: right, y: bottom });
  return { x, y, width: far.x - x, height: far.y - y };
}

/** The part of the canvas in which the readout for a point of it can be read. */
export function readoutArea(point: Point): Box | undefined {
  if (!canvas) return undefined;
  const [whole, tracker] = [mapArea(HOTBAR), windowArea("vb-tracker")];
  const onScreen = canvas.clientCoordinatesFromCanvas(point);
  const suits = (area: ScreenArea): boolean =>
    isWithin(area, onScreen) && area.right - area.left >= READOUT.width && area.bottom - area.top >= READOUT.height;
  const areas = tracker
    ? [beside(whole, tracker), { ...whole, top: tracker.bottom }, { ...whole, bottom: tracker.top }]
    : [whole];
  return onCanvas(inset(areas.find(suits) ?? areas[0] ?? whole, READOUT.margin));
}

/** The part of the canvas between the tracker and the sidebar. It is asked for in every redraw, so it measures nothing. */
export function wordsArea(): Box | undefined {
  const { left, width } = foundry.applications.instances.get("vb-tracker")?.position ?? {};
  const tracker = typeof left === "number" && typeof width === "number" ? { left, right: left + width } : USUAL_TRACKER;
  const whole = { left: CONTROLS, right: window.innerWidth - SIDEBAR, top: 0, bottom: window.innerHeight };
  const area = inset(beside(whole, tracker), WORDS_MARGIN);
  return area.right - area.left >= READOUT.width ? onCanvas(area) : undefined;
}

/** A point of the canvas, with the screen pixels that it needs around it. */
export interface Sighted extends Point {
  readonly margin: number;
}

export interface CanvasView extends Point {
  readonly scale: number;
}

/** The view nearest to `from` that has every point in the area. It never zooms in. `x` and `y` are at `middle` on screen. */
export function viewShowing(points: readonly Sighted[], area: ScreenArea, from: CanvasView, middle: Point): CanvasView {
  const along = (axis: "x" | "y", least: number, most: number): { scale: number; pivot(scale: number): number } => {
    let fits = Infinity;
    for (const a of points)
      for (const b of points)
        if (b[axis] > a[axis]) fits = Math.min(fits, (most - least - a.margin - b.margin) / (b[axis] - a[axis]));
    const pivotFor = (point: Point, place: number, scale: number): number =>
      point[axis] - (place - middle[axis]) / scale;
    return {
      scale: fits > 0 ? fits : Infinity,
      pivot: (scale) =>
        clamp(
          from[axis],
          Math.max(...points.map((point) => pivotFor(point, most - point.margin, scale))),
          Math.min(...points.map((point) => pivotFor(point, least + point.margin, scale))),
        ),
    };
  };
  const [across, down] = [along("x", area.left, area.right), along("y", area.top, area.bottom)];
  const scale = Math.min(from.scale, across.scale, down.scale);
  return { x: across.pivot(scale), y: down.pivot(scale), scale };
}

/**
 * Shows the first of these sets of points that fits at `leastScale` or closer, or else the last. It pans and zooms out
 * no farther than it must.
 */
export function bringIntoView(choices: readonly (readonly Sighted[])[], leastScale: number): void {
  if (!canvas?.stage) return;
  const { pivot, scale } = canvas.stage;
  const from = { x: pivot.x, y: pivot.y, scale: scale.x };
  const [area, middle] = [uncoveredArea(0), canvas.clientCoordinatesFromCanvas(from)];
  const views = choices.map((points) => viewShowing(points, area, from, middle));
  const to = views.find((view) => view.scale >= Math.min(leastScale, from.scale)) ?? views.at(-1) ?? from;
  const isSame = to.scale === from.scale && Math.hypot(to.x - from.x, to.y - from.y) * to.scale < 1;
  // Names near the tracker or the sidebar are placed again.
  if (!isSame) void canvas.animatePan({ ...to, duration: 400 }).then(() => refresh());
}
