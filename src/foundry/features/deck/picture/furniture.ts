// Each piece is drawn in squares, about its own middle, with the wall that it stands against above it.
import type { Furniture, FurnitureKind, Heading } from "../../../../rules/deck/plan.ts";
import { box, disc, INK, line, type Brush } from "./brush.ts";

const TURNS: Record<Heading, number> = { port: 0, fore: 1, starboard: 2, aft: 3 };

type Painter = (brush: Brush, wide: number, deep: number) => void;

function body(brush: Brush, wide: number, deep: number, fill: string, round = 0.08): void {
  box(brush, { x: 0.14 - wide / 2, y: 0.14 - deep / 2, width: wide - 0.28, height: deep - 0.28 }, fill, round);
}

const PAINTERS: Record<FurnitureKind, Painter> = {
  bunk(brush, wide, deep) {
    body(brush, wide, deep, "#5f86ad");
    box(brush, { x: 0.22 - wide / 2, y: -0.26, width: 0.36, height: 0.52 }, "#eef2f6", 0.1);
  },
  pod(brush, wide, deep) {
    body(brush, wide * 0.85, deep, "#8fa3b5", 0.28);
    disc(brush, 0, -0.08, 0.16, "#bdf0ff");
  },
  locker(brush) {
    box(brush, { x: -0.38, y: -0.36, width: 0.76, height: 0.42 }, "#8794a3", 0.03);
    line(brush, [0, -0.36, 0, 0.06]);
  },
  table(brush) {
    for (const x of [-0.68, 0.68]) disc(brush, x, 0.05, 0.17, "#b5654a");
    box(brush, { x: -0.44, y: -0.27, width: 0.88, height: 0.64 }, "#c9a877", 0.2);
  },
  bench(brush, wide) {
    box(brush, { x: 0.12 - wide / 2, y: -0.38, width: wide - 0.24, height: 0.52 }, "#98a2ad", 0.04);
    for (let x = 0.5 - wide / 2; x < wide / 2; x++) disc(brush, x, -0.12, 0.13, "#5b6673");
  },
  console(brush, wide, deep) {
    body(brush, wide, deep, "#2c3a4b", 0.14);
    for (let x = 0.5 - wide / 2; x < wide / 2; x++)
      for (let y = 0.5 - deep / 2; y < deep / 2; y++)
        box(brush, { x: x - 0.24, y: y - 0.17, width: 0.48, height: 0.34 }, "#5fd4e8", 0.04);
  },
  seat(brush) {
    box(brush, { x: -0.26, y: -0.28, width: 0.52, height: 0.5 }, "#b5654a", 0.12);
    box(brush, { x: -0.3, y: 0.14, width: 0.6, height: 0.16 }, "#8a4833", 0.07);
  },
  engine(brush, wide, deep) {
    const [throat, mouth, top] = [wide * 0.28, wide * 0.46, -deep / 2];
    brush.fillStyle = "#48566a";
    brush.beginPath();
    brush.moveTo(-throat, top - 0.12);
    for (const x of [-mouth, mouth]) brush.lineTo(x, top - 1.7);
    brush.lineTo(throat, top - 0.12);
    brush.closePath();
    brush.fill();
    brush.stroke();
    box(brush, { x: -mouth, y: top - 1.85, width: 2 * mouth, height: 0.18 }, "#7fd0ff", 0.06);
    body(brush, wide, deep, "#75808f", 0.25);
    for (let y = top + 0.5; y < -top; y += 0.5) line(brush, [0.14 - wide / 2, y, wide / 2 - 0.14, y]);
    box(brush, { x: -0.12, y: top + 0.3, width: 0.24, height: deep - 0.6 }, "#f0a040", 0.1);
  },
  reactor(brush, wide) {
    disc(brush, 0, 0, wide / 2 - 0.14, "#75808f");
    disc(brush, 0, 0, wide * 0.27, "#3c4859");
    disc(brush, 0, 0, wide * 0.15, "#8fe3d0");
  },
  crate(brush, wide, deep) {
    body(brush, wide + 0.1, deep + 0.1, "#b08a52", 0.03);
    for (const way of [-0.4, 0.4]) line(brush, [-0.4, way, 0.4, -way]);
  },
  gun(brush) {
    for (const x of [-0.27, 0.09]) box(brush, { x, y: -2.3, width: 0.18, height: 1.9 }, "#aab4c0", 0.03);
    disc(brush, 0, -0.3, 0.68, "#66738a");
    disc(brush, 0, -0.3, 0.3, "#c4574a");
  },
};

export function paintFurniture(brush: Brush, { kind, heading, x, y, width, height }: Furniture): void {
  const turns = TURNS[heading];
  brush.save();
  brush.translate(x + width / 2, y + height / 2);
  brush.rotate((turns * Math.PI) / 2);
  Object.assign(brush, { strokeStyle: INK, lineWidth: 0.03 });
  if (turns % 2 === 0) PAINTERS[kind](brush, width, height);
  else PAINTERS[kind](brush, height, width);
  brush.restore();
}
