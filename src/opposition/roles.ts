// What a ship is built for, as the generator of designs reads it.
import type { Stance } from "../battle/ship/autopilot.ts";
import type { ShipSlug } from "../exchange/catalog.ts";
import type { Configuration } from "../rules/ship/hull.ts";
import type { Beam } from "../rules/ship/mount.ts";

/** Named by `VB.opposition.role.<id>`. */
export const ROLES = ["fighter", "raider", "patrol", "escort", "missileBoat", "warship", "merchant"] as const;
export type Role = (typeof ROLES)[number];

export interface RoleSpec {
  /** Ends the name of a design. */
  readonly title: string;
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
  /** The tokens that suit it. */
  readonly art: readonly (readonly [mostTons: number, ...slugs: ShipSlug[]])[];
}

export const ROLE_SPECS: Readonly<Record<Role, RoleSpec>> = {
  fighter: {
    title: "Fighter",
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
    art: [
      [30, "fighter", "interceptor"],
      [Infinity, "gunboat", "interceptor"],
    ],
  },
  raider: {
    title: "Raider",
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
    art: [
      [99, "skiff"],
      [800, "raider", "corsair"],
      [Infinity, "marauder"],
    ],
  },
  patrol: {
    title: "Cutter",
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
    art: [
      [99, "gunboat"],
      [250, "picket", "cutter"],
      [1500, "cutter", "revenue", "guardship"],
      [Infinity, "monitor"],
    ],
  },
  escort: {
    title: "Escort",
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
    art: [
      [99, "gunboat"],
      [1500, "escort", "frigate"],
      [Infinity, "destroyer"],
    ],
  },
  missileBoat: {
    title: "Missile Boat",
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
    art: [
      [99, "bomber"],
      [Infinity, "torpedo"],
    ],
  },
  warship: {
    title: "Warship",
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
    art: [
      [99, "gunboat"],
      [600, "corvette"],
      [1500, "frigate", "lancer"],
      [3000, "destroyer"],
      [15_000, "cruiser"],
      [Infinity, "battlecruiser", "battleship"],
    ],
  },
  merchant: {
    title: "Trader",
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
    art: [
      [99, "shuttle"],
      [300, "trader", "prospector"],
      [900, "packet", "decoy"],
      [Infinity, "liner", "freighter"],
    ],
  },
};
