// Where each ship's next move ends without thrust: its side's shape in small, and gravity's pull on the way there.
import { skyOf } from "../../../../battle/space/sky.ts";
import { plus, sameCell } from "../../../../rules/flight/cell.ts";
import { drifted } from "../../../../rules/flight/gravity.ts";
import type { Overlay } from "../drawing/chart.ts";
import { COLORS } from "../drawing/palette.ts";
import { ink } from "../drawing/pen.ts";
import { drawFrame } from "../drawing/shapes.ts";

export const drift: Overlay = {
  id: "drift",
  toggle: { icon: "fa-solid fa-location-crosshairs", on: true },
  draw(pen, { view, ships, lattice, focus, cellPixels, far }) {
    const radius = Math.max(4, cellPixels * 0.2);
    const sky = skyOf(view.map);
    for (const ship of ships) {
      if (far && ship !== focus) continue;
      const { cell, vector } = ship.vessel;
      const end = drifted(sky, ship.vessel).cell;
      const at = lattice.center(end);
      const tip = plus(cell, vector);
      const alpha = ship === focus ? 1 : 0.6;
      if (!sameCell(tip, end)) pen.line(lattice.center(tip), at, 1.5, ink(COLORS.gravity, alpha), 6);
      if (!sameCell(cell, end)) drawFrame(pen, at, ship.livery, radius, 1.25, ink(ship.livery.color, alpha));
    }
  },
};
