import { asData, type Data } from "../../shared/data.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { optionsFor } from "../apps/inputs.ts";
import { h } from "../core/dom.ts";
import { configOf, game, table } from "../core/state.ts";
import { mergeObject } from "../core/utils.ts";
import { SchemaField, type Schema } from "../data/containers.ts";
import { Document } from "./document.ts";
import {
  EmbeddedCollectionField,
  field,
  inert,
  listedFields,
  subtypesOf,
  typed,
  type EmbeddedCollection,
} from "./fields.ts";
import type { User } from "./others.ts";
import { DEFAULT_ICON, tokenLookFields, type Scene, type TokenDocument } from "./scene.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = field.image();
    img.initial = (data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img;
    return { ...listedFields(), ...typed("Item"), img, ...inert({ effects: [] }) };
  }
  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }
  /** The directory's button calls it, and `types` limits the choice (types: `createDialog`; Draw Steel's `item.mjs`). */
  static async createDialog(
    data: Data = {},
    operation: Data = {},
    options: { types?: string[] } = {},
  ): Promise<unknown> {
    if (options.types?.length === 0) throw new Error("The array of sub-types to restrict to must not be empty");
    const labels = Object.entries(configOf("Item").typeLabels).filter(
      ([type]) => options.types?.includes(type) ?? true,
    );
    const row = (label: string, input: HTMLElement): HTMLElement => h("label.form-group", {}, label, input);
    const content = h(
      "div",
      {},
      row("Name", h("input", { name: "name", type: "text", autofocus: true })),
      row("Type", h("select", { name: "type" }, ...optionsFor(Object.fromEntries(labels), { localize: true }))),
    );
    const title = "Create Item";
    const given = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
    if (!given) return null;
    const name = String(given.name).trim() || `New ${String(given.type)}`;
    return this.create({ ...data, ...given, name }, { renderSheet: true, ...operation });
  }
  get actor(): Document | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  getRollData(): unknown {
    return this.system;
  }
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_ICON;
  declare img: string | null;
  declare items: EmbeddedCollection<Item>;
  declare prototypeToken: Data;

  static override defineSchema(): Schema {
    const img = field.image();
    img.initial = (data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img;
    return {
      ...listedFields(),
      ...typed("Actor"),
      ...inert({ effects: [] }),
      img,
      prototypeToken: new SchemaField({
        ...tokenLookFields(),
        ...inert({ randomImg: false, appendNumber: false, prependAdjective: false }),
      }),
      items: new EmbeddedCollectionField("Item"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      subtypesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }
  get inCombat(): boolean {
    return game.combat?.combatants.some(({ actor }) => actor === this) ?? false;
  }
  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [scenes ?? game.scenes.contents].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Those on the viewed scene only. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === table.canvas.scene);
    return asDocuments ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenDocument(changes: Data = {}, options: Data = {}): Promise<TokenDocument> {
    const data = mergeObject({ ...asData(this.toObject().prototypeToken), actorId: this.id }, changes);
    return new (configOf("Token").documentClass)(data, options) as TokenDocument;
  }

  /** A new actor's token takes its name, and its picture unless it was given one. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    const src = this.img === artwork.img ? artwork.texture.src : this.img;
    const isUnset = asData(texture).src === DEFAULT_ICON;
    this.updateSource({ prototypeToken: { name: name || this.name, ...(isUnset && { texture: { src } }) } });
    return undefined;
  }
}
