// A deck plan as a picture. The brush is scaled, so every length here is in squares.
import { scatter, type Area, type DeckPlan, type Room, type RoomKind } from "../../../../rules/deck/plan.ts";
import { wallsOf } from "../../../../rules/deck/walls.ts";
import { box, INK, line, stroke, type Brush } from "./brush.ts";
import { paintFurniture } from "./furniture.ts";

/** Every graphics card takes a texture of this side. */
const MOST_PIXELS = 4096;
const SQUARE_PIXELS = 100;
/** Browsers draw very small fonts badly, even when they are scaled up. */
const FONT_PIXELS = 40;

const [COMMAND, WORKS, CARGO, WEAPONS] = ["#b9d3e6", "#d9c3a5", "#cfcab4", "#dfb9b2"];
const FLOORS: Partial<Record<RoomKind, string>> = {
  bridge: COMMAND,
  cockpit: COMMAND,
  drives: WORKS,
  powerPlant: WORKS,
  jumpDrive: WORKS,
  workshop: WORKS,
  lifeSupport: WORKS,
  hold: CARGO,
  stores: CARGO,
  turret: WEAPONS,
  gunRoom: WEAPONS,
  armory: WEAPONS,
  sickBay: "#cfe8dc",
  lowBerths: "#cfe8dc",
  airlock: "#ecd98a",
  tube: "#9aa5b1",
  corridor: "#b4bdc7",
};
const QUARTERS = "#dde1e6";

export interface Lettering {
  /** Empty for a room that needs no label. */
  room(room: Room): string;
  readonly fuel: string;
}

function paintStars(brush: Brush, { width, height }: DeckPlan): void {
  for (let star = 0; star < (width * height) / 5; star++) {
    const size = 0.03 + 0.06 * scatter(star, 3) ** 3;
    brush.fillStyle = `rgb(210 225 255 / ${0.25 + 0.6 * scatter(star, 4)})`;
    brush.fillRect(width * scatter(star, 1), height * scatter(star, 2), size, size);
  }
}

function paintGirders(brush: Brush, { x, y, width, height }: Area): void {
  stroke(brush, "#66758a", 0.14);
  for (let top = y; top <= y + height; top += 2) {
    const bottom = Math.min(top + 2, y + height);
    line(brush, [x, top, x + width, top]);
    line(brush, [x, top, x + width, bottom]);
    line(brush, [x, bottom, x + width, top]);
  }
}

function paintHull(brush: Brush, { outline, width, height }: DeckPlan): void {
  const hull = new Path2D();
  for (const { x, y } of outline) hull.lineTo(x, y);
  hull.closePath();
  brush.fillStyle = "#3a4759";
  brush.fill(hull);
  brush.save();
  brush.clip(hull);
  stroke(brush, "#2e3949", 0.05);
  for (let x = 0; x < width; x += 2) {
    line(brush, [x, 0, x, height]);
    for (let y = (x / 2) % 3; y < height; y += 3) line(brush, [x, y, x + 2, y]);
  }
  stroke(brush, "#56667c", 0.6);
  brush.stroke(hull);
  brush.restore();
  stroke(brush, "#a9b9cc", 0.09);
  brush.stroke(hull);
}

function paintFloor(brush: Brush, room: Room): void {
  const { x, y, width, height, kind } = room;
  stroke(brush, "rgb(24 33 45 / 0.16)", 0.025);
  box(brush, room, FLOORS[kind] ?? QUARTERS);
  for (let at = x + 1; at < x + width; at++) line(brush, [at, y, at, y + height]);
  for (let at = y + 1; at < y + height; at++) line(brush, [x, at, x + width, at]);
  if (kind !== "tube") return;
  stroke(brush, "#c5ced8", 0.22);
  for (let at = y + 0.5; at < y + height - 1; at++)
    for (const side of [x - 0.25, x + width]) line(brush, [side, at, side + 0.25, at]);
}

