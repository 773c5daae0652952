import type { FederatedPointerEvent, Graphics } from "pixi.js";
import { game, ui } from "../core/state.ts";
import type { Scene } from "../documents/scene.ts";
import { DOOR_STATES, DOOR_TYPES, type WallDocument } from "../documents/wall.ts";
import type { Point } from "./grid.ts";

const RIGHT = 2;
/** Of a door's control, in squares. */
const CONTROL_SIZE = 0.4;
const STATE_COLORS = [0x20242c, 0x2e8b57, 0xb03030];

/** A left click opens or closes it, and a GM's right click locks or unlocks it (types: `DoorControl`). */
function press(door: WallDocument, event: FederatedPointerEvent): void {
  const { CLOSED, OPEN, LOCKED } = DOOR_STATES;
  event.stopPropagation();
  if (event.button === RIGHT) {
    if (game.user.isGM && door.ds !== OPEN) void door.update({ ds: door.ds === LOCKED ? CLOSED : LOCKED });
  } else if (door.ds === LOCKED) ui.notifications.warn("That door is locked.");
  else void door.update({ ds: door.ds === OPEN ? CLOSED : OPEN });
}

function controlOf(door: WallDocument, size: number): Graphics {
  const [x1, y1, x2, y2] = door.c;
  const control = new PIXI.Graphics()
    .beginFill(STATE_COLORS[door.ds])
    .drawRoundedRect(-size / 2, -size / 2, size, size, size / 6)
    .beginFill(0xffffff)
    .drawRect(-size / 5, -size / 3, size * (door.isOpen ? 0.1 : 0.4), size / 1.5);
  Object.assign(control, { x: (x1 + x2) / 2, y: (y1 + y2) / 2, eventMode: "static", cursor: "pointer" });
  return control.on("pointerdown", (event) => press(door, event));
}

/** Foundry draws walls only under its wall tools. With no vision to show where they are, here they are always drawn. */
export class WallMarks extends PIXI.Container {
  show(scene: Scene | null): void {
    for (const child of this.removeChildren()) child.destroy();
    if (!scene || scene.walls.size === 0) return;
    const lines = this.addChild(new PIXI.Graphics()).lineStyle(scene.grid.size / 50, 0xffffbb, 0.5);
    for (const wall of scene.walls) {
      const [x1, y1, x2, y2] = wall.c;
      if (!wall.isOpen) lines.moveTo(x1, y1).lineTo(x2, y2);
      if (wall.door === DOOR_TYPES.DOOR || (wall.isDoor && game.user.isGM))
        this.addChild(controlOf(wall, scene.grid.size * CONTROL_SIZE));
    }
  }
}

function sideOf(a: Point, b: Point, c: Point): number {
  return Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}

/** Whether a wall or a shut door lies across the straight way (types: `Token#checkCollision`). */
export function isWalledOff({ walls }: Scene, from: Point, to: Point): boolean {
  return walls.some(({ c: [x1, y1, x2, y2], move, isOpen }) => {
    const [a, b] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    return (
      move !== 0 && !isOpen && sideOf(a, b, from) !== sideOf(a, b, to) && sideOf(from, to, a) !== sideOf(from, to, b)
    );
  });
}
