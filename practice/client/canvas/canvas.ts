import type { Application, Container } from "pixi.js";
import { byId } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game } from "../core/state.ts";
import { Semaphore } from "../core/utils.ts";
import type { Dimensions, Scene } from "../documents/scene.ts";
import { drawGrid, drawGround } from "./backdrop.ts";
import type { Grid, Point } from "./grid.ts";
import { listenToBoard } from "./input.ts";
import { InteractionLayer, type CanvasLayer } from "./layers.ts";
import { paintOnChange } from "./painter.ts";
import type { TokenLayer } from "./token.ts";
import { WallMarks } from "./walls.ts";

interface View {
  x?: number | null;
  y?: number | null;
  scale?: number | null;
}

const ZOOM = { least: 0.03, most: 3 };

/** Types: `client/canvas/board.d.mts`. Each configured layer becomes a property of it. */
export class Canvas {
  declare tokens: TokenLayer;
  readonly stage: Container = new PIXI.Container();
  /** Foundry draws the ground and the tokens' pictures in this group; here it lies between the two. */
  readonly primary: Container = new PIXI.Container();
  readonly interface: Container = new PIXI.Container();
  readonly wallMarks = new WallMarks();
  readonly layers: CanvasLayer[] = [];
  readonly mousePosition = new PIXI.Point();
  app?: Application;
  scene: Scene | null = null;
  ready = false;
  initialized = false;
  readonly #ground = new PIXI.Graphics();
  readonly #gridLines = new PIXI.Graphics();
  readonly #drawing = new Semaphore();

  get id(): string | null {
    return this.scene?.id ?? null;
  }
  get photosensitiveMode(): boolean {
    return game.settings.get("core", "photosensitiveMode") === true;
  }
  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  }
  get dimensions(): Dimensions | null {
    return this.scene?.dimensions ?? null;
  }
  get activeLayer(): InteractionLayer | null {
    return this.layers.filter((layer) => layer instanceof InteractionLayer).find(({ active }) => active) ?? null;
  }

  initialize(): void {
    this.interface.sortableChildren = true;
    this.stage.addChild(this.#ground, this.primary, this.#gridLines, this.interface, this.wallMarks);
    for (const [name, { layerClass }] of Object.entries(CONFIG.Canvas.layers)) {
      const layer = this.interface.addChild(new layerClass());
      if (layer.options.name !== name) throw new Error(`The layer "${name}" must have that name in its layerOptions.`);
      this.layers.push(layer);
      Object.assign(this, { [name]: layer });
    }
    this.initialized = true;
  }

  /** WebGL is started only once there is a scene to show. */
  #start(): Application {
    const view = byId("board") as HTMLCanvasElement;
    // In software, a shader that chooses among many textures makes a frame over three times as dear.
    PIXI.BatchRenderer.defaultMaxTextures = 1;
    const antialias = !navigator.webdriver;
    const app = new PIXI.Application({
      view,
      antialias,
      resizeTo: window,
      resolution: devicePixelRatio,
      autoDensity: true,
    });
    app.stage = Object.assign(this.stage, { eventMode: "static", hitArea: { contains: () => true } });
    app.renderer.plugins.accessibility.destroy();
    app.renderer.on("resize", () => this.pan());
    paintOnChange(app);
    listenToBoard(this, view);
    return app;
  }

  draw(scene: Scene | null = this.scene): Promise<this> {
    return this.#drawing.add(async () => {
      const isNew = scene !== this.scene;
      if (this.scene) Hooks.callAll("canvasTearDown", this);
      this.ready = false;
      if (this.scene) for (const layer of this.layers) await layer.tearDown();
      for (const child of this.primary.removeChildren()) child.destroy({ children: true });
      this.scene = scene;
      this.wallMarks.show(scene);
      this.stage.visible = scene !== null;
      game.user.viewedScene = this.id;
      game.user.broadcastActivity({ sceneId: this.id });
      document.body.classList.toggle("has-scene", scene !== null);
      if (scene) await this.#show(scene, isNew);
      game.combats.render();
      return this;
    });
  }

  async #show(scene: Scene, isNew: boolean): Promise<void> {
    this.app ??= this.#start();
    this.app.renderer.background.color = new PIXI.Color(scene.backgroundColor).multiply([0.75, 0.75, 0.75]);
    Hooks.callAll("canvasInit", this);
    const { width, height, sceneWidth, sceneHeight } = scene.dimensions;
    const { x, y, scale } = scene.initial;
    const fit = Math.min(innerWidth / sceneWidth, innerHeight / sceneHeight);
    this.pan(isNew ? { x: x ?? width / 2, y: y ?? height / 2, scale: scale ?? fit } : {});
    for (const layer of this.layers) await layer.draw();
    (this.activeLayer ?? this.tokens).activate();
    this.ready = true;
    Hooks.callAll("canvasReady", this);
  }

  pan(view: View = {}): void {
    const { stage, scene } = this;
    if (!scene) return;
    const within = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
    const x = within(view.x ?? stage.pivot.x, 0, scene.dimensions.width);
    const y = within(view.y ?? stage.pivot.y, 0, scene.dimensions.height);
    const scale = within(view.scale ?? stage.scale.x, ZOOM.least, ZOOM.most);
    stage.setTransform(innerWidth / 2, innerHeight / 2, scale, scale, 0, 0, 0, x, y);
    const corners = [
      { x: 0, y: 0 },
      { x: innerWidth, y: innerHeight },
    ] as const;
    drawGround(this.#ground, scene);
    drawGrid(
      this.#gridLines,
      scene,
      this.canvasCoordinatesFromClient(corners[0]),
      this.canvasCoordinatesFromClient(corners[1]),
      scale,
    );
    Hooks.callAll("canvasPan", this, { x, y, scale });
  }

  async animatePan(view: View = {}): Promise<boolean> {
    this.pan(view);
    return true;
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    const { pivot, scale, position } = this.stage;
    return { x: (x - pivot.x) * scale.x + position.x, y: (y - pivot.y) * scale.y + position.y };
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const { pivot, scale, position } = this.stage;
    return { x: (x - position.x) / scale.x + pivot.x, y: (y - position.y) / scale.y + pivot.y };
  }
}
