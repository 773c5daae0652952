import type { FederatedPointerEvent } from "pixi.js";
import type { Data } from "../../shared/data.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { Hooks } from "../core/hooks.ts";
import { game, isV14, ui } from "../core/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import type { Canvas } from "./canvas.ts";
import type { Point } from "./grid.ts";
import { Token } from "./token.ts";
import { isWalledOff } from "./walls.ts";

const DOUBLE_CLICK_MS = 400;
const DRAG_PIXELS = 6;
const ZOOM_STEP = 1.15;
const RIGHT = 2;

interface Drag {
  move(at: Point, pixels: Point): void;
  drop?(at: Point, event: PointerEvent): void;
}

/** The corner at which a token of this size sits when its centre is near a point. */
function snapped({ grid }: Canvas, token: TokenDocument, centre: Point): Point {
  const { width, height } = token.getSize();
  const corner = { x: centre.x - width / 2, y: centre.y - height / 2 };
  if (!grid || grid.isGridless) return { x: Math.round(corner.x), y: Math.round(corner.y) };
  const { x, y } = grid.getTopLeftPoint({ x: corner.x + grid.sizeX / 2, y: corner.y + grid.sizeY / 2 });
  return { x: Math.round(x), y: Math.round(y) };
}

/** Dragging turns a token to face its travel unless `preMoveToken` says not to (foundryvtt/foundryvtt#11850). */
export function moveSelected(canvas: Canvas, by: Point, method: string): void {
  for (const { document, center } of canvas.tokens.controlled) {
    const to = snapped(canvas, document, { x: center.x + by.x, y: center.y + by.y });
    // Foundry would take the token as far as the wall, and has a switch that lets a GM through.
    if (!game.user.isGM && canvas.scene && isWalledOff(canvas.scene, center, document.getCenterPoint(to)))
      ui.notifications.warn("A wall is in the way.");
    else void document.move({ ...to }, { method, autoRotate: true });
  }
}

function dragTokens(canvas: Canvas, from: Point): Drag {
  const tokens = canvas.tokens.controlled;
  return {
    move(at) {
      for (const token of tokens)
        token.position.set(token.document.x + at.x - from.x, token.document.y + at.y - from.y);
    },
    drop(at) {
      for (const token of tokens) token.refresh();
      moveSelected(canvas, { x: at.x - from.x, y: at.y - from.y }, "dragging");
    },
  };
}

function dragBox(canvas: Canvas, from: Point): Drag {
  const outline = new PIXI.Graphics();
  const boxTo = ({ x, y }: Point): InstanceType<typeof PIXI.Rectangle> =>
    new PIXI.Rectangle(Math.min(x, from.x), Math.min(y, from.y), Math.abs(x - from.x), Math.abs(y - from.y));
  return {
    move: (at) =>
      canvas.stage
        .addChild(outline)
        .clear()
        .lineStyle(2 / canvas.stage.scale.x, 0xff9829)
        .drawShape(boxTo(at)),
    drop(at, { shiftKey }) {
      outline.destroy();
      const inside = canvas.tokens.placeables.filter(
        ({ visible, center }) => visible && boxTo(at).contains(center.x, center.y),
      );
      if (ui.controls.tool?.name === "target") return canvas.tokens.setTargets(inside.map(({ id }) => id));
      if (!shiftKey) canvas.tokens.releaseAll();
      for (const token of inside) token.control({ releaseOthers: false });
    },
  };
}

function dragView(canvas: Canvas): Drag {
  const { x, y } = canvas.stage.pivot;
  const scale = canvas.stage.scale.x;
  return { move: (_at, pixels) => canvas.pan({ x: x - pixels.x / scale, y: y - pixels.y / scale }) };
}

