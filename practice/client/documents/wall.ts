import { asSources, type Data } from "../../shared/data.ts";
import { isV14, table } from "../core/state.ts";
import { ArrayField, type Schema } from "../data/containers.ts";
import { DocumentIdField, ObjectField } from "../data/values.ts";
import { Document } from "./document.ts";
import { field, inert } from "./fields.ts";
import type { User } from "./others.ts";

/** Types: `CONST.WALL_DOOR_TYPES` and `CONST.WALL_DOOR_STATES`, the same in v13 and v14. */
export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 };
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };

/** Types: `WALL_SENSE_TYPES` in v13, and `EDGE_SENSE_TYPES` in v14. */
const SENSES = [0, 10, 20, 30, 40];
const NORMAL = 20;

export const DEFAULT_LEVEL = "defaultLevel0000";

/** Foundry takes such an id, and what names it is then on no level that can be viewed. */
export function requireLevels(scene: Data, placeable: string, ids: readonly unknown[]): void {
  const levels = asSources(scene.levels).map(({ _id }) => _id);
  // A scene that is made with no level gets the default one (v14 types: `Scene.metadata.defaultLevelId`).
  const missing = ids.find((id) => !(levels.length > 0 ? levels : [DEFAULT_LEVEL]).includes(String(id)));
  if (missing) throw new Error(`A ${placeable} is on the level ${String(missing)}, which its scene lacks.`);
}

/** Types: `WallDocument.Schema`. Only v14 has `levels`, where none means all (`CanvasDocument#includedInLevel`). */
export class WallDocument extends Document {
  static override documentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;
  declare levels?: string[];

  static override defineSchema(): Schema {
    return {
      _id: field.id(),
      c: new ArrayField(field.number(0, { integer: true }), { min: 4, max: 4 }),
      ...(isV14() && { levels: new ArrayField(new DocumentIdField({ nullable: false })) }),
      light: field.number(NORMAL, { choices: SENSES }),
      sight: field.number(NORMAL, { choices: SENSES }),
      sound: field.number(NORMAL, { choices: SENSES }),
      move: field.number(NORMAL, { choices: [0, NORMAL] }),
      dir: field.number(0, { choices: [0, 1, 2] }),
      door: field.number(DOOR_TYPES.NONE, { choices: Object.values(DOOR_TYPES) }),
      ds: field.number(DOOR_STATES.CLOSED, { choices: Object.values(DOOR_STATES) }),
      ...inert({ doorSound: "", threshold: {}, animation: null }),
      flags: new ObjectField(),
    };
  }

  /** Types: `CanvasDocument#object`, which only a wall of the level in view has. */
  get object(): { document: WallDocument } | null {
    const isOnLevel = !this.levels?.length || this.levels.includes(DEFAULT_LEVEL);
    return this.parent === table.canvas.scene && isOnLevel ? { document: this } : null;
  }
  get isDoor(): boolean {
    return this.door !== DOOR_TYPES.NONE;
  }
  get isOpen(): boolean {
    return this.isDoor && this.ds === DOOR_STATES.OPEN;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.parent) requireLevels(this.parent._source, "wall", this.levels ?? []);
    return super._preCreate(data, options, user);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#redraw();
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#redraw();
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.#redraw();
  }

  #redraw(): void {
    if (this.parent === table.canvas.scene) table.canvas.wallMarks.show(table.canvas.scene);
  }
}
