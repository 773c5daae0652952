// A deck opens in the middle of the screen, where the GM's panel would hide its stern.
import { uncoveredArea, viewShowing } from "../../surfaces/canvas/screen-area.ts";

/** In screen pixels, around a token's center. */
const MARGIN = 20;
/** From further away, tokens cannot be told apart. */
const LEAST_SCALE = 0.25;

/** Brings everyone on the viewed deck into the open, unless they are too far apart. */
export function frameFighters(): void {
  if (!canvas?.stage) return;
  const points = canvas.tokens?.placeables.map(({ center: { x, y } }) => ({ x, y, margin: MARGIN })) ?? [];
  if (points.length === 0) return;
  const { pivot, scale } = canvas.stage;
  const from = { x: pivot.x, y: pivot.y, scale: scale.x };
  const to = viewShowing(points, uncoveredArea(0), from, canvas.clientCoordinatesFromCanvas(from));
  if (to.scale >= LEAST_SCALE) canvas.pan(to);
}
