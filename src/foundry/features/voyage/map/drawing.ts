// The star chart as SVG elements. Its colors are in styles/_star-map.scss.
import type { Atlas } from "../../../../rules/worlds/atlas.ts";
import { hexOf, hexText, SECTOR_SIZE, SUBSECTOR_SIZE } from "../../../../rules/worlds/hex.ts";
import { profileOf } from "../../../../rules/worlds/profile.ts";
import type { Address, Sector, World } from "../../../../rules/worlds/world.ts";
import type { Leg } from "../../../../voyage/travel/find-route.ts";
import { hexIn, holds, middleOf, outlineOf, overlap, sectorBox, type Box, type Point } from "./geometry.ts";

/** From afar only dots, nearer the hexes too, and from close by names and ports. */
export type Detail = "dots" | "hexes" | "names";

/** What is drawn over the worlds. */
export interface Marks {
  readonly ship: Address;
  readonly reach: { readonly drive: number; readonly fuel: number };
  /** The course that is set, and the route to the chosen world. */
  readonly course: readonly Leg[];
  readonly route: readonly Leg[];
  readonly chosen: Address;
}

/** A longer name is squeezed to fit its hex, and a much longer one is cut. */
const NAME = { fits: 12, most: 17, width: 76 };
const POPULOUS = 9;

export function shape(tag: string, kind: string, attributes: Record<string, string | number> = {}, text = ""): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  if (kind) element.setAttribute("class", kind.replace(/\S+/g, "vb-chart-$&"));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (text) element.textContent = text;
  return element;
}

function circle({ x, y }: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;
}

/** All the shapes of one kind become one path, so that a sector is a handful of elements. */
class Paths {
  readonly #byKind = new Map<string, string>();

  add(kind: string, path: string): void {
    this.#byKind.set(kind, (this.#byKind.get(kind) ?? "") + path);
  }

