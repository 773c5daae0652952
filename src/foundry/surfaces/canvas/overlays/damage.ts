// A hurt ship's gauge and marks. They are read from the view's sheets, so they show no more than the tracker does.
import { damagedParts } from "../../../../battle/reports/recap.ts";
import { memo } from "../../../../rules/memo.ts";
import { clamp } from "../../../../rules/numbers.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import { strengthOf, type Strength } from "../../../../rules/ship/strength.ts";
import type { Overlay } from "../drawing/chart.ts";
import { drawGauge, drawLoss } from "../drawing/damage-marks.ts";

/** `null` for a ship with nothing wrong, which has no gauge. */
export const hurtOf = memo((sheet: Ship): Strength | null => {
  const strength = strengthOf(sheet);
  return strength.share < 1 || damagedParts(sheet).length > 0 ? strength : null;
});

export const damage: Overlay = {
  id: "damage",
  toggle: { icon: "fa-solid fa-heart-crack", on: true },
  draw(pen, { ships, lattice, far, focus }) {
    for (const ship of ships) {
      const hurt = ship.wreck ? null : hurtOf(ship.sheet);
      if (!hurt) continue;
      const { at, radius, vessel } = ship;
      drawGauge(pen, { x: at.x, y: at.y + radius * pen.px }, Math.min(radius * 0.85, 30), hurt.share);
      // In a crowd the marks would cover other ships.
      if (hurt.losses.length === 0 || ((far || (ship.fanned && radius < 12)) && ship !== focus)) continue;
      const size = clamp(radius * 0.42, 7, 11);
      // Above the ship, unless its bow is there.
      const side = Math.sin(lattice.angleOf(vessel.facing)) < -0.1 ? 1 : -1;
      const y = at.y + side * (radius + size + (side > 0 ? 4 : 0)) * pen.px;
      hurt.losses.forEach((loss, index, { length }) => {
        const place = { x: at.x + (index - (length - 1) / 2) * (2 * size + 2) * pen.px, y };
        drawLoss(pen, place, size, loss);
        pen.keepClear(place, size);
      });
    }
  },
};
