import type { Cell } from "../../../../rules/flight/cell.ts";
import type { Overlay } from "../drawing/chart.ts";
import { ink } from "../drawing/pen.ts";

function isMidway(after: Cell, here: Cell, before: Cell): boolean {
  return before.x + after.x === 2 * here.x && before.y + after.y === 2 * here.y;
}

export const trails: Overlay = {
  id: "trails",
  toggle: { icon: "fa-solid fa-route", on: true },
  draw(pen, { ships, lattice, focus }) {
    for (const ship of ships) {
      const { trail, cell } = ship.vessel;
      const { color } = ship.livery;
      const fade = (ship === focus ? 0.7 : 0.35) / trail.length;
      let newer = lattice.center(cell);
      let newerAge = trail.length;
      for (let age = trail.length; age > 0; age--) {
        const here = trail[age - 1] ?? cell;
        // A straight run is one stroke, unless its turns are to be dotted.
        if (
          ship !== focus &&
          age > 1 &&
          isMidway(age < trail.length ? (trail[age] as Cell) : cell, here, trail[age - 2] as Cell)
        )
          continue;
        const older = lattice.center(here);
        pen.line(newer, older, 2, ink(color, fade * newerAge), 0, ink(color, fade * (age - 1)));
        if (ship === focus) pen.dot(older, 2.5, ink(color, fade * age));
        newer = older;
        newerAge = age - 1;
      }
    }
  },
};
