// Plain shapes on a 2D canvas, each outlined with the brush's own stroke.
import type { Area, Segment } from "../../../../rules/deck/plan.ts";

export type Brush = CanvasRenderingContext2D;

export const INK = "#18212d";

function finish(brush: Brush, fill: string): void {
  brush.fillStyle = fill;
  brush.fill();
  brush.stroke();
}

export function box(brush: Brush, { x, y, width, height }: Area, fill: string, round = 0): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, round);
  finish(brush, fill);
}

export function disc(brush: Brush, x: number, y: number, radius: number, fill: string): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  finish(brush, fill);
}

export function line(brush: Brush, [x1, y1, x2, y2]: Segment): void {
  brush.beginPath();
  brush.moveTo(x1, y1);
  brush.lineTo(x2, y2);
  brush.stroke();
}

export function stroke(brush: Brush, strokeStyle: string, lineWidth: number): void {
  Object.assign(brush, { strokeStyle, lineWidth });
}
