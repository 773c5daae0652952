// The hull around a frame's rooms.
import type { Frame, Section } from "./frame.ts";
import type { Square } from "./plan.ts";

/** Between a room's wall and space. */
const SKIN = 0.5;
/** The engines stand out behind it. */
const STERN = -0.8;
const BEVEL = 0.4;

function turnsRight(a: Square, b: Square, c: Square): boolean {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 0;
}

/** The line that a string would take over the top of those points. */
function tautOver(points: readonly Square[]): Square[] {
  const line: Square[] = [];
  for (const point of points.toSorted((a, b) => a.x - b.x || a.y - b.y)) {
    if (point.x === line.at(-1)?.x) continue;
    for (let [a, b] = line.slice(-2); a && b && !turnsRight(a, b, point); [a, b] = line.slice(-2)) line.pop();
    line.push(point);
  }
  return line;
}

function smoothSide({ form, size, halfBeam, aisle }: Frame, sections: readonly Section[]): Square[] {
  return tautOver([
    ...form.profile.map(([along, beam]) => ({
      x: Math.max(STERN, along * size.length),
      y: aisle / 2 - beam * halfBeam,
    })),
    ...sections.flatMap(({ x, y, width }) => [x - SKIN, x + width + SKIN].map((end) => ({ x: end, y: y - SKIN }))),
  ]);
}

/** At each step the skin goes around the deeper section, with its corner cut. */
function steppedSide({ aisle }: Frame, sections: readonly Section[]): Square[] {
  const bow = Math.max(...sections.map(({ x, width }) => x + width));
  const steps = [...sections.map(({ x, y }) => ({ x, y: y - SKIN })), { x: bow, y: aisle / 2 }];
  return steps.flatMap(({ x, y }, index) => {
    const before = steps[index - 1]?.y ?? aisle / 2;
    if (before === y) return [];
    const way = y < before ? -1 : 1;
    const [edge, inner, outer] = [x + way * (SKIN - 0.1), Math.max(y, before), Math.min(y, before)];
    const corner = [
      { x: edge, y: inner },
      { x: edge, y: outer + BEVEL },
      { x: edge - way * BEVEL, y: outer },
    ];
    return way < 0 ? corner : corner.reverse();
  });
}

export function outlineOf(frame: Frame): Square[] {
  const { aisle, sections, form } = frame;
  const side = form.neck === undefined ? smoothSide : steppedSide;
  const mirrored = sections.map((section) => ({ ...section, y: aisle - section.y - section.height }));
  const starboard = side(frame, mirrored).map(({ x, y }) => ({ x, y: aisle - y }));
  return [...side(frame, sections), ...starboard.reverse()];
}
