import type { Dice, Throw } from "../dice/dice.ts";
import type { Modifier } from "../modifier.ts";
import type { ShipSystem } from "../ship/damage.ts";
import type { Harm } from "../ship/harm.ts";
import type { MountKind } from "../ship/mount.ts";
import type { Facing } from "../ship/protection.ts";
import type { Ship } from "../ship/ship.ts";
import type { KeyUnder } from "../text-keys.ts";
import type { StruckSystem, WeaponDefinition } from "../weapons/weapon.ts";
import type { HitTables, TableInUse } from "./hit-tables.ts";
import type { RangeBand } from "./range.ts";

interface AttackBase {
  readonly weapon: WeaponDefinition;
  readonly firer: Ship;
  readonly target: Ship;
  readonly mountKind: MountKind;
  /** Identical mounts that fire together. */
  readonly mounts: number;
  /** Weapons in each of them, or the missiles of a salvo. */
  readonly count: number;
  /** Raw Gunnery skill; untrained is 0. */
  readonly skill: number;
  /** The side of the target that is struck. */
  readonly facing: Facing;
  /** Canisters of sand around the target. */
  readonly sand: number;
  /** Who coasted this turn. Neither, when there is no map to tell. */
  readonly drifting: { readonly firer: boolean; readonly target: boolean };
  readonly options: FireOptions;
  /** For odds only: what the dice of the roll to hit are known to show, as in a volley. */
  readonly rolled?: number;
}

export interface FireOptions {
  readonly readiness: boolean;
  /** A gunner or a pilot counts for skill and characteristic. */
  readonly plainRolls?: boolean;
  /** Attack DMs also count, sign flipped, on the penetration throw. */
  readonly mirrorDms: boolean;
}

export interface BeamAttack extends AttackBase {
  readonly range: number;
  readonly band: RangeBand;
  /** More than one is low-power fire. */
  readonly shots: number;
}

export interface MissileAttack extends AttackBase {
  readonly relativeSpeed: number;
  /** Lasers that fire at the salvo as it comes in. */
  readonly defenders: number;
}

export type Attack = BeamAttack | MissileAttack;

/** A hit that got through the defenses, and has yet to be given a location. Plain JSON, as it may wait for a decision. */
export interface Blow {
  /** The model's own word for what it is. */
  readonly kind: string;
  readonly size: number;
  /** The DM of any further damage roll that it sets off. */
  readonly dm?: number;
  readonly facing: Facing;
  /** The attacker picks the location. */
  readonly aimed: boolean;
  /** Its weapon strikes nothing else. */
  readonly only?: readonly StruckSystem[];
}

export interface Strike {
  readonly throws: readonly Throw[];
  readonly blows: readonly Blow[];
}

export interface Landing {
  readonly throws: readonly Throw[];
  readonly harms: readonly Harm[];
  /** Blows that this one sets off. They land next. */
  readonly blows?: readonly Blow[];
}

/** Exact figures for a whole attack. */
export interface Odds {
  /** That one roll to hit succeeds. */
  readonly hit: number;
  /** That the attack deals any blow at all. */
  readonly damage: number;
  /** Mean damage, in the model's own unit (`VB.fireModel.<id>.unit`). */
  readonly mean: number;
}

/** What the battle needs from a way of resolving fire. A model knows nothing of orders, jobs or options but modifiers. */
export interface FireModel {
  /** Whether Select, Double Fire, retargeting and the small-craft penalty apply, as in the gunnery rules. */
  readonly programDms: boolean;
  /** The systems that its hits can land on, besides mounts and screens. */
  readonly systems: readonly ShipSystem[];
  maxShots(weapon: WeaponDefinition, skill: number): number;
  /** Canisters that make a useful sand screen for this ship. */
  sandWanted(ship: Ship): number;
  readonly sandStopsMissiles?: true;
  /** Missiles make no roll to hit, only one for the hits of their warheads. */
  readonly missilesAlwaysHit?: true;
  /** A ship that did not thrust this turn is easier to hit. */
  readonly driftingIsEasierToHit?: true;
  /** The side that is struck matters even to a ship with no screens. */
  readonly facingAlwaysMatters?: true;
  /** A gunner may get to choose where a hit lands without the Select program. */
  readonly aimsWithoutSelect?: true;
  /** A ship's range bands, which follow from its sensors and its power plant, set the DM for range. */
  readonly usesRangeBands?: true;
  /** What the hull is made of sets how many hits it can take. */
  readonly usesHullMaterial?: true;
  /** The model's own modifiers. `given` holds the battle's, for a model that derives from them. */
  modifiers(attack: Attack, given: readonly Modifier[]): Modifier[];
  odds(attack: Attack, modifiers: readonly Modifier[]): Odds;
  /** How many rolls to hit the beams make, unless they fire on one roll. */
  rolls(attack: BeamAttack, modifiers: readonly Modifier[]): number;
  strike(attack: Attack, modifiers: readonly Modifier[], dice: Dice): Strike;
  /** Where an aimed blow may land, best first. Shown as `VB.location.<location>`. */
  locations(target: Ship, only?: readonly StruckSystem[]): readonly KeyUnder<"location">[];
  land(blow: Blow, target: Ship, dice: Dice, location?: string, house?: HitTables): Landing;
  /** The tables that `land` may roll on, for a hit on that side of that ship. */
  hitTables(target: Ship, facing: Facing, house?: HitTables): TableInUse[];
}
