// What a ship is built for, as the generator of designs reads it.
import type { Stance } from "../battle/ship/autopilot.ts";
import type { ShipSlug } from "../exchange/catalog.ts";
import type { Configuration } from "../rules/ship/hull.ts";
import type { Beam } from "../rules/weapons/weapon.ts";

/** Named by `VB.opposition.role.<id>`. */
export const ROLES = ["fighter", "raider", "patrol", "escort", "missileBoat", "warship", "merchant"] as const;
export type Role = (typeof ROLES)[number];

export interface RoleSpec {
  readonly stance: Stance;
  readonly shapes: readonly Configuration[];
  /** The choices, in G, for a hull of up to 1,000 tons. */
  readonly thrusts: readonly number[];
  readonly jump: number;
  /** Classes of armor and points of screen, on a hull of a few hundred tons. */
  readonly protection: number;
  /** Added to the computer's model and the sensors' class. */
  readonly electronics: number;
  readonly beams: readonly Beam[];
  /** The share of the hull's turrets that it mounts. */
  readonly armed: number;
  /** The share of its mounts that launch missiles. */
  readonly missiles: number;
  /** Whether it takes barbettes, bays and a spinal mount where the hull is large enough. */
  readonly heavy: boolean;
  /** The share of its tonnage that is hold. */
  readonly cargo: number;
  /** What it is called at each size, and the tokens that suit it. */
  readonly sizes: readonly (readonly [mostTons: number, title: string, ...tokens: ShipSlug[]])[];
}

export const ROLE_SPECS: Readonly<Record<Role, RoleSpec>> = {
  fighter: {
    stance: "attack",
    shapes: ["needle", "wedge", "cone"],
    thrusts: [6],
    jump: 0,
    protection: 1,
    electronics: 0,
    beams: ["beamLaser", "pulseLaser", "plasmaGun"],
    armed: 1,
    missiles: 0,
    heavy: false,
    cargo: 0,
    sizes: [
      [30, "Fighter", "fighter", "interceptor"],
      [Infinity, "Heavy Fighter", "gunboat", "interceptor"],
    ],
  },
  raider: {
    stance: "board",
    shapes: ["wedge", "needle", "disk", "irregular"],
    thrusts: [3, 4, 5],
    jump: 2,
    protection: 0.5,
    electronics: 0,
    beams: ["pulseLaser", "beamLaser"],
    armed: 1,
    missiles: 0,
    heavy: true,
    cargo: 0.2,
    sizes: [
      [99, "Skiff", "skiff"],
      [800, "Raider", "raider", "corsair"],
      [Infinity, "Marauder", "marauder"],
    ],
  },
  patrol: {
    stance: "attack",
    shapes: ["wedge", "cone", "disk"],
    thrusts: [4, 5],
    jump: 2,
    protection: 1,
    electronics: 1,
    beams: ["beamLaser", "xrayLaser"],
    armed: 0.8,
    missiles: 0.2,
    heavy: true,
    cargo: 0.05,
    sizes: [
      [99, "Patrol Boat", "gunboat"],
      [250, "Picket", "picket", "cutter"],
      [1500, "Cutter", "cutter", "revenue", "guardship"],
      [Infinity, "Monitor", "monitor"],
    ],
  },
  escort: {
    stance: "escort",
    shapes: ["cylinder", "wedge", "sphere"],
    thrusts: [3, 4],
    jump: 2,
    protection: 1.5,
    electronics: 1,
    beams: ["beamLaser"],
    armed: 1,
    missiles: 0,
    heavy: true,
    cargo: 0.05,
    sizes: [
      [99, "Gunboat", "gunboat"],
      [1500, "Escort", "escort", "frigate"],
      [Infinity, "Heavy Escort", "destroyer"],
    ],
  },
  missileBoat: {
    stance: "keepRange",
    shapes: ["box", "cylinder", "closeStructure"],
    thrusts: [3, 4],
    jump: 2,
    protection: 0.5,
    electronics: 1,
    beams: ["beamLaser"],
    armed: 0.6,
    missiles: 0.6,
    heavy: true,
    cargo: 0.05,
    sizes: [
      [99, "Strike Boat", "bomber"],
      [Infinity, "Missile Ship", "torpedo"],
    ],
  },
  warship: {
    stance: "attack",
    shapes: ["wedge", "cone", "needle", "closeStructure"],
    thrusts: [4, 5, 6],
    jump: 3,
    protection: 2,
    electronics: 1,
    beams: ["beamLaser", "pulseLaser", "xrayLaser"],
    armed: 1,
    missiles: 0.2,
    heavy: true,
    cargo: 0.03,
    sizes: [
      [99, "Gunboat", "gunboat"],
      [600, "Corvette", "corvette"],
      [1500, "Frigate", "frigate", "lancer"],
      [3000, "Destroyer", "destroyer"],
      [15_000, "Cruiser", "cruiser"],
      [Infinity, "Battleship", "battlecruiser", "battleship"],
    ],
  },
  merchant: {
    stance: "keepRange",
    shapes: ["box", "cylinder", "wedge", "sphere"],
    thrusts: [1, 2],
    jump: 2,
    protection: 0,
    electronics: -1,
    beams: ["beamLaser", "pulseLaser"],
    armed: 0.5,
    missiles: 0.2,
    heavy: false,
    cargo: 0.45,
    sizes: [
      [99, "Lighter", "shuttle"],
      [300, "Trader", "trader", "prospector"],
      [900, "Merchantman", "packet", "decoy"],
      [Infinity, "Freighter", "liner", "freighter"],
    ],
  },
};
