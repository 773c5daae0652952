// Probes of scenes, tokens, the layer and a battle on them.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import { cellOfToken, facingOfToken, latticeOf, storedPlace, tokenPlace } from "../../documents/scenes/scene-grid.ts";
import { spaceSceneData, type SceneGrid } from "../../documents/scenes/space-scene.ts";
import { updateTokens } from "../../documents/scenes/token-updates.ts";
import { itemsOf } from "../../documents/ships/items.ts";
import { byWriter } from "../../documents/writes/apply.ts";
import { idOf, offHook, onHook, sourceOf, updateDocument, type Data } from "../../platform/casts.ts";
import { battleById } from "../../session/battle/client.ts";
import { send, undo } from "../../session/battle/send.ts";
import { InkMesh } from "../../surfaces/canvas/drawing/ink-mesh.ts";
import { gap, ink, Pen } from "../../surfaces/canvas/drawing/pen.ts";
import { BattleLayer } from "../../surfaces/canvas/layer.ts";
import { launchLineup } from "../start/launch.ts";
import { lineupOfScene } from "../start/lineup.ts";
import { given, granted, insist, MARK, temporary, until, type Probes } from "./probe.ts";

const FAR_CELLS = [
  { x: 7, y: -4 },
  { x: -6, y: 9 },
];

async function spaceScene(grid: SceneGrid): Promise<Scene.Implementation> {
  const data = { ...spaceSceneData(grid), active: false, navigation: false };
  const scene = await temporary<Scene.Implementation>(Scene.implementation, data);
  const centers = FAR_CELLS.map((cell) => latticeOf(scene)?.center(cell));
  insist(
    centers.every((center) => center && gap(center, scene.grid.getCenterPoint(center)) < 1),
    `our ${grid} cells to be Foundry's`,
  );
  return scene;
}

/** Draws one red dot with our own shader, in Foundry's renderer. */
function inkShows(renderer: PIXI.IRenderer): boolean {
  const [pen, dot] = [new Pen(), new InkMesh()];
  const renderTexture = PIXI.RenderTexture.create({ width: 1, height: 1 });
  pen.clear(1);
  pen.dot({ x: 0, y: 0 }, 9, ink(0xff0000));
  dot.show(pen);
  renderer.render(dot.mesh, { renderTexture });
  const [red, green] = renderer.extract.pixels(renderTexture);
  dot.mesh.destroy();
  renderTexture.destroy(true);
  return red === 255 && green === 0;
}

function isLabelled(object: PIXI.DisplayObject): boolean {
  if ("placed" in object && Array.isArray(object.placed)) return object.worldVisible && object.placed.length > 0;
  return object instanceof PIXI.Container && object.children.some(isLabelled);
}

function needCanvas(): Canvas {
  return given(canvas?.initialized ? canvas : undefined, "the canvas is switched off");
}

