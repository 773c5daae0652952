import { armorRank, type ArmorClass } from "../../ship/protection.ts";
import type { Design } from "../../ship/ship.ts";

export const BASE_ARM = 22;
export const BASE_DAB = 21;

/** How many times 100 tons has been doubled to make this hull. */
export function doublings({ tons }: Design): number {
  return Math.round(Math.log2(tons / 100));
}

export function dabOf(design: Design): number {
  return design.overrides.dab ?? BASE_DAB + doublings(design);
}

/** An override stands for the bare hull, so screens still add what they add to its class. */
export function armOf(design: Design, protection: ArmorClass = design.armor): number {
  const bare = armorRank(design.armor);
  return (design.overrides.arm ?? BASE_ARM + bare) + armorRank(protection) - bare;
}
