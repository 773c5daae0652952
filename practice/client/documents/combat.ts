import type { Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { configOf, game } from "../core/state.ts";
import type { Schema } from "../data/containers.ts";
import type { ModelOptions } from "../data/model.ts";
import { BooleanField } from "../data/values.ts";
import { Roll } from "../dice/roll.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, EmbeddedCollectionField, field, typed, type EmbeddedCollection } from "./fields.ts";
import type { User } from "./others.ts";
import type { Scene, TokenDocument } from "./scene.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typed("Combatant", "base"),
      actorId: field.id(),
      tokenId: field.id(),
      sceneId: field.id(),
      name: field.text(),
      img: field.image(),
      initiative: field.number(null),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Document | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get isDefeated(): boolean {
    return this.defeated;
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }
  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }
  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? null;
  }
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typed("Combat", "base"),
      scene: field.id(),
      active: new BooleanField(),
      round: field.number(0, { integer: true, min: 0 }),
      turn: field.number(null, { integer: true, min: 0 }),
      sort: field.number(0),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  override _initialize(options?: ModelOptions): void {
    super._initialize(options);
    this._linkTo("scene", "Scene");
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort(this._sortCombatants);
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  /** Types: `Combat#settings`, and `CombatConfiguration` in `client/data/combat-config.d.mts`. */
  get settings(): { skipDefeated: boolean } {
    return { skipDefeated: false };
  }
  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  override get visible(): boolean {
    return true;
  }

  /** Called unbound, as a sort's comparator. */
  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id ?? "").localeCompare(b.id ?? "");
  }

  /** Types: `Combat#activate` deactivates the others "within the viewed Scene". */
  async activate(): Promise<unknown> {
    const others = game.combats.filter((combat) => combat.isActive && combat !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    await Combat.updateDocuments(updates);
    return this;
  }
  /** Types: `rollInitiative` in `client/documents/combat.d.mts`, and `CONFIG.Combat.initiative` in `client/config.d.mts`. */
  async rollInitiative(ids: string | string[]): Promise<unknown> {
    const { formula } = (configOf("Combat") as unknown as { initiative: { formula: string | null } }).initiative;
    if (!formula) throw new Error("The system has no initiative formula.");
    for (const combatant of this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id ?? ""))) {
      const roll = new Roll(formula, (combatant.actor?.getRollData() ?? {}) as Data);
      await roll.evaluate();
      await combatant.update({ initiative: roll.total });
      await roll.toMessage({ speaker: { alias: combatant.name }, flavor: "Initiative" });
    }
    return this;
  }
  /** Types: `Combat#rollAll`, for "all combatants which have not already rolled". */
  rollAll(): Promise<unknown> {
    return this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id ?? ""),
    );
  }
  /** The first turn from this one on that is played, or -1. */
  #turnFrom(first: number): number {
    return this.turns.findIndex(({ isDefeated }, turn) => turn >= first && !(isDefeated && this.settings.skipDefeated));
  }
  async #moveTo(changes: Data): Promise<unknown> {
    await this.update(changes);
    return this;
  }
  startCombat(): Promise<unknown> {
    return this.#moveTo({ round: 1, turn: 0 });
  }
  nextRound(): Promise<unknown> {
    return this.#moveTo({ round: this.round + 1, turn: Math.max(0, this.#turnFrom(0)) });
  }
  previousRound(): Promise<unknown> {
    return this.#moveTo({ round: Math.max(this.round - 1, 0), turn: Math.max(this.turns.length - 1, 0) });
  }
  nextTurn(): Promise<unknown> {
    const turn = this.#turnFrom((this.turn ?? -1) + 1);
    return turn >= 0 ? this.#moveTo({ turn }) : this.nextRound();
  }
  previousTurn(): Promise<unknown> {
    return this.turn ? this.#moveTo({ turn: this.turn - 1 }) : this.previousRound();
  }
  async endCombat(): Promise<unknown> {
    if (await DialogV2.confirm({ window: { title: "End combat" }, content: "<p>End this combat?</p>" })) {
      await this.delete();
    }
    return this;
  }
}
