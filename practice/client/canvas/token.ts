import type { Rectangle } from "pixi.js";
import type { Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game, table } from "../core/state.ts";
import type { Actor } from "../documents/actor.ts";
import type { User } from "../documents/others.ts";
import type { Scene, TokenDocument } from "../documents/scene.ts";
import type { Point } from "./grid.ts";
import { InteractionLayer } from "./layers.ts";
import { loadTexture } from "./textures.ts";

export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };
const CONTROLLED = 0xff9829;
const HOVERED = 0xdddddd;

export function textStyle(): InstanceType<typeof PIXI.TextStyle> {
  return new PIXI.TextStyle({
    fontFamily: "sans-serif",
    fontSize: 24,
    fill: "#ffffff",
    stroke: "#111111",
    strokeThickness: 3,
  });
}

/** Types: `client/canvas/placeables/token.d.mts`. It moves at once, where Foundry's glides. */
export class Token extends PIXI.Container {
  readonly mesh = this.addChild(new PIXI.Sprite());
  readonly border = this.addChild(new PIXI.Graphics());
  readonly nameplate = this.addChild(new PIXI.Text("", textStyle()));
  readonly targeted = new Set<User>();
  readonly renderFlags = { set: (_flags: Data): void => void this.refresh() };
  controlled = false;
  hover = false;

  constructor(readonly document: TokenDocument) {
    super();
    Object.defineProperty(this, "name", { get: () => document.name });
    this.eventMode = "static";
    this.cursor = "pointer";
    this.on("pointerover", () => this.#setHover(true)).on("pointerout", () => this.#setHover(false));
  }

  get id(): string | null {
    return this.document.id;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): Scene | null {
    return this.document.parent;
  }
  get layer(): TokenLayer {
    return table.canvas.tokens;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }
  get bounds(): Rectangle {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }
  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }
  /** A hidden token is hidden from its owners too. */
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  async draw(): Promise<this> {
    this.refresh();
    const texture = await loadTexture(this.document.texture.src ?? "icons/svg/mystery-man.svg");
    if (this.destroyed) return this;
    this.mesh.texture = texture ?? PIXI.Texture.EMPTY;
    Hooks.callAll("drawToken", this);
    return this.refresh();
  }

  refresh(): this {
    if (this.destroyed) return this;
    const { w, h, mesh, border, nameplate, controlled, hover, isOwner } = this;
    const { x, y, rotation, lockRotation, hidden, alpha, texture, displayName, name, sort } = this.document;
    Object.assign(this, { x, y, zIndex: sort, visible: this.isVisible, hitArea: new PIXI.Rectangle(0, 0, w, h) });
    mesh.anchor.set(0.5);
    Object.assign(mesh, {
      x: w / 2,
      y: h / 2,
      width: Math.min(w, h) * texture.scaleX,
      height: Math.min(w, h) * texture.scaleY,
    });
    Object.assign(mesh, {
      angle: lockRotation ? 0 : rotation,
      alpha: hidden ? alpha / 2 : alpha,
      tint: texture.tint ?? "#ffffff",
    });

    border.clear();
    if (controlled || hover)
      border.lineStyle(w / 25, controlled ? CONTROLLED : HOVERED).drawRoundedRect(0, 0, w, h, w / 20);
    [...this.targeted].forEach((user, index) => {
      border.lineStyle(0).beginFill(user.color);
      if (!user.isSelf) border.drawCircle(w / 2 + (index * w) / 6, 0, w / 14);
      else
        for (const [cx, cy] of [
          [0, 0],
          [w, 0],
          [0, h],
          [w, h],
        ] as const) {
          const [dx, dy] = [cx ? w / 6 : -w / 6, cy ? w / 6 : -w / 6];
          border.drawPolygon([cx, cy, cx + dx, cy, cx, cy + dy]);
        }
      border.endFill();
    });

    const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = DISPLAY_MODES;
    const shows = {
      [CONTROL]: controlled,
      [OWNER_HOVER]: hover && isOwner,
      [HOVER]: hover,
      [OWNER]: isOwner,
      [ALWAYS]: true,
    };
    nameplate.anchor.set(0.5, 0);
    Object.assign(nameplate, { text: name, x: w / 2, y: h + 2, visible: shows[displayName] ?? false });
    Hooks.callAll("refreshToken", this, {});
    return this;
  }

