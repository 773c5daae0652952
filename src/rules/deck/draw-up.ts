import { clamp } from "../numbers.ts";
import { allot, type Allotted } from "./allot.ts";
import { FORMS } from "./forms.ts";
import { Frame, GREATEST_BEAM, RIB_WIDTHS } from "./frame.ts";
import { furnitureOf } from "./furniture.ts";
import { needsOf, type DeckDesign } from "./needs.ts";
import { outlineOf } from "./outline.ts";
import type { Area, DeckPlan, Room, Segment, Square } from "./plan.ts";

/** In squares. Tons take a deck no further than this, and only the rooms that it must show make it longer. */
const LENGTH = { least: 7, most: 56 };
/** A small craft is as wide as its rooms make it, whatever its shape. */
const CRAFT_SLIMNESS = 1;
/** About this much of the box around a hull is deck. */
const FULLNESS = 0.75;
const MARGIN = 3;
/** How far the docking tube stands out from the hull. */
const TUBE = 4;

function smallestFrame(design: DeckDesign): { frame: Frame; allotted: Allotted } {
  const [needs, form] = [needsOf(design), FORMS[design.configuration]];
  const slimness = needs.isCraft ? CRAFT_SLIMNESS : form.slimness;
  const most = Math.min(LENGTH.most, GREATEST_BEAM * form.slimness);
  const byTons = Math.round(clamp(Math.sqrt((needs.area * slimness) / FULLNESS), LENGTH.least, most));
  for (let length = byTons; ; length++) {
    for (const widestRib of RIB_WIDTHS) {
      const frame = new Frame(needs, form, { length, byTons, widestRib });
      const allotted = allot(frame.berths, needs);
      if (allotted) return { frame, allotted };
    }
  }
}

/** The top of the hull at that place along it. */
function portEdge(outline: readonly Square[], x: number): number {
  const crossings = outline.flatMap((from, index) => {
    const to = outline[index + 1];
    return to && from.x <= x && x < to.x ? [from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x)] : [];
  });
  return Math.min(...crossings);
}

function tubeTo({ x, y, width }: Area, outline: readonly Square[]): Room {
  const top = Math.min(y - 1, Math.round(portEdge(outline, x + 1))) - TUBE;
  return { kind: "tube", x, y: top, width: Math.min(width, 3), height: y - top };
}

function girdersOf({ form, sections }: Frame): Area[] {
  return sections.flatMap(({ x, width, isNeck }, index) => {
    const [aft, fore] = [sections[index - 1], sections[index + 1]];
    if (!form.girders || !isNeck || !aft || !fore) return [];
    const y = Math.max(aft.y, fore.y);
    return [{ x, y, width, height: Math.min(aft.y + aft.height, fore.y + fore.height) - y }];
  });
}

/** The same design always gives the same plan. */
export function deckPlanOf(design: DeckDesign): DeckPlan {
  const { frame, allotted } = smallestFrame(design);
  const outline = outlineOf(frame);
  const tube = tubeTo(allotted.airlock, outline);
  const hatch: Segment = [tube.x, allotted.airlock.y, tube.x + tube.width, allotted.airlock.y];
  const rooms = [...frame.rooms, ...allotted.rooms, tube];
  const doors = [...frame.doors, ...allotted.doors, hatch];

  const [xs, ys] = [outline.map(({ x }) => x), [tube.y + MARGIN - 1, ...outline.map(({ y }) => y)]];
  const [right, down] = [MARGIN - Math.floor(Math.min(...xs)), MARGIN - Math.floor(Math.min(...ys))];
  const hundredths = (value: number): number => Math.round(value * 100) / 100;
  const moved = <Placed extends Square>(placed: Placed): Placed => ({
    ...placed,
    x: hundredths(placed.x + right),
    y: hundredths(placed.y + down),
  });
  return {
    width: Math.ceil(Math.max(...xs)) + right + MARGIN,
    height: Math.ceil(Math.max(...ys)) + down + MARGIN,
    outline: outline.map(moved),
    rooms: rooms.map(moved),
    doors: doors.map(([x1, y1, x2, y2]) => [x1 + right, y1 + down, x2 + right, y2 + down]),
    tanks: frame.tanks.map(moved),
    girders: girdersOf(frame).map(moved),
    furniture: furnitureOf(rooms, doors).map(moved),
  };
}