/** A word to a line, where the whole is too long for the area. */
function letter(brush: Brush, text: string, area: Area, fill: string, halo: string): void {
  const size = Math.min(0.6, 0.22 + 0.05 * Math.min(area.width, area.height));
  const scale = size / FONT_PIXELS;
  const room = (area.width - 0.3) / scale;
  brush.save();
  brush.translate(area.x + area.width / 2, area.y + area.height / 2);
  brush.scale(scale, scale);
  Object.assign(brush, { font: `600 ${FONT_PIXELS}px sans-serif`, textAlign: "center", textBaseline: "middle" });
  Object.assign(brush, { fillStyle: fill, strokeStyle: halo, lineWidth: FONT_PIXELS / 4 });
  const words = text.split(/\s+/);
  const half = Math.ceil(words.length / 2);
  const fits = words.length === 1 || brush.measureText(text).width <= room;
  const lines = fits ? [text] : [words.slice(0, half).join(" "), words.slice(half).join(" ")];
  lines.forEach((each, index) => {
    const y = (index - (lines.length - 1) / 2) * FONT_PIXELS * 1.1;
    brush.strokeText(each, 0, y, room);
    brush.fillText(each, 0, y, room);
  });
  brush.restore();
}

/** The part of a room that the furniture along its far wall leaves clear. */
function clearPart(room: Room, { furniture }: DeckPlan): Area {
  const { x, y, width, height } = room;
  const piece = furniture.find((at) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height);
  if (!piece || (piece.kind === "crate" && width * height > 12)) return room;
  // Beside the seats, which are on the center line.
  if (room.kind === "bridge" || room.kind === "cockpit")
    return { ...room, y: y + (height > 4 && width > 3 ? 1 : 0), width: width - 1, height: 1.2 };
  if (piece.heading === "port") return { ...room, y: y + piece.height, height: height - piece.height };
  if (piece.heading === "starboard") return { ...room, height: height - piece.height };
  if (width - piece.width < 2) return room;
  return { ...room, x: piece.heading === "aft" ? x + piece.width : x, width: width - piece.width };
}

function paintTank(brush: Brush, { x, y, width, height }: Area): void {
  stroke(brush, "#8fb4c9", 0.05);
  box(brush, { x: x + 0.25, y: y + 0.25, width: width - 0.5, height: height - 0.5 }, "#2f5d73", 0.6);
}

function paintWalls(brush: Brush, plan: DeckPlan): void {
  brush.lineCap = "square";
  stroke(brush, INK, 0.16);
  for (const wall of wallsOf(plan)) line(brush, wall);
  for (const [x1, y1, x2, y2] of plan.doors) {
    const [across, down] = x1 === x2 ? [0.09, -0.1] : [-0.1, 0.09];
    stroke(brush, INK, 0.035);
    box(brush, { x: x1 - across, y: y1 - down, width: x2 - x1 + 2 * across, height: y2 - y1 + 2 * down }, "#f0a53c");
  }
}

export function paintDeck(plan: DeckPlan, lettering: Lettering): HTMLCanvasElement {
  const scale = Math.min(SQUARE_PIXELS, Math.floor(MOST_PIXELS / Math.max(plan.width, plan.height)));
  const sheet = Object.assign(document.createElement("canvas"), {
    width: plan.width * scale,
    height: plan.height * scale,
  });
  const brush = sheet.getContext("2d");
  if (!brush) return sheet;
  brush.scale(scale, scale);
  brush.lineJoin = "round";
  paintStars(brush, plan);
  for (const girders of plan.girders) paintGirders(brush, girders);
  paintHull(brush, plan);
  for (const tank of plan.tanks) paintTank(brush, tank);
  for (const room of plan.rooms) paintFloor(brush, room);
  paintWalls(brush, plan);
  brush.lineCap = "butt";
  for (const piece of plan.furniture) paintFurniture(brush, piece);
  for (const tank of plan.tanks) letter(brush, lettering.fuel, tank, "#cfe6f2", "#2f5d73");
  for (const room of plan.rooms)
    letter(brush, lettering.room(room), clearPart(room, plan), INK, FLOORS[room.kind] ?? QUARTERS);
  return sheet;
}
