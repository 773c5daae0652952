import { asData, type Data, type Source } from "../../shared/data.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { applyDelta } from "../../shared/store.ts";
import { makeGrid, type Grid, type Point } from "../canvas/grid.ts";
import type { Token } from "../canvas/token.ts";
import { Hooks } from "../core/hooks.ts";
import { configOf, game, isV14, table, ui } from "../core/state.ts";
import { getProperty } from "../core/utils.ts";
import { SchemaField, type Schema } from "../data/containers.ts";
import { AngleField, BooleanField, ColorField, DocumentIdField, ObjectField } from "../data/values.ts";
import type { Actor } from "./actor.ts";
import type { Combat, Combatant } from "./combat.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, field, inert, listedFields, type EmbeddedCollection } from "./fields.ts";
import type { User } from "./others.ts";
import { DEFAULT_LEVEL, requireLevels, type WallDocument } from "./wall.ts";

export const DEFAULT_ICON = "icons/svg/mystery-man.svg";

const GRAY = "#999999";

/** Types: `TokenDocument.Position`. */
interface Position extends Point {
  elevation: number;
}

export interface Dimensions {
  width: number;
  height: number;
  size: number;
  distance: number;
  distancePixels: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
}

/** What a token shares with an actor's prototype token. */
export function tokenLookFields(): Schema {
  return {
    name: field.text(),
    displayName: field.number(0),
    actorLink: new BooleanField(),
    width: field.number(1, { positive: true }),
    height: field.number(1, { positive: true }),
    lockRotation: new BooleanField(),
    rotation: new AngleField(),
    alpha: field.number(1, { min: 0, max: 1 }),
    disposition: field.number(-1, { choices: [-2, -1, 0, 1] }),
    flags: new ObjectField(),
    ...inert({ texture: { src: DEFAULT_ICON, scaleX: 1, scaleY: 1, tint: "#ffffff" }, sight: { enabled: false } }),
    ...inert({ displayBars: 0, bar1: {}, bar2: {}, light: {}, ring: {}, turnMarker: {}, movementAction: null }),
  };
}

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare alpha: number;
  declare hidden: boolean;
  declare locked: boolean;
  declare sort: number;
  declare level?: string;
  declare displayName: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number; tint: string };
  declare private _synthetic?: { actor: Actor; base: Data; delta: string };

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...tokenLookFields(),
      actorId: field.id(),
      delta: new ObjectField(),
      x: field.number(0, { integer: true }),
      y: field.number(0, { integer: true }),
      elevation: field.number(0),
      // v14 types: `TokenDocument.Schema`.
      ...(isV14() && { level: new DocumentIdField({ required: true, nullable: false, initial: DEFAULT_LEVEL }) }),
      sort: field.number(0),
      hidden: new BooleanField(),
      locked: new BooleanField(),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (!this._synthetic) {
      const delta = asData(this._source.delta);
      const Class = configOf("Actor").documentClass;
      const actor = new Class(applyDelta(base._source as Source, delta), { parent: this }) as Actor;
      const value = { actor, base: base._source, delta: JSON.stringify(delta) };
      Object.defineProperty(this, "_synthetic", { value });
      return actor;
    }
    return this._synthetic.actor;
  }

  /** Rebuilds the token's own actor after a change to its delta or to the base actor. */
  _refreshActor(render: boolean): void {
    const { _synthetic: held, baseActor: base } = this;
    if (!held || !base) return;
    const delta = JSON.stringify(this._source.delta);
    if (held.base === base._source && held.delta === delta) return;
    Object.assign(held, { base: base._source, delta });
    held.actor._adopt(applyDelta(base._source as Source, asData(this._source.delta)));
    if (render) held.actor.render();
  }

  get object(): Token | null {
    return this.parent === table.canvas.scene ? (table.canvas.tokens?.get(this.id) ?? null) : null;
  }
  get rendered(): boolean {
    return this.object !== null;
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ token }) => token === this) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** Toggle Combat State. Types: `TokenDocument.createCombatants`, whose `combat` defaults to `game.combats.viewed`. */
  static async createCombatants(tokens: TokenDocument[], options: { combat?: Combat } = {}): Promise<Document[]> {
    const begin = (): Promise<unknown> =>
      configOf("Combat").documentClass.create({ scene: table.canvas.scene?.id, active: true });
    const combat = (options.combat ?? game.combats.viewed ?? (game.user.isGM && (await begin()))) as Combat | false;
    if (!combat) ui.notifications.warn("There is no combat to join.");
    const data = tokens.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return combat ? combat.createEmbeddedDocuments("Combatant", data) : [];
  }
  async toggleCombatant(): Promise<boolean> {
    await (this.combatant?.delete() ?? (this.constructor as typeof TokenDocument).createCombatants([this]));
    return this.inCombat;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }
  getCenterPoint({ x = this.x, y = this.y, ...size }: Partial<Point> = {}): Point {
    const { width, height } = this.getSize(size);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Resolves false when the move is stopped (types: `TokenDocument#move`). */
  async move(
    waypoints: Data | Data[],
    { method = "api", autoRotate = false, ...options }: Data = {},
  ): Promise<boolean> {
    const path = [waypoints].flat();
    const { x = this.x, y = this.y, elevation = this.elevation } = Object.assign({}, ...path) as Partial<Position>;
    const to = { x: Math.round(x), y: Math.round(y), elevation };
    await this.update(to, { ...options, movement: { [this.id ?? ""]: { waypoints: path, method, autoRotate } } });
    return this.x === to.x && this.y === to.y && this.elevation === elevation;
  }

  /** Any change of place is a movement, which `preMoveToken` may refuse or keep from rotating (foundryvtt#12011). */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    const { x = this.x, y = this.y, elevation = this.elevation } = changes as Partial<Position>;
    const isOverSameSpot = x === this.x && y === this.y;
    if (isOverSameSpot && elevation === this.elevation) return super._preUpdate(changes, options, user);
    const { method = "api", autoRotate = false, waypoints } = asData(asData(options.movement)[this.id ?? ""]);
    const origin = { x: this.x, y: this.y, elevation: this.elevation };
    const passed = { waypoints: waypoints ?? [{ x, y }] };
    const movement = { method, autoRotate, showRuler: false, origin, destination: { x, y, elevation }, passed };
    if (!Hooks.call("preMoveToken", this, movement, options)) return false;
    // Rotation 0 faces south and grows clockwise.
    if (movement.autoRotate && !isOverSameSpot)
      changes.rotation = (Math.atan2(y - this.y, x - this.x) * 180) / Math.PI - 90;
    options._movement = { ...asData(options._movement), [this.id ?? ""]: movement };
    return super._preUpdate(changes, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.parent === table.canvas.scene) void table.canvas.tokens?.add(this);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.object?._onUpdate(changes);
    const movement = asData(options._movement)[this.id ?? ""];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this._synthetic?.actor.apps ?? {})) void app.close();
    if (this.parent === table.canvas.scene) table.canvas.tokens?.remove(this.id);
    if (userId !== game.userId) return;
    const isItsOwn = ({ tokenId, sceneId }: Combatant): boolean => tokenId === this.id && sceneId === this.parent?.id;
    for (const combat of game.combats) for (const one of combat.combatants.filter(isItsOwn)) void one.delete();
  }
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare backgroundColor: string;
  declare initial: { x: number | null; y: number | null; scale: number | null };
  declare grid: Grid;
  declare dimensions: Dimensions;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "", diagonals = 0 } = game.system.grid;
    return {
      ...listedFields(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      width: field.number(4000, { integer: true, positive: true }),
      height: field.number(3000, { integer: true, positive: true }),
      padding: field.number(0.25, { min: 0, max: 0.5 }),
      // v14 keeps the background in its levels (v14 types: `Scene.Schema`, `Level.Schema`).
      ...(isV14()
        ? inert({ levels: [] })
        : { backgroundColor: new ColorField({ initial: GRAY }), ...inert({ background: { src: null } }) }),
      grid: new SchemaField({
        type: field.number(Number(type), { choices: [0, 1, 2, 3, 4, 5] }),
        size: field.number(100, { integer: true, min: 20 }),
        distance: field.number(Number(distance), { positive: true }),
        color: new ColorField({ initial: "#000000" }),
        alpha: field.number(0.2, { min: 0, max: 1 }),
        ...inert({ units, diagonals, style: "solidLines", thickness: 1 }),
      }),
      ...inert({ initial: { x: null, y: null, scale: null }, tokenVision: true }),
      ...inert({ fog: {}, environment: {}, navName: "", navOrder: 0, thumb: null }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
    };
  }

  /** Preparation swaps the stored grid settings for a grid (types: `Scene#grid`). */
  override prepareBaseData(): void {
    this.grid = makeGrid(asData(this._source.grid));
    this.dimensions = this.getDimensions();
    if (isV14()) this.backgroundColor = String(getProperty(this._source, "levels.0.background.color") ?? GRAY);
  }

  getDimensions(): Dimensions {
    const { size, distance } = this.grid;
    const { x, y } = this.grid.padding(this.width * this.padding, this.height * this.padding);
    const scene = { sceneX: x, sceneY: y, sceneWidth: this.width, sceneHeight: this.height };
    const [width, height] = [this.width + 2 * x, this.height + 2 * y];
    const rect = new PIXI.Rectangle(0, 0, width, height);
    const rects = { rect, sceneRect: new PIXI.Rectangle(x, y, this.width, this.height) };
    return { width, height, size, distance, distancePixels: size / distance, ...scene, ...rects };
  }

  get isView(): boolean {
    return table.canvas.scene === this;
  }
  async view(): Promise<this> {
    if (!this.isView) await table.canvas.draw(this);
    return this;
  }
  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    for (const { levels = [] } of this.walls) requireLevels(this._source, "wall", levels);
    for (const { level } of this.tokens) requireLevels(this._source, "token", level ? [level] : []);
    if (!game.scenes.active && !("active" in data) && !this.pack) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#onActivate(userId);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const redraws = ["grid", "width", "height", "padding", "backgroundColor", "tokens", "walls"].some(
      (key) => key in changes,
    );
    if (changes.active) this.#onActivate(userId);
    if (this.isView && redraws) void table.canvas.draw(this);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) void table.canvas.draw(null);
    if (userId !== game.userId) return;
    for (const combat of game.combats) if (combat._source.scene === this.id) void combat.delete();
  }

  #onActivate(userId: string): void {
    void this.view();
    if (userId !== game.userId) return;
    for (const scene of game.scenes) if (scene.active && scene !== this) void scene.update({ active: false });
  }
}
