import type { Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { h, iconButton, parseHTML } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { enrichHTML } from "../core/markup.ts";
import { game, isV14, table } from "../core/state.ts";
import { lacks } from "../core/strict.ts";
import { ArrayField, SchemaField, type Schema } from "../data/containers.ts";
import type { ModelOptions } from "../data/model.ts";
import { BooleanField, HTMLField, JSONField, StringField } from "../data/values.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, field, inert, typed } from "./fields.ts";
import type { User } from "./others.ts";
import type { TokenDocument } from "./scene.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

/** v13's roll modes, and the message mode that each became in v14. */
export const MODES: Record<string, string> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};

export function modeSetting(): string {
  return isV14() ? "messageMode" : "rollMode";
}

/** v14 types: `ChatMessage.applyMode`. */
export function applyMode(data: Data, given?: unknown): Data {
  const name = String(given && given !== "roll" ? given : game.settings.get("core", modeSetting()));
  const mode = MODES[name] ?? (isV14() && [...Object.values(MODES), "ic"].includes(name) ? name : undefined);
  if (!mode) throw lacks(`roll mode "${name}" in this profile`);
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const named = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : gms;
  const whisper = { gm: named, blind: named, self: [game.userId] }[mode] ?? [];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const [author, timestamp] = [field.id(), field.number(0)];
    author.initial = () => game.userId;
    timestamp.initial = () => Date.now();
    return {
      ...baseFields(),
      ...typed("ChatMessage", "base"),
      ...inert({ style: 0, sound: null, emote: false, title: "" }),
      author,
      timestamp,
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({ scene: field.id(), actor: field.id(), token: field.id(), alias: new StringField() }),
      whisper: new ArrayField(field.id()),
      blind: new BooleanField(),
      rolls: new ArrayField(
        new JSONField({ validate: (json: string) => (JSON.parse(json) as Data).evaluated === true }),
      ),
    };
  }

  static getSpeaker(
    given: { actor?: Actor; token?: TokenDocument | { document: TokenDocument }; alias?: string } = {},
  ): Speaker {
    const named = given.token && "document" in given.token ? given.token.document : given.token;
    const token = named ?? (given.actor ? given.actor.token : table.canvas.tokens?.controlled[0]?.document);
    const actor = given.actor ?? token?.actor ?? game.user.character;
    const alias = given.alias ?? token?.name ?? actor?.name ?? game.user.name;
    return {
      scene: (token?.parent ?? table.canvas.scene)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias,
    };
  }
  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }
  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (["GM", "DM"].includes(name.toUpperCase()) ? user.isGM : user.name === name));
  }
  static applyRollMode(data: Data, mode?: string): Data {
    return applyMode(data, mode);
  }
  applyRollMode(mode?: string): void {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  override _initialize(options?: ModelOptions): void {
    super._initialize(options);
    this._linkTo("author", "User");
  }
  override prepareDerivedData(): void {
    this.rolls = this.rolls.map((roll) => (roll instanceof Roll ? roll : Roll.fromData(roll)));
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /**
   * A whispered roll shows to everyone, without its content (types: `ChatMessage#isContentVisible`). An author sees their
   * own whisper.
   */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }
  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (options.messageMode && !isV14()) throw lacks("messageMode option in its v13 profile");
    const mode = options.messageMode ?? options.rollMode;
    if (mode && (this.isRoll || isV14())) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return super._preCreate(data, options, user);
  }

  /** Rolls are drawn only when the content has no markup of its own. */
  async #body(): Promise<DocumentFragment> {
    const content = parseHTML(this.isContentVisible ? await enrichHTML(this.content) : "");
    if (!this.isRoll || content.childElementCount > 0) return content;
    const rolls = await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !this.isContentVisible })));
    return parseHTML(rolls.join(""));
  }

  async renderHTML(): Promise<HTMLElement> {
    const whisperTo = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
    const flavor = this.isContentVisible ? parseHTML(this.flavor) : `${this.author?.name} rolled in private`;
    const html = h(
      `li.chat-message.message.flexcol.${whisperTo && "whisper"}.${this.blind ? "blind" : ""}`,
      { "data-message-id": this.id },
      h(
        "header.message-header.flexrow",
        {},
        h("h4.message-sender", {}, this.isContentVisible ? this.alias : this.author?.name),
        h(
          "span.message-metadata",
          {},
          h("time.message-timestamp", {}, time),
          game.user.isGM && iconButton("fa-solid fa-trash", "Delete message", { click: () => this.delete() }),
        ),
        whisperTo && h("span.whisper-to", {}, `To: ${whisperTo}`),
        (this.flavor || !this.isContentVisible) && h("span.flavor-text", {}, flavor),
      ),
      h("div.message-content", {}, await this.#body()),
    );
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(), alias: this.alias, whisperTo });
    return html;
  }
}
