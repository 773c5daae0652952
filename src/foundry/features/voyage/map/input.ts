// The pointer and the keys on the star chart.
import type { Hex } from "../../../../rules/worlds/hex.ts";
import type { Chart } from "./chart.ts";
import { hexUnder, type Point } from "./geometry.ts";

export interface ChartActions {
  choose(hex: Hex): void;
  step(by: Hex): void;
  home(): void;
  confirm(): void;
}

export const ZOOM_STEP = 1.4;
/** In pixels. A press that moves farther is a drag, and no click. */
const SLACK = 4;
const STEPS: Readonly<Record<string, Hex>> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

function followPointer(host: HTMLElement, chart: Chart, actions: ChartActions): void {
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width } = host.getBoundingClientRect();
    // Foundry's interface may be scaled.
    const scale = width / host.offsetWidth;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  };
  let press: { last: Point; isDrag: boolean } | null = null;
  host.addEventListener("pointerdown", (event) => {
    press = { last: pixelOf(event), isDrag: false };
    host.setPointerCapture(event.pointerId);
  });
  host.addEventListener("pointermove", (event) => {
    if (!press) return;
    const now = pixelOf(event);
    const moved = { x: now.x - press.last.x, y: now.y - press.last.y };
    if (!press.isDrag && Math.hypot(moved.x, moved.y) <= SLACK) return;
    press = { last: now, isDrag: true };
    chart.pan(moved);
  });
  host.addEventListener("pointerup", (event) => {
    if (press?.isDrag === false && event.button === 0) actions.choose(hexUnder(chart.pointAt(pixelOf(event))));
    press = null;
  });
  host.addEventListener("pointercancel", () => (press = null));
  host.addEventListener("contextmenu", (event) => event.preventDefault());
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 150 : 4);
    chart.zoom(ZOOM_STEP ** -notches, pixelOf(event));
  };
  host.addEventListener("wheel", turn, { passive: false });
}

export function listenOnChart(host: HTMLElement, chart: Chart, actions: ChartActions): void {
  followPointer(host, chart, actions);
  host.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const step = STEPS[key];
    if (step) actions.step(step);
    else if (key === "+" || key === "=") chart.zoom(ZOOM_STEP);
    else if (key === "-") chart.zoom(1 / ZOOM_STEP);
    else if (key === "Home") actions.home();
    else if (key === "Enter") actions.confirm();
    else return;
    // Foundry would pan its canvas, or move a token.
    event.preventDefault();
    event.stopPropagation();
  });
}
