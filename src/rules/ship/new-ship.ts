import { recordOf } from "../numbers.ts";
import { STANDARD_PROGRAMS } from "../programs/catalog.ts";
import { SHIP_SYSTEMS, UNDAMAGED } from "./damage.ts";
import { fullLoad, WEAPONS, type Mount, type MountArc, type Weapon } from "./mount.ts";
import { OVERRIDES, type Wear, type Design, type Ship } from "./ship.ts";

/** A small armed ship that flies and fires as it is. */
export const DEFAULT_DESIGN: Design = {
  tons: 200,
  configuration: "wedge",
  builder: { name: "", prefers: [], dislikes: [] },
  material: "crystaliron",
  streamlining: "supersonic",
  armor: "EE",
  screens: { fore: 0, starboard: 0, aft: 0, port: 0 },
  maneuverDrive: "B",
  jumpDrive: "A",
  powerPlant: "B",
  computer: { model: 2, bis: false },
  sensorClass: 1,
  bridge: "bridge",
  stationQuality: { hud: "standard", cramped: false },
  capacity: { fuel: 40, cargo: 60, missiles: 0, sand: 0 },
  crewSkill: 2,
  namedCrewOnly: false,
  complement: { crew: null, marines: null },
  unmanned: [],
  alertness: "normal",
  crewQuality: "experienced",
  training: [],
  overrides: recordOf(OVERRIDES, () => null),
};

/** Undamaged, fueled and armed, with an empty hold. */
export function noWear({ capacity }: Design): Wear {
  return {
    damage: recordOf(SHIP_SYSTEMS, () => UNDAMAGED),
    stores: { ...capacity, cargo: 0 },
    readiness: {},
    readinessRolled: false,
    pointsPlan: [],
    crippled: false,
    losses: { crew: 0, marines: 0 },
  };
}

export type MountPlan = Partial<Omit<Mount, "weapons">> & { readonly weapons?: Partial<Record<Weapon, number>> };

export function usualArc(kind: string): MountArc {
  return kind === "fixed" || kind === "spinal" ? "forward" : "all";
}

export function newMount(id: string, plan: MountPlan = {}): Mount {
  const fitted = plan.weapons ?? { beamLaser: 1 };
  const weapons = recordOf(WEAPONS, (weapon) => fitted[weapon] ?? 0);
  const kind = plan.kind ?? "turret";
  return {
    id,
    name: id,
    kind,
    arc: usualArc(kind),
    houseWeapons: [],
    missile: "standard",
    houseMissile: null,
    ready: fullLoad(weapons),
    computerPoints: 0,
    unmanned: false,
    folded: false,
    burntOut: 0,
    damage: UNDAMAGED,
    ...plan,
    weapons,
  };
}

export type ShipPlan = Partial<Omit<Ship, "overrides">> & { readonly overrides?: Partial<Design["overrides"]> };

export function newShip(name: string, plan: ShipPlan = {}): Ship {
  const design = { ...DEFAULT_DESIGN, ...plan, overrides: { ...DEFAULT_DESIGN.overrides, ...plan.overrides } };
  return {
    name,
    mounts: [newMount("turret")],
    components: [],
    programs: STANDARD_PROGRAMS.map((kind) => ({ kind, load: "auto" })),
    crew: {},
    ...noWear(design),
    ...design,
  };
}