export const MAP_PROBES = {
  async scenes(fixtures) {
    await spaceScene("hex");
    const scene = (fixtures.scene = await spaceScene("square"));
    const lattice = given(latticeOf(scene) ?? undefined);
    for (const [kind, x] of [
      ["linked", -2],
      ["unlinked", 2],
    ] as const) {
      const model = await given(fixtures.ship).getTokenDocument({ actorLink: kind === "linked" });
      const token = await temporary<TokenDocument.Implementation>(TokenDocument.implementation, model.toObject(), {
        parent: scene,
      });
      await updateTokens([{ uuid: token.uuid, look: tokenPlace(lattice, token, { x, y: 0 }) }]);
      insist(
        cellOfToken(lattice, token).x === x && storedPlace(token).rotation === 0,
        "a token to move without turning",
      );
      fixtures[kind] = token;
    }
  },

  async unlinked({ ship, unlinked }) {
    const copy = given(unlinked).actor;
    const mount = copy && itemsOf(copy, "mount")[0]?.item;
    insist(copy && mount, "a token's own actor, with its mount");
    let told: Data = {};
    const hook = onHook("updateActor", (_actor: unknown, _changes: Data, options: Data) => void (told = options));
    await updateDocument(copy, { "system.crewSkill": 4 }, byWriter()).finally(() => offHook("updateActor", hook));
    await updateDocument(mount, { "system.computerPoints": 4 });
    insist(told.vbBattle, "updateActor, with our option");
    const [own, base] = [unlinked?.actor, ship].map((actor) => [
      sourceOf(actor, "ship")?.crewSkill === 4,
      sourceOf(actor?.items.get(idOf(mount)), "mount")?.computerPoints === 4,
    ]);
    insist(own?.every(Boolean) && !base?.some(Boolean), "only the copy to change");
  },

  async canvas({ scene, linked }) {
    const board = needCanvas();
    await given(scene).view();
    await until(() => board.ready && board.scene === scene, "the scene to be drawn");
    insist(given(linked).object?.visible, "its tokens to show");
    const layer = board.layers.find((each) => each instanceof BattleLayer);
    insist(layer?.parent && layer.zIndex > (board.tokens?.zIndex ?? 0), "our layer over the tokens");
    insist(
      board.primary?.children.some((child) => child.children?.at(-1) instanceof PIXI.Mesh),
      "stars",
    );
    insist(board.app && inkShows(board.app.renderer), "our shader to draw");
  },

  async controls({ linked }) {
    const { tokens } = needCanvas();
    const token = given(given(linked).object ?? undefined);
    tokens?.activate();
    await until(() => ui.controls?.control?.name === "tokens", "the token controls");
    await ui.controls?.activate({ control: SYSTEM_ID });
    const selects = ui.controls?.control?.name === SYSTEM_ID && tokens?.active && token.control();
    token.release();
    await ui.controls?.activate({ control: "tokens" });
    insist(selects, "a token to be selected under our controls");
  },

  async masking({ unlinked }) {
    const token = given(given(unlinked).object ?? undefined);
    for (const value of [false, true]) {
      Object.defineProperty(token, "isVisible", { value, configurable: true });
      token.renderFlags.set({ refreshVisibility: true });
      await until(() => token.visible === value, "a token to follow isVisible");
    }
  },

  async battle(fixtures) {
    given(fixtures.unlinked);
    const id = (fixtures.battle = await granted(
      launchLineup(lineupOfScene(given(fixtures.scene), []), { activate: false }),
    ));
    await until(() => id && battleById(id), "a view of the battle");
    const button = await until(() => document.querySelector<HTMLElement>(".vb-tracker .vb-button"), "the tracker");
    button.focus();
    const isFree = ["keydown", "keyup"].map((type) =>
      button.dispatchEvent(new KeyboardEvent(type, { key: "Tab", code: "Tab", bubbles: true, cancelable: true })),
    );
    insist(isFree.every(Boolean), "Tab to stay in the tracker");
  },

  async layer({ battle }) {
    const { layers } = needCanvas();
    given(battle);
    await until(() => layers.some((layer) => layer instanceof BattleLayer && isLabelled(layer)), "labels on the layer");
  },
} satisfies Probes;

/** These play the battle on, and end it. */
export const PLAY_PROBES = {
  async moves({ battle, scene, linked }) {
    const [id, token, lattice] = [given(battle), given(linked), given(latticeOf(scene) ?? undefined)];
    const standing = (): string => JSON.stringify([cellOfToken(lattice, token), facingOfToken(lattice, token)]);
    const [before, cell, facing] = [standing(), { x: -4, y: 3 }, 5];
    await granted(send({ type: "place", ship: idOf(token), cell, facing }, id));
    insist(standing() === JSON.stringify([cell, facing]), "the token to move and turn");
    await granted(undo(id));
    insist(standing() === before, "undo to put it back");
    const x = storedPlace(token).x + 1;
    await updateDocument(token, { x });
    insist(storedPlace(token).x !== x, "a move by hand to be stopped");
  },

  async ending({ battle, scene, home }) {
    const id = given(battle);
    await home?.view();
    insist(await scene?.delete(), "the scene to be deleted");
    const isRescued = (actor: Actor.Implementation): boolean =>
      actor.name.startsWith(MARK) && sourceOf(actor, "ship")?.crewSkill === 4;
    await until(() => game.actors.some(isRescued), "an unlinked ship to outlive its scene");
    await granted(send({ type: "end" }, id));
    await until(() => game.journal.some((entry) => entry.id !== id && entry.name.includes(MARK)), "a report");
  },
} satisfies Probes;
