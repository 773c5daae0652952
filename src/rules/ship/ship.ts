import type { Condition } from "../condition.ts";
import type { Drill } from "../orders/training.ts";
import type { Program } from "../programs/catalog.ts";
import type { BridgeStation, Crewman, Station } from "./crew.ts";
import type { Damage, ShipSystem } from "./damage.ts";
import type { DriveLetter } from "./drives.ts";
import type { Lot } from "./hold.ts";
import type { Builder, Configuration, HullMaterial, Streamlining } from "./hull.ts";
import type { Mount } from "./mount.ts";
import type { ArmorClass, Facing } from "./protection.ts";

export const BRIDGES = ["limited", "full", "bridge"] as const;
export const HUDS = ["none", "standard", "holo"] as const;
export const ALERTNESS = ["lax", "normal", "alert"] as const;
export const CREW_QUALITIES = ["green", "trained", "experienced", "veteran", "crack"] as const;
export const COMPONENT_KINDS = ["fitting", "tdar", "overthrusters"] as const;

export type Alertness = (typeof ALERTNESS)[number];
export type CrewQuality = (typeof CREW_QUALITIES)[number];
export type ComponentKind = (typeof COMPONENT_KINDS)[number];

/** Figures that follow from the design unless a number is given for them. */
export const OVERRIDES = [
  "thrust",
  "jump",
  "size",
  "area",
  "driveShare",
  "gridShare",
  "fittingShare",
  "skinCapacity",
  "structureCapacity",
  "agility",
  "defensiveRating",
  "arm",
  "dab",
  "computerPoints",
] as const;
export type Override = (typeof OVERRIDES)[number];

export interface Component {
  readonly id: string;
  readonly name: string;
  readonly kind: ComponentKind;
  readonly tons: number;
}

export interface StationQuality {
  readonly hud: (typeof HUDS)[number];
  readonly cramped: boolean;
}

export interface Stores {
  /** Tons. */
  readonly fuel: number;
  /** Tons. */
  readonly cargo: number;
  /** Reloads, besides the rounds that are ready in the mounts. */
  readonly missiles: number;
  readonly sand: number;
}

/** A number of nameless people, who are not the characters at the stations. */
export interface Hands {
  readonly crew: number;
  readonly marines: number;
}

/** The ship as built. */
export interface Design {
  readonly tons: number;
  readonly configuration: Configuration;
  readonly builder: Builder;
  readonly material: HullMaterial;
  readonly streamlining: Streamlining;
  readonly armor: ArmorClass;
  /** 0 to 5 on each facing. */
  readonly screens: Readonly<Record<Facing, number>>;
  readonly maneuverDrive: DriveLetter;
  readonly jumpDrive: DriveLetter;
  readonly powerPlant: DriveLetter;
  /** Model 0 is no computer. */
  readonly computer: { readonly model: number; readonly bis: boolean };
  /** 1 to 4. */
  readonly sensorClass: number;
  readonly bridge: (typeof BRIDGES)[number];
  readonly stationQuality: StationQuality;
  readonly capacity: Stores;
  /** Serves every skill at a station that no character holds, unless that is unmanned. */
  readonly crewSkill: number;
  /** It has no crew of its own: every station and mount that no character holds is unmanned. */
  readonly namedCrewOnly: boolean;
  /** The hands that it carries. `null` leaves the number to its size and kind. Read it with `complementOf`. */
  readonly complement: Readonly<Record<keyof Hands, number | null>>;
  /** The stations that its own crew leaves empty. A mount says so itself. */
  readonly unmanned: readonly BridgeStation[];
  readonly alertness: Alertness;
  readonly crewQuality: CrewQuality;
  /** The sailing orders and specialties that the crew has drilled. With none named, it knows the usual ones. */
  readonly training: readonly Drill[];
  readonly overrides: Readonly<Record<Override, number | null>>;
}

/** The ship as it is now. */
export interface Wear {
  readonly damage: Readonly<Record<ShipSystem, Damage>>;
  readonly stores: Stores;
  /** By post; a post that is absent stands at 0. */
  readonly readiness: Readonly<Record<string, number>>;
  /** Rolled outside a battle. A crew that stands at 0 throughout would otherwise look as if it had never rolled. */
  readonly readinessRolled: boolean;
  /** How the computer's points are divided outside a battle, and at the start of one. Empty leaves it to the computer. */
  readonly pointsPlan: readonly { readonly task: string; readonly points: number }[];
  /** Spared a fatal hit by the GM: out of the fight, with its crew alive. */
  readonly crippled: boolean;
  /** Hands who fell in a boarding or were sent away, and have not been replaced. */
  readonly losses: Hands;
}

/** A whole ship sheet. Never mutated: a change makes a new one, which lets derived figures be remembered. */
export interface Ship extends Design, Wear {
  readonly name: string;
  readonly mounts: readonly Mount[];
  readonly components: readonly Component[];
  readonly programs: readonly Program[];
  readonly crew: Readonly<Partial<Record<Station, Crewman>>>;
  /** Those that it carries for good, its components' among them. */
  readonly conditions?: readonly Condition[];
  /** In the order of loading. `stores.cargo` counts their tons too, and `lotsAboard` says what hits have left of them. */
  readonly lots?: readonly Lot[];
}

export function isSmallCraft(ship: Design): boolean {
  return ship.tons < 100;
}

export function hasComponent(ship: Ship, kind: ComponentKind): boolean {
  return ship.components.some((component) => component.kind === kind);
}