/** Acts on a press, and says what dragging from it would do. */
function press(canvas: Canvas, event: FederatedPointerEvent, isDouble: boolean): Drag | undefined {
  const token = event.target instanceof Token ? event.target : undefined;
  const from = canvas.canvasCoordinatesFromClient(event.client);
  const layer = canvas.activeLayer;
  const releaseOthers = !event.shiftKey;
  if (event.button === RIGHT) {
    if (token && isDouble) token.setTarget(!token.isTargeted, { releaseOthers });
    if (!token) layer?._onClickRight(event);
    return dragView(canvas);
  }
  if (!token) {
    layer?.[isDouble ? "_onClickLeft2" : "_onClickLeft"](event);
    return layer === canvas.tokens ? dragBox(canvas, from) : undefined;
  }
  if (isDouble) {
    if (token._canView(game.user, event)) token._onClickLeft2(event);
  } else if (ui.controls.tool?.name === "target") token.setTarget(!token.isTargeted, { releaseOthers });
  else if (isV14() && !ui.controls.tool?.control) return undefined;
  else if (!token.controlled) token.control({ releaseOthers });
  else if (event.shiftKey) token.release();
  return token._canDrag(game.user, event) ? dragTokens(canvas, from) : undefined;
}

function follow(canvas: Canvas, drag: Drag, start: Point, onDrop: () => void): void {
  const done = new AbortController();
  let dragging = false;
  const move = (event: PointerEvent): void => {
    const pixels = { x: event.x - start.x, y: event.y - start.y };
    dragging ||= Math.hypot(pixels.x, pixels.y) > DRAG_PIXELS;
    if (dragging) drag.move(canvas.canvasCoordinatesFromClient(event), pixels);
  };
  const release = (event: PointerEvent): void => {
    done.abort();
    if (!dragging) return;
    onDrop();
    drag.drop?.(canvas.canvasCoordinatesFromClient(event), event);
  };
  addEventListener("pointermove", move, { signal: done.signal });
  addEventListener("pointerup", release, { signal: done.signal });
}

async function dropActor(canvas: Canvas, event: DragEvent): Promise<void> {
  event.preventDefault();
  const at = canvas.canvasCoordinatesFromClient(event);
  const data: Data = { ...getDragEventData(event), ...at };
  if (!canvas.scene || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("Only a GM may place tokens.");
  let actor = (await fromUuid(String(data.uuid))) as Actor | null;
  if (actor?.pack) actor = (await game.actors.documentClass.create(game.actors.fromCompendium(actor))) as Actor;
  const token = await actor?.getTokenDocument({ hidden: event.altKey }, { parent: canvas.scene });
  if (token)
    await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...snapped(canvas, token, at) }]);
}

function wheel(canvas: Canvas, event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if (event.shiftKey && canvas.tokens.controlled.length > 0) {
    const step = canvas.grid?.isHexagonal ? 60 : 45;
    for (const { document } of canvas.tokens.controlled)
      void document.update({ rotation: document.rotation + direction * step });
  } else canvas.pan({ scale: canvas.stage.scale.x * ZOOM_STEP ** -direction });
}

export function listenToBoard(canvas: Canvas, board: HTMLElement): void {
  let last = { time: -Infinity, button: 0, x: 0, y: 0 };
  canvas.stage.on("pointerdown", (event) => {
    const { x, y } = event.client;
    const { timeStamp: time, button } = event.nativeEvent as PointerEvent;
    const isNear = Math.hypot(x - last.x, y - last.y) < DRAG_PIXELS;
    const isDouble = isNear && button === last.button && time - last.time < DOUBLE_CLICK_MS;
    last = { time: isDouble ? -Infinity : time, button, x, y };
    const drag = press(canvas, event, isDouble);
    // A drag is not the first half of a double click.
    if (drag) follow(canvas, drag, { x, y }, () => (last.time = -Infinity));
  });
  board.addEventListener("pointerdown", () => (document.activeElement as HTMLElement | null)?.blur());
  board.addEventListener("pointermove", (event) =>
    canvas.mousePosition.copyFrom(canvas.canvasCoordinatesFromClient(event)),
  );
  // Foundry sends the pointer as it moves. A press is enough to show who would be told.
  board.addEventListener("pointerdown", (event) => {
    const { x, y } = canvas.canvasCoordinatesFromClient(event);
    game.user.broadcastActivity({ cursor: { x, y } });
  });
  board.addEventListener("wheel", (event) => wheel(canvas, event), { passive: false });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => void dropActor(canvas, event));
}
