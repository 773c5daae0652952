import type { Intel } from "../../../battle/hunt/hunt.ts";
import { contactCourse } from "../../../battle/hunt/tracks.ts";
import { skyOf } from "../../../battle/space/sky.ts";
import type { BattleView } from "../../../battle/view.ts";
import { cellsWithin, plus, type Cell } from "../../../rules/flight/cell.ts";
import { directionOf } from "../../../rules/flight/grid.ts";
import { inShadow } from "../../../rules/flight/sight.ts";
import { t } from "../../platform/words/words.ts";
import { RANKS, sideMarking, type Overlay } from "../../surfaces/canvas/drawing/chart.ts";
import { COLORS } from "../../surfaces/canvas/drawing/palette.ts";
import { ink } from "../../surfaces/canvas/drawing/pen.ts";
import { drawBrackets, drawCourse, drawRegion, rangeOutline } from "../../surfaces/canvas/drawing/shapes.ts";

const SHADOW_LENGTH = 30;

/** What each team in view knows, in the color of its first side. */
function intels(view: BattleView): (Intel & { color: number })[] {
  return Object.entries(view.hunt?.intel ?? {}).map(([team, intel]) => ({
    ...intel,
    color: sideMarking(view, view.sides.find((side) => side.team === team)?.id ?? "").color,
  }));
}

export const huntGround: Overlay = {
  id: "huntGround",
  draw(pen, { view: { hunt, map }, lattice }) {
    if (!hunt) return;
    const edge = rangeOutline(lattice, hunt.center, hunt.radius);
    pen.outline(edge, 2, ink(COLORS.warn, 0.7), 16);
    for (const at of edge.filter((_, corner) => corner % 2 === 0))
      pen.label({ text: t("hunt.boundary"), at, color: COLORS.warn, clear: 4, rank: RANKS.scale });
    if (map.sun === null) return;
    const { x, y } = directionOf(map.grid, map.sun);
    for (const planet of map.planets) {
      const behind = (cells: number): Cell => plus(planet.cell, { x: -x * cells, y: -y * cells });
      const near = Array.from({ length: SHADOW_LENGTH }, (_, cells) => behind(cells)).flatMap((cell) =>
        cellsWithin(map.grid, 1).map((offset) => plus(cell, offset)),
      );
      const dark = near.filter((cell) => lattice.holds(cell) && inShadow(skyOf(map), cell));
      const once = [...new Map(dark.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
      drawRegion(pen, lattice, once, ink(COLORS.gravity, 0.1), ink(COLORS.gravity, 0.35));
      pen.label({ text: t("hunt.shadow"), at: lattice.center(behind(4)), color: COLORS.gravity, rank: RANKS.scale });
    }
  },
};

export const earlierScans: Overlay = {
  id: "earlierScans",
  toggle: { icon: "fa-solid fa-satellite-dish", on: true },
  draw(pen, { view, lattice }) {
    for (const { scans, color } of intels(view)) {
      for (const { center, radius, turn, sensor, found } of scans.toReversed()) {
        const edge = rangeOutline(lattice, center, radius);
        const isEmpty = found === "nothing";
        pen.outline(edge, isEmpty ? 1 : 2, ink(color, 0.7 / (1 + view.turn - turn)), isEmpty ? 6 : 0);
        if (!isEmpty) pen.fill(edge, ink(color, 0.06));
        const text = t("hunt.earlierScan", { turn, sensor: t(`sensor.${sensor}`), found: t(`sighting.${found}`) });
        pen.label({ text, at: edge[1] ?? lattice.origin, color, clear: 3, rank: RANKS.scale });
      }
    }
  },
};

export const contacts: Overlay = {
  id: "contacts",
  draw(pen, { view, lattice, cellPixels }) {
    const radius = Math.max(7, cellPixels * 0.4);
    for (const contact of intels(view).flatMap((intel) => intel.contacts)) {
      const at = lattice.center(contact.cell);
      const course = contactCourse(view, contact).map((cell) => lattice.center(cell));
      const color = contact.kind === "missiles" ? COLORS.bad : COLORS.warn;
      const text = t(`hunt.contact.${contact.kind}`, {
        turn: contact.turn,
        name: "name" in contact ? contact.name : "",
        missiles: "missiles" in contact ? contact.missiles : 0,
      });
      drawBrackets(pen, at, radius, ink(color, contact.turn === view.turn ? 1 : 0.55));
      pen.dot(at, 2.5, ink(color));
      drawCourse(pen, course, color);
      pen.label({ text, at, color, clear: radius + 4, rank: RANKS.ship });
      const end = course.at(-1);
      if (!end || (end.x === at.x && end.y === at.y)) continue;
      pen.ring(end, radius, 1.5, ink(color, 0.8));
      pen.label({ text: t("hunt.contact.drift"), at: end, color, clear: radius + 4, rank: RANKS.salvo });
    }
  },
};
