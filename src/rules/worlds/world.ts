export const ZONES = ["green", "amber", "red"] as const;
export type Zone = (typeof ZONES)[number];

export interface World {
  readonly name: string;
  /** In its sector, such as `0304`. */
  readonly hex: string;
  readonly uwp: string;
  readonly zone: Zone;
  readonly gasGiants: number;
  /** Its trade codes: those that its file printed, or else those that follow from its profile. */
  readonly codes: readonly string[];
}

export interface Sector {
  readonly id: string;
  readonly name: string;
  /** Its place among the sectors, x to the right and y down. */
  readonly x: number;
  readonly y: number;
  readonly worlds: readonly World[];
}

/** A hex of a sector, with or without a world, as `<sector id>/<hex>`. "" is nowhere. */
export type Address = string;

export function addressOf(sectorId: string, hex: string): Address {
  return `${sectorId}/${hex}`;
}

/** A sector that is not on the star map yet. */
export interface SectorData extends Pick<Sector, "name" | "worlds"> {
  /** Where it would like to lie. */
  readonly place?: Pick<Sector, "x" | "y"> | undefined;
}

export const MOST_GAS_GIANTS = 15;
export const LONGEST_NAME = 80;