  _onUpdate(changes: Data): void {
    if (!this.isVisible) {
      this.release();
      this.setTarget(false, { releaseOthers: false });
    }
    if ("texture" in changes) void this.draw();
    else this.refresh();
  }

  #setHover(hover: boolean): void {
    this.hover = hover;
    Hooks.callAll("hoverToken", this.refresh(), hover);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of this.layer.controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner || !this.isVisible || !this.layer.active) return this.controlled;
    this.controlled = true;
    Hooks.callAll("controlToken", this.refresh(), true);
    return true;
  }

  release(): boolean {
    if (!this.controlled) return true;
    this.controlled = false;
    Hooks.callAll("controlToken", this.refresh(), false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    this.layer.setTargets(targeted ? [...others, this.id] : others);
  }

  _setTargeted(user: User, targeted: boolean): void {
    if (this.targeted.has(user) === targeted) return;
    this.targeted[targeted ? "add" : "delete"](user);
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this.refresh(), targeted);
  }

  _canDrag(_user: User, _event?: unknown): boolean {
    return this.controlled && !this.document.locked;
  }

  /** Types: `PlaceableObject#_canView`. A double click that it refuses never reaches `_onClickLeft2`. */
  _canView(user: User, _event?: unknown): boolean {
    return this.actor?.testUserPermission(user, LEVELS.LIMITED) ?? false;
  }

  _onClickLeft2(_event?: unknown): void {
    if (this.actor?.visible) void this.actor.sheet?.render({ force: true });
  }
}

export class TokenLayer extends InteractionLayer {
  static override get layerOptions(): Data {
    return { ...super.layerOptions, name: "tokens", zIndex: 200 };
  }

  get placeables(): Token[] {
    return this.children.filter((child) => child instanceof Token);
  }
  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  }
  get ownedTokens(): Token[] {
    return this.placeables.filter(({ actor }) => actor?.isOwner);
  }
  get hover(): Token | null {
    return this.placeables.find(({ hover }) => hover) ?? null;
  }
  get(id: string | null): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  override async _draw(options: Data): Promise<void> {
    await super._draw(options);
    this.sortableChildren = true;
    await Promise.all(table.canvas.scene?.tokens.map((document) => this.add(document)) ?? []);
  }
  override async _tearDown(options: Data): Promise<void> {
    for (const { id } of this.placeables) this.remove(id);
    await super._tearDown(options);
  }
  override _deactivate(): void {
    this.releaseAll();
  }

  async add(document: TokenDocument): Promise<void> {
    if (!this.get(document.id)) await this.addChild(new CONFIG.Token.objectClass(document)).draw();
  }
  remove(id: string | null): void {
    const token = this.get(id);
    if (!token) return;
    token.release();
    for (const user of token.targeted) token._setTargeted(user, false);
    Hooks.callAll("destroyToken", token);
    token.destroy({ children: true });
  }
  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string | null>, { mode = "replace" } = {}): void {
    const given = [...ids];
    const held = game.user.targets.ids;
    const targets = { acquire: [...held, ...given], release: held.filter((id) => !given.includes(id)) }[mode] ?? given;
    this.showTargets(game.user, targets);
    game.user.broadcastActivity({ targets });
  }
  showTargets(user: User, ids: (string | null)[]): void {
    for (const token of user.targets) if (!ids.includes(token.id)) token._setTargeted(user, false);
    for (const id of ids) this.get(id)?._setTargeted(user, true);
  }
}
