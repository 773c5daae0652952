// The tutorial's small map, in SVG units of one cell with the planet at 0,0.
import { driftOf, expectedMotion, skyOf } from "../../../battle/space/sky.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import type { Battle } from "../../../battle/state/state.ts";
import { MAP_RADIUS, mapCenter, type Escape } from "../../../battle/tutorial/escape.ts";
import { coverOf } from "../../../battle/tutorial/lessons.ts";
import { cellOf, minus, type Cell } from "../../../rules/flight/cell.ts";
import { wellRadius } from "../../../rules/flight/gravity.ts";
import { facingCount } from "../../../rules/flight/grid.ts";
import { t } from "../../platform/words/words.ts";

/** One cell of margin, so that the last move off the map shows. */
const HALF_WIDTH = MAP_RADIUS + 1.5;

/** The strings, but for `label`, are values of SVG attributes. */
export interface TutorialChart extends Readonly<Record<"label" | "box" | "edge" | "grid" | "cover" | "trail", string>> {
  readonly planets: readonly (Cell & { readonly well: string })[];
  readonly saucer: Cell & { readonly degrees: number };
  readonly station: Cell;
  readonly drift: Cell | false;
  readonly next: Cell | null;
}

function square({ x, y }: Cell, radius: number): string {
  const side = 2 * radius + 1;
  return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
}

export function tutorialChart(view: Battle, escape: Escape, next: Cell | null): TutorialChart {
  const offset = (cell: Cell): Cell => minus(cell, mapCenter(view));
  const spot = (cell: Cell): Cell => cellOf({ x: offset(cell).x, y: -offset(cell).y });
  const named = (cell: Cell): string => `${offset(cell).x}, ${offset(cell).y}`;
  const saucer = vesselOf(view, escape.saucer);
  const station = expectedMotion(view, escape.station).cell;
  const lines = Array.from({ length: 2 * MAP_RADIUS }, (_, index) => index - MAP_RADIUS + 0.5);
  const edge = MAP_RADIUS + 0.5;
  return {
    label: t("tutorial.map", { saucer: named(saucer.cell), station: named(station) }),
    box: `${-HALF_WIDTH} ${-HALF_WIDTH} ${2 * HALF_WIDTH} ${2 * HALF_WIDTH}`,
    edge: square(spot(mapCenter(view)), MAP_RADIUS),
    grid: lines.map((at) => `M${at} ${-edge}V${edge}M${-edge} ${at}H${edge}`).join(""),
    planets: skyOf(view.map).planets.map((planet) => ({
      ...spot(planet),
      well: square(spot(planet), wellRadius(planet)),
    })),
    cover: (view.ended ? [] : coverOf(view, escape)).map((cell) => square(spot(cell), 0)).join(""),
    trail: [...saucer.trail, saucer.cell].map((cell) => `${spot(cell).x},${spot(cell).y}`).join(" "),
    saucer: { ...spot(saucer.cell), degrees: (saucer.facing * 360) / facingCount(view.map.grid) },
    station: spot(station),
    drift: !view.ended && spot(driftOf(view, escape.saucer).cell),
    next: next && spot(next),
  };
}
