// A hurt ship's gauge and marks. They are read from the view's sheets, so they show no more than the tracker does.
import { damagedParts } from "../../../../battle/reports/recap.ts";
import { memo } from "../../../../rules/memo.ts";
import { clamp } from "../../../../rules/numbers.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import { strengthOf, type Strength } from "../../../../rules/ship/strength.ts";
import type { Overlay } from "../drawing/chart.ts";
import { drawGauge, drawLoss } from "../drawing/damage-marks.ts";
import { bearing } from "../drawing/pen.ts";

/** `null` for a ship with nothing wrong, which has no gauge. */
export const hurtOf = memo((sheet: Ship): Strength | null => {
  const strength = strengthOf(sheet);
  return strength.share < 1 || damagedParts(sheet).length > 0 ? strength : null;
});

/** From afar, the marks of a larger fleet would cover it. */
const MOST_MARKED_FROM_AFAR = 12;

export const damage: Overlay = {
  id: "damage",
  toggle: { icon: "fa-solid fa-heart-crack", on: true },
  draw(pen, { ships, lattice, far, focus }) {
    for (const ship of ships) {
      const hurt = ship.wreck ? null : hurtOf(ship.sheet);
      if (!hurt) continue;
      const { at, radius, vessel } = ship;
      drawGauge(pen, { x: at.x, y: at.y + radius * pen.px }, Math.min(radius * 0.85, 30), hurt.share);
      if (hurt.losses.length === 0 || (far && ship !== focus && ships.length > MOST_MARKED_FROM_AFAR)) continue;
      const size = clamp(radius * 0.42, 7, 11);
      // Away from the ships that share its cell, or else from its bow.
      const out = ship.fanned && ship.onScene ? bearing(lattice.center(vessel.cell), at) : null;
      const isBelow = Math.sin(out ?? lattice.angleOf(vessel.facing) + Math.PI) > 0.1;
      const lean = out === null ? 0 : Math.cos(out);
      const y = at.y + (isBelow ? radius + size + 4 : -radius - size) * pen.px;
      hurt.losses.forEach((loss, index, { length }) => {
        const place = { x: at.x + (index - ((1 - lean) * (length - 1)) / 2) * (2 * size + 2) * pen.px, y };
        drawLoss(pen, place, size, loss);
        pen.keepClear(place, size);
      });
    }
  },
};
