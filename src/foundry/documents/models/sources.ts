// What each type of Actor and Item stores under `system`.
import type { Particulars } from "../../../exchange/schema.ts";
import type { Characteristic, Scores } from "../../../rules/character/characteristics.ts";
import type { PersonalWeapon } from "../../../rules/character/weapon.ts";
import type { ConditionDm } from "../../../rules/condition.ts";
import type { Program } from "../../../rules/programs/catalog.ts";
import type { BridgeStation, Skill } from "../../../rules/ship/crew.ts";
import type { Lot } from "../../../rules/ship/hold.ts";
import type { Mount } from "../../../rules/ship/mount.ts";
import type { Component, Wear, Design } from "../../../rules/ship/ship.ts";
import type { WeaponDefinition } from "../../../rules/weapons/weapon.ts";
import type { Zone } from "../../../rules/worlds/world.ts";
import type { Ledger } from "../../../voyage/state/ledger.ts";
import type { Voyage } from "../../../voyage/state/voyage.ts";

interface Stored {
  readonly format: number;
  /** Plain text. */
  readonly notes: string;
}

export interface CarriedCraft {
  /** Shown when there is no ship at `uuid`. */
  readonly name: string;
  readonly quantity: number;
  /** A ship's UUID, or "". */
  readonly uuid: string;
}

/** Its `stores.cargo` is the loose cargo alone, since each lot is an Item. */
export interface ShipSource extends Stored, Design, Wear {
  readonly particulars: Particulars;
  readonly craft: readonly CarriedCraft[];
  readonly ledger: Ledger;
  readonly voyage: Voyage;
  /** The UUID of the character at each station, or "". */
  readonly stations: Readonly<Record<BridgeStation, string>>;
  readonly gmNotes: string;
}

export interface CharacterSource extends Stored {
  readonly characteristics: Scores;
  readonly credits: number;
  readonly progressPoints: number;
}

export interface PlanetSource extends Stored {
  readonly gravity: number;
  readonly atmosphere: boolean;
  readonly large: boolean;
  /** Its profile, such as `B564612-9`, or "". */
  readonly uwp: string;
  readonly zone: Zone;
  readonly gasGiants: number;
  /** Trade codes, with blanks between them, that stand in place of those of the profile. */
  readonly codes: string;
}

export interface MountSource extends Stored, Omit<Mount, "id" | "name"> {
  /** A character's UUID, or "". */
  readonly gunner: string;
}

export interface SkillSource extends Stored {
  /** "" is a skill that no ship rule uses. */
  readonly kind: Skill | "";
  readonly level: number;
  /** Its dice in an encounter, such as "4D+1". With "" they follow from the level. */
  readonly pool: string;
  /** The one that a task roll starts with. */
  readonly characteristic: Characteristic | "";
}

/** An item that can be a condition, under its own name. With every DM at 0 it is none. */
interface CarriesCondition {
  readonly dms: Readonly<Record<ConditionDm, number>>;
}

export interface ConditionSource extends Stored, CarriesCondition {
  /** How long it lasts when it is put on in a battle; `null` until it is taken off. */
  readonly turns: number | null;
}

export interface GearSource extends Stored, CarriesCondition {
  readonly quantity: number;
  /** Of one piece, in credits. */
  readonly price: number;
  /** Points taken off each wound. Only the best piece counts. */
  readonly armor: number;
  readonly weapon: PersonalWeapon;
}

export interface Sources {
  ship: ShipSource;
  character: CharacterSource;
  planet: PlanetSource;
  mount: MountSource;
  weapon: Stored & Omit<WeaponDefinition, "name">;
  condition: ConditionSource;
  component: Stored & CarriesCondition & Omit<Component, "id" | "name">;
  program: Stored & Program;
  skill: SkillSource;
  gear: GearSource;
  cargo: Stored & Omit<Lot, "id" | "name">;
  /** Each line is JSON, under `line<index>`. */
  ledgerPage: Stored & { readonly lines: Readonly<Record<string, string>> };
}

declare module "../../platform/casts.ts" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface StoredSystems extends Sources {}
}
