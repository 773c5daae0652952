// Our own weapons. An override here is a figure of the rules that the derivation does not arrive at.
import { isSameJson } from "../diff.ts";
import { recordOf } from "../numbers.ts";
import { FIGURES, MAX_RANGE, STOCK_KEYS, type Figure, type StockKey, type WeaponDefinition } from "./weapon.ts";

export type WeaponPlan = Partial<Omit<WeaponDefinition, "overrides">> & {
  readonly overrides?: Partial<Record<Figure, number | null>>;
};

const PLAIN = {
  name: "",
  accuracy: 0,
  penetration: 0,
  damage: 1,
  range: MAX_RANGE,
  armor: "counts",
  sand: "ignored",
  strikes: [],
  laser: false,
  traceless: false,
  rounds: 0,
  hardened: false,
  thrust: 6,
  endurance: 5,
  size: 1,
  price: null,
  roundPrice: null,
  notes: "",
} as const;

const LASER = { laser: true, sand: "counts" } as const;
const MISSILE = { sand: "salvoOnly" } as const;

const PLANS: Readonly<Record<StockKey, WeaponPlan & Pick<WeaponDefinition, "look" | "color">>> = {
  beamLaser: { ...LASER, look: "ray", color: "#ff3b30" },
  pulseLaser: { ...LASER, accuracy: -1, damage: 2, look: "pulses", color: "#38ff70" },
  xrayLaser: { ...LASER, penetration: 1, look: "helix", color: "#b060ff", overrides: { marginPen: 26 } },
  particleBeam: {
    penetration: 1,
    damage: 2,
    sand: "salvoOnly",
    look: "lightning",
    color: "#48b4ff",
    overrides: { salvoAccuracy: 1, salvoImpact: 1, marginAttack: -1 },
  },
  plasmaGun: {
    accuracy: -1,
    penetration: 1,
    damage: 2,
    look: "bolt",
    color: "#ff7a1e",
    overrides: { salvoAccuracy: -1, marginAttack: -2, marginDam: 26 },
  },
  fusionGun: {
    accuracy: -1,
    penetration: 1,
    damage: 3,
    look: "fireball",
    color: "#8fc8ff",
    overrides: { salvoAccuracy: -1, marginAttack: -2, marginPen: 26, marginDam: 27 },
  },
  mesonGun: {
    accuracy: -1,
    penetration: 2,
    damage: 2,
    armor: "gunneryOnly",
    traceless: true,
    look: "implosion",
    color: "#ff4fd8",
    overrides: { salvoAccuracy: -1, salvoImpact: 1, marginAttack: -2, marginDam: 24 },
  },
  standard: { ...MISSILE, look: "burst", color: "#ffa640" },
  large: {
    ...MISSILE,
    penetration: 1,
    hardened: true,
    thrust: 5,
    endurance: 7,
    look: "blast",
    color: "#ff8030",
    overrides: { salvoEnergy: 0, salvoImpact: 5, marginDam: 26 },
  },
  nuclear: {
    ...MISSILE,
    penetration: 2,
    damage: 2,
    look: "flash",
    color: "#ffe9a0",
    overrides: { salvoImpact: 8, marginDam: 29 },
  },
  antimatter: {
    ...MISSILE,
    penetration: 2,
    damage: 3,
    look: "nova",
    color: "#c080ff",
    overrides: { salvoImpact: 15, marginPen: 30, marginDam: 32 },
  },
};

function overridesOf({ overrides }: WeaponPlan): WeaponDefinition["overrides"] {
  return recordOf(FIGURES, (figure) => overrides?.[figure] ?? null);
}

export const STOCK_WEAPONS: Readonly<Record<StockKey, WeaponDefinition>> = recordOf(STOCK_KEYS, (key) => ({
  key,
  basedOn: key,
  ...PLAIN,
  ...PLANS[key],
  overrides: overridesOf(PLANS[key]),
}));

/** A weapon that fires just as the one that it is based on, but for what the plan changes. */
export function houseWeapon(plan: WeaponPlan & Pick<WeaponDefinition, "key" | "name" | "basedOn">): WeaponDefinition {
  return { ...STOCK_WEAPONS[plan.basedOn], ...plan, overrides: overridesOf(plan) };
}

/** The weapon on another base. What was as in the old base follows the new one, and what the GM has changed stays. */
export function rebased(weapon: WeaponDefinition, basedOn: StockKey): WeaponDefinition {
  const { key, name, overrides } = weapon;
  return houseWeapon({ ...departuresOf(weapon), key, name, overrides, basedOn });
}

/** The plain figures and traits in which a weapon differs from its base. */
export function departuresOf({ key: _key, name: _name, overrides: _overrides, ...own }: WeaponDefinition): WeaponPlan {
  const base = new Map<string, unknown>(Object.entries(STOCK_WEAPONS[own.basedOn]));
  return Object.fromEntries(Object.entries(own).filter(([field, value]) => !isSameJson(value, base.get(field))));
}
