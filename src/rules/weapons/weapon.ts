// What a beam weapon or a missile is. Ours and a group's own are the same kind of entry.
import { word, type Value } from "../words.ts";

/** In cells. Nothing fires farther. */
export const MAX_RANGE = 90;

export const BEAMS = [
  "beamLaser",
  "pulseLaser",
  "xrayLaser",
  "particleBeam",
  "plasmaGun",
  "fusionGun",
  "mesonGun",
] as const;
export const MISSILES = ["standard", "large", "nuclear", "antimatter"] as const;
export const STOCK_KEYS = [...BEAMS, ...MISSILES] as const;

/** The texts disagree about some weapons, so a defense may count under one fire model only. */
export const ARMOR_EFFECTS = ["counts", "gunneryOnly", "ignored"] as const;
export const SAND_EFFECTS = ["counts", "salvoOnly", "ignored"] as const;
/** What every fire model has a hit location for. */
export const STRUCK_SYSTEMS = ["power", "maneuver", "electronics", "weapons", "crew", "hull"] as const;
export const BEAM_LOOKS = ["ray", "pulses", "helix", "lightning", "bolt", "fireball", "implosion"] as const;
export const MISSILE_LOOKS = ["burst", "blast", "flash", "nova"] as const;
export const LOOKS = [...BEAM_LOOKS, ...MISSILE_LOOKS] as const;

/** What the fire models read, by model. */
export const MODEL_FIGURES = {
  gunnery: ["gunneryAttack", "gunneryPenetration", "gunneryHits"],
  salvo: ["salvoAccuracy", "salvoEnergy", "salvoImpact"],
  margin: ["marginAttack", "marginPen", "marginDam"],
} as const;
export const FIGURES = Object.values(MODEL_FIGURES).flat();

export type Beam = (typeof BEAMS)[number];
export type Missile = (typeof MISSILES)[number];
export type StockKey = (typeof STOCK_KEYS)[number];
export type StruckSystem = (typeof STRUCK_SYSTEMS)[number];
export type Look = (typeof LOOKS)[number];
export type Figure = (typeof FIGURES)[number];

export interface WeaponDefinition {
  /** The same in every copy of one weapon, whatever its name becomes. */
  readonly key: string;
  /** Users' text. Ours have none, and are named by the language file. */
  readonly name: string;
  /** Makes it a beam or a missile, and lends it that weapon's leaning under each fire model. */
  readonly basedOn: StockKey;
  /** A DM to hit. */
  readonly accuracy: number;
  /** Classes of protection that it is worth. */
  readonly penetration: number;
  /** As a multiple of a beam laser's, or of a standard missile's. */
  readonly damage: number;
  /** The longest, in cells. */
  readonly range: number;
  readonly armor: (typeof ARMOR_EFFECTS)[number];
  readonly sand: (typeof SAND_EFFECTS)[number];
  /** With none, it strikes wherever the hit table says. */
  readonly strikes: readonly StruckSystem[];
  /** A beam that shoots down missiles, fits a vane, and can fire at low power and under Double Fire. */
  readonly laser: boolean;
  /** A beam that does not give away a hidden ship. */
  readonly traceless: boolean;
  /** How many times a beam can fire between ports. With 0 it needs no ammunition. */
  readonly rounds: number;
  /** A missile that is harder to stop with lasers and sand. */
  readonly hardened: boolean;
  /** A missile's, in any direction. */
  readonly thrust: number;
  /** Moves before a missile burns out. */
  readonly endurance: number;
  /** A beam's hull space, as a multiple of that of one of ours in the same mount. */
  readonly size: number;
  /** Credits for a beam that must be replaced, or `null` for the port's own price. */
  readonly price: number | null;
  /** Credits for one round or missile, or `null` for the port's price of a missile. */
  readonly roundPrice: number | null;
  readonly look: Look;
  /** As `#rrggbb`. */
  readonly color: string;
  /** `null` is derived. */
  readonly overrides: Readonly<Record<Figure, number | null>>;
  readonly notes: string;
}

export const COLOR = /^#[0-9a-f]{6}$/i;

const STOCK: ReadonlySet<string> = new Set(STOCK_KEYS);
const LAUNCHED: ReadonlySet<string> = new Set(MISSILES);

export function isStockKey(key: string): key is StockKey {
  return STOCK.has(key);
}

export function isMissileKey(key: string): key is Missile {
  return LAUNCHED.has(key);
}

/** Whether it is a missile, and no beam. */
export function isLaunched({ basedOn }: Pick<WeaponDefinition, "basedOn">): boolean {
  return LAUNCHED.has(basedOn);
}

export function weaponName({ name, basedOn }: Pick<WeaponDefinition, "name" | "basedOn">): Value {
  return name || word(isMissileKey(basedOn) ? `missile.${basedOn}` : `weapon.${basedOn}`);
}

/** For an event, which may be shown long after a house weapon has gone. The name of one of ours says enough. */
export function lookValues({ key, look, color }: WeaponDefinition): { look?: Look; color?: string } {
  return isStockKey(key) ? {} : { look, color };
}
