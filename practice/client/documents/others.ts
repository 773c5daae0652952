import type { Data } from "../../shared/data.ts";
import { ROLES } from "../../shared/protocol.ts";
import type { Token } from "../canvas/token.ts";
import type { Setting as StoredSetting } from "../core/settings.ts";
import { CONFIG, game, table } from "../core/state.ts";
import { lacks } from "../core/strict.ts";
import type { Schema } from "../data/containers.ts";
import type { ModelOptions } from "../data/model.ts";
import { ColorField, ObjectField, StringField } from "../data/values.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import {
  baseFields,
  EmbeddedCollectionField,
  field,
  inert,
  listedFields,
  typed,
  type EmbeddedCollection,
} from "./fields.ts";

/** The least role that has each permission by default (types: `CONST.USER_PERMISSIONS`). */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

class UserTargets extends Set<Token> {
  get ids(): (string | null)[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  declare color: string;
  active = false;
  viewedScene: string | null = null;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    const own = { role: field.number(ROLES.PLAYER), character: field.id(), color: new ColorField() };
    return { ...baseFields(), ...own, name: field.name(), avatar: field.image(), hotbar: new ObjectField() };
  }
  override _initialize(options?: ModelOptions): void {
    super._initialize(options);
    this._linkTo("character", "Actor");
  }

  /** Everyone is sent a user's scene, targets and pointer (types: `User#broadcastActivity`). */
  broadcastActivity(activity: Data = {}): void {
    void table.connection.request({ kind: "activity", activity });
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  hasRole(role: keyof typeof ROLES | number): boolean {
    return this.role >= (typeof role === "number" ? role : ROLES[role]);
  }
  can(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw lacks(`permission ${permission}`);
    return this.role >= role;
  }
  hasPermission(permission: string): boolean {
    return this.can(permission);
  }

  async query(name: string, payload: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!CONFIG.queries[name]) throw new Error(`The user query "${name}" is not registered.`);
    const answer = table.connection.request({ kind: "query", userId: this.id ?? "", name, payload });
    const late = new Promise((_resolve, reject) => {
      if (timeout) setTimeout(() => reject(new Error("The query timed out.")), timeout);
    });
    return Promise.race([answer, late]);
  }

  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<unknown> {
    return this.update({ hotbar: macro ? { [slot]: macro.id } : { [`-=${slot}`]: null } });
  }
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare img: string;

  static override defineSchema(): Schema {
    const author = field.id();
    author.initial = () => game.userId;
    return {
      ...listedFields(),
      author,
      type: new StringField({ required: true, initial: "chat", choices: ["script", "chat"] }),
      img: field.image("icons/svg/dice-target.svg"),
      scope: field.text("global"),
      command: field.text(),
    };
  }

  async execute(given: Data = {}): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = table.canvas.tokens?.controlled[0];
    const scope = { speaker, token, actor: token?.actor ?? game.user.character, scope: given, ...given };
    const script = new Function(...Object.keys(scope), `return (async () => {${this.command}\n})();`);
    return script.apply(this, Object.values(scope));
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const own = { name: field.name(), type: field.name(), folder: field.id(), sort: field.number(0) };
    return { ...baseFields(), ...own, color: new ColorField(), ...inert({ sorting: "a", description: "" }) };
  }
  /** In a compendium these are entries of its index (types: `Folder#contents`). */
  get contents(): Document[] | Data[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }
  /** The parent comes first (types: `Folder#ancestors`). */
  get ancestors(): Folder[] {
    return this.folder instanceof Folder ? [this.folder, ...this.folder.ancestors] : [];
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content?: string };
  declare sort: number;

  static override defineSchema(): Schema {
    const { folder: _none, ...listed } = listedFields();
    Object.assign(listed.ownership ?? {}, { initial: { default: -1 } });
    const look = inert({ title: { show: true, level: 1 }, text: { format: 1 }, image: {}, video: {}, category: null });
    return { ...listed, ...typed("JournalEntryPage", "text"), ...look, src: field.image() };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...listedFields(), ...inert({ categories: [] }), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class Setting extends Document implements StoredSetting {
  static override documentName = "Setting";
  declare key: string;
  declare value: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return { ...baseFields(), key: field.name(), value: field.text(), user: field.id() };
  }
  override _onCreate(): void {
    game.settings.changed(this);
  }
  override _onUpdate(): void {
    game.settings.changed(this);
  }
}
