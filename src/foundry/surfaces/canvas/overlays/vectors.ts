import { isZero, plus } from "../../../../rules/flight/cell.ts";
import type { Overlay } from "../drawing/chart.ts";
import { ink } from "../drawing/pen.ts";
import { drawArrow } from "../drawing/shapes.ts";

export const vectors: Overlay = {
  id: "vectors",
  toggle: { icon: "fa-solid fa-arrow-right-long", on: true },
  draw(pen, { ships, lattice, focus }) {
    for (const ship of ships) {
      if (!ship.onScene || isZero(ship.vessel.vector)) continue;
      const tip = lattice.center(plus(ship.vessel.cell, ship.vessel.vector));
      const [width, alpha] = ship === focus ? [2, 1] : [1.25, 0.65];
      drawArrow(pen, ship.at, tip, ship.radius, width, ink(ship.livery.color, alpha));
    }
  },
};
