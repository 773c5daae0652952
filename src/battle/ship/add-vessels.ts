import { ORIGIN } from "../../rules/flight/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { MoraleLevel } from "../../rules/morale.ts";
import { loadedPrograms } from "../../rules/programs/computer.ts";
import type { Alertness, Ship } from "../../rules/ship/ship.ts";
import type { Draft } from "../state/draft.ts";
import { AUTOPILOT_OFF, defaultStanding, NEW_TURN, NO_MORALE, NO_ORDERS } from "../state/initial.ts";
import { refuse } from "../state/refused.ts";
import type { Battle, ShipId, Standing, Vessel } from "../state/state.ts";
import { firstPointOrders } from "./points.ts";

type Given =
  "status" | "protected" | "surprised" | "arrives" | "cell" | "vector" | "facing" | "target" | "effects" | "autopilot";

export interface ShipSetup extends Pick<Vessel, "id" | "side">, Partial<Pick<Vessel, Given>> {
  readonly sheet: Ship;
  readonly standing?: Partial<Standing>;
  /** Left out, it never breaks. */
  readonly morale?: MoraleLevel;
  /** The ship that it starts aboard. */
  readonly carrier?: ShipId;
  /** In place of the sheet's. A surprised ship is lax unless this says otherwise. */
  readonly alertness?: Alertness;
  /** In a hunt, what the other teams know of it at the start. */
  readonly known?: FirstSighting;
}

function newVessel(battle: Battle, { sheet, standing, alertness, known, morale = "off", ...given }: ShipSetup): Vessel {
  return {
    status: "active",
    protected: false,
    surprised: false,
    arrives: null,
    takenBy: null,
    heldOut: false,
    jumpsAt: null,
    cell: ORIGIN,
    vector: ORIGIN,
    facing: 0,
    rolled: false,
    trail: [],
    target: null,
    effects: [],
    autopilot: AUTOPILOT_OFF,
    carrier: null,
    ...given,
    ...(given.carrier !== undefined && { status: "reserve", arrives: null }),
    morale: morale === "off" ? NO_MORALE : { ...NO_MORALE, level: morale },
    standing: { ...defaultStanding(given.protected ?? false), ...standing },
    loaded: loadedPrograms(sheet, battle.switches),
    points: firstPointOrders(sheet),
    orders: NO_ORDERS,
    silent: false,
    veiled: [],
    paralysed: false,
    passed: [],
    thisTurn: NEW_TURN,
    serial: 0,
  };
}

/** Puts ships into the battle, last in the order. */
export function addVessels(draft: Draft, ships: readonly ShipSetup[]): void {
  const { battle } = draft;
  if (battle.order.length + ships.length > LIMITS.shipsPerBattle)
    refuse("tooManyShips", { most: LIMITS.shipsPerBattle });
  const vessels = { ...battle.vessels };
  const sheets = { ...battle.sheets };
  for (const ship of ships) {
    const { id, side, sheet } = ship;
    if (!id || id in vessels) refuse("shipTwice", { ship: sheet.name });
    if (!battle.sides.some((each) => each.id === side)) refuse("noSuchSide");
    if (sheet.mounts.length > LIMITS.mountsPerShip)
      refuse("tooManyMounts", { ship: sheet.name, most: LIMITS.mountsPerShip });
    vessels[id] = newVessel(battle, ship);
    sheets[id] = sheet;
  }
  for (const { sheet, side, carrier: id } of ships) {
    const carrier = id === undefined ? null : vessels[id];
    if (carrier !== null && (carrier?.side !== side || carrier.carrier !== null))
      refuse("badCarrier", { ship: sheet.name });
  }
  draft.set({ vessels, sheets, order: [...battle.order, ...ships.map(({ id }) => id)] });
}

/** What the other teams know of a ship as the hunt begins. */
export const FIRST_SIGHTINGS = ["detected", "spotted"] as const;
export type FirstSighting = (typeof FIRST_SIGHTINGS)[number];