  elements(): Element[] {
    return [...this.#byKind].map(([kind, d]) => shape("path", kind, { d }));
  }
}

const ROCKS = [
  [-7, -3, 2.4],
  [0, -6, 1.8],
  [6, -2, 2.6],
  [-3, 4, 2.2],
  [4, 6, 1.6],
  [-9, 5, 1.3],
] as const;

function drawBody(paths: Paths, at: Point, { uwp, zone, gasGiants }: World, detail: Detail): void {
  const { size, atmosphere, water } = profileOf(uwp);
  const isWet = (water ?? 0) > 0 && (atmosphere ?? 0) >= 2 && (atmosphere ?? 0) <= 9;
  const kind = size === null || atmosphere === null ? "unknown" : isWet ? "wet" : atmosphere <= 1 ? "airless" : "dry";
  if (detail === "dots") return paths.add(zone === "green" ? kind : `${zone}-dot`, circle(at, 17));
  if (zone !== "green") paths.add(`zone ${zone}`, `M${at.x - 25} ${at.y + 13}a28 28 0 1 1 50 0`);
  if (size === 0) for (const [x, y, radius] of ROCKS) paths.add(kind, circle({ x: at.x + x, y: at.y + y }, radius));
  else paths.add(kind, circle(at, (detail === "names" ? 5 : 8) + Math.min(size ?? 5, 10) / 2));
  if (gasGiants === 0 || detail !== "names") return;
  paths.add("giant", circle({ x: at.x + 17, y: at.y - 9 }, 3));
  paths.add("ring", `M${at.x + 11.5} ${at.y - 6.5}l11 -5`);
}

function labelsOf({ x, y }: Point, { name, uwp }: World): Element[] {
  const { starport, population } = profileOf(uwp);
  const letters = [...name];
  const shown = letters.length > NAME.most ? `${letters.slice(0, NAME.most - 1).join("")}…` : name;
  const fit: Record<string, string | number> =
    letters.length > NAME.fits ? { textLength: NAME.width, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    shape("text", "port", { x, y: y - 13 }, starport ?? "?"),
    shape("text", (population ?? 0) >= POPULOUS ? "name populous" : "name", { x, y: y + 25, ...fit }, shown),
  ];
}

function drawGrid(paths: Paths, labels: Element[], atlas: Atlas, sector: Sector, box: Box, detail: Detail): void {
  for (let column = 1; column <= SECTOR_SIZE.columns; column++) {
    for (let row = 1; row <= SECTOR_SIZE.rows; row++) {
      const hex = hexIn(sector, { column, row });
      const at = middleOf(hex);
      if (!holds(box, at)) continue;
      paths.add("grid", outlineOf(hex));
      if (detail === "names" && !atlas.worldAt(atlas.addressAt(hex) ?? ""))
        labels.push(shape("text", "number", { x: at.x, y: at.y - 22 }, hexText({ column, row })));
    }
  }
}

function drawBorders(paths: Paths, { left, top, right, bottom }: Box): void {
  const parts = SECTOR_SIZE.columns / SUBSECTOR_SIZE.columns;
  for (let part = 1; part < parts; part++) {
    const [x, y] = [left + ((right - left) * part) / parts, top + ((bottom - top) * part) / parts];
    paths.add("subsector", `M${x} ${top}V${bottom}M${left} ${y}H${right}`);
  }
  paths.add("sector", `M${left} ${top}H${right}V${bottom}H${left}z`);
}

/** Only what lies in the box: the `ground` goes under a route, and the `worlds` over it. */
export function drawSectors(atlas: Atlas, box: Box, detail: Detail): Record<"ground" | "worlds", Element[]> {
  const [ground, bodies] = [new Paths(), new Paths()];
  const [numbers, labels]: [Element[], Element[]] = [[], []];
  for (const sector of atlas.sectors) {
    const bounds = sectorBox(sector);
    if (!overlap(bounds, box)) continue;
    drawBorders(ground, bounds);
    if (detail !== "dots") drawGrid(ground, numbers, atlas, sector, box, detail);
    for (const world of sector.worlds) {
      const at = middleOf(hexIn(sector, hexOf(world.hex)));
      if (!holds(box, at)) continue;
      drawBody(bodies, at, world, detail);
      if (detail === "names") labels.push(...labelsOf(at, world));
    }
    const title = { x: (bounds.left + bounds.right) / 2, y: (bounds.top + bounds.bottom) / 2 };
    if (detail === "dots") labels.push(shape("text", "title", title, sector.name));
  }
  return { ground: [...ground.elements(), ...numbers], worlds: [...bodies.elements(), ...labels] };
}

function drawLegs(paths: Paths, atlas: Atlas, legs: readonly Leg[], kind: string): void {
  for (const leg of legs) {
    const [from, to] = [leg.from, leg.to].map((address) => atlas.hexAt(address)).map((hex) => hex && middleOf(hex));
    if (!from || !to) continue;
    paths.add(kind, `M${from.x} ${from.y}L${to.x} ${to.y}`);
    if (leg.refuel) paths.add("refuel", `M${from.x + 19} ${from.y}c6 8 4 11 0 11s-6 -3 0 -11z`);
  }
}

function shipAt({ x, y }: Point): Element {
  return shape("path", "ship", { d: `M${x - 21} ${y - 11}l7 19l-7 -4l-7 4z` });
}

export function drawMarks(atlas: Atlas, marks: Marks): Record<"under" | "over", Element[]> {
  const { ship, reach, course, route, chosen } = marks;
  const paths = new Paths();
  for (const { address, parsecs } of atlas.around(ship, reach.drive)) {
    const hex = atlas.hexAt(address);
    if (hex) paths.add(parsecs <= reach.fuel ? "in-reach" : "needs-fuel", outlineOf(hex));
  }
  drawLegs(paths, atlas, course, "course");
  drawLegs(paths, atlas, route, "route");
  const [here, there] = [atlas.hexAt(ship), atlas.hexAt(chosen)];
  if (here) paths.add("berth", outlineOf(here));
  if (there) paths.add("chosen", outlineOf(there));
  return { under: paths.elements(), over: here ? [shipAt(middleOf(here))] : [] };
}
