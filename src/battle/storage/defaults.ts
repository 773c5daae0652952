// What a battle that an earlier release stored is taken to hold in the fields that it lacks.
// Each table names the fields that have always been stored, and the compiler asks for a default for every other.
// So a new field gets a default: it is never added to those names.
import type { Blow } from "../../rules/fire/model.ts";
import { ORIGIN, type Cell } from "../../rules/flight/cell.ts";
import { mapValues } from "../../rules/numbers.ts";
import type { GivenOrder } from "../../rules/orders/given.ts";
import type { Harm } from "../../rules/ship/harm.ts";
import type { Switches } from "../../rules/switches/switches.ts";
import type { Adjustments } from "../fire/plan.ts";
import { OPTIONAL_RULES } from "../optional-rules.ts";
import type { Decision, Impact } from "../state/decision.ts";
import type { Added, Defaults } from "../state/defaults.ts";
import type { BattleEvent } from "../state/event.ts";
import type { Fight, Stand } from "../state/fight.ts";
import { AUTOPILOT_OFF, defaultStanding, NEW_TURN, NO_MORALE, NO_ORDERS } from "../state/initial.ts";
import type { Salvo } from "../state/salvo.ts";
import type {
  BattleMap,
  Effect,
  Goal,
  PlacedCondition,
  Planet,
  PointOrders,
  Side,
  StoredBattle,
  Verdict,
  Vessel,
} from "../state/state.ts";

/** Not those of a new battle: a saved one keeps its rules, so each switch is set as if its rule did not exist. */
const SWITCHES: Defaults<Switches> = {
  fireModel: "gunnery",
  initiative: "pilotRoll",
  plainRolls: false,
  readiness: false,
  mirrorDms: false,
  computerPoints: false,
  hiddenMovement: false,
  sailingOrders: false,
  stationJobs: false,
  dogfighting: false,
  confirmDamage: false,
};

const MAP: Defaults<BattleMap> = { grid: "square", planets: [], sun: null };
const PLANET: Defaults<Planet, "id" | "name" | "cell" | "gravity"> = { atmosphere: true, large: false };
const SIDE: Defaults<Side, "id" | "name" | "team"> = {};
const POINTS: Defaults<PointOrders> = { now: null, next: null };

/** Its `standing` is not here, since that depends on whose ship it is. */
const VESSEL: Defaults<Vessel, "id" | "side" | "cell" | "loaded" | "standing"> = {
  status: "active",
  takenBy: null,
  heldOut: false,
  protected: false,
  surprised: false,
  arrives: null,
  jumpsAt: null,
  vector: ORIGIN,
  facing: 0,
  rolled: false,
  trail: [],
  target: null,
  points: POINTS,
  orders: NO_ORDERS,
  autopilot: AUTOPILOT_OFF,
  morale: NO_MORALE,
  carrier: null,
  silent: false,
  veiled: [],
  paralysed: false,
  effects: [],
  passed: [],
  thisTurn: NEW_TURN,
  serial: 0,
};

const SALVO: Defaults<Salvo, "id" | "ship" | "side" | "mount" | "count" | "target" | "cell" | "vector" | "flown"> = {
  mounts: 1,
  missile: "standard",
  houseMissile: null,
  trail: [],
  manual: false,
  steered: null,
  adjustments: {},
};

const BATTLE: Defaults<StoredBattle, "format" | "sides" | "vessels" | "turn" | "phase" | "order" | "queue"> = {
  switches: SWITCHES,
  map: MAP,
  salvos: [],
  conditions: [],
  hunt: null,
  pending: [],
  held: [],
  lastAction: 0,
  declined: null,
  ended: null,
  loose: false,
  tutorial: null,
};

type FirstReleaseFields = "id" | "kind" | "ship" | "stations" | "options" | "values";

// These records have no table. A new field in one must be optional, or else the record must be given a table.
void ({} satisfies Record<
  | Added<Adjustments, never>
  | Added<BattleEvent, "code" | "values" | "turn" | "audience">
  | Added<Blow, "kind" | "size" | "facing" | "aimed">
  | Added<Cell, "x" | "y">
  | Added<
      Exclude<Decision, Fight>,
      FirstReleaseFields | "impact" | "harm" | "at" | "boarder" | "boarded" | "salvo" | "rivals" | "verdict" | "by"
    >
  | Added<Extract<Decision, Fight>, FirstReleaseFields | "boarder" | "boarded" | "boarders" | "defenders" | "who">
  | Added<Stand, "hands" | "fallen" | "won" | "down" | "rallied" | "toAct" | "edge">
  | Added<Effect, "source" | "applies" | "value" | "on" | "until">
  | Added<GivenOrder, "order">
  | Added<Goal, "reach" | "within" | "lastUntil" | "protect" | "take">
  | Added<Harm, "system" | "mount">
  | Added<Impact, "firer" | "target" | "blows">
  | Added<NonNullable<PointOrders["next"]>, "turn" | "allocation">
  | Added<PlacedCondition, "id" | "name" | "dms" | "on" | "until">
  | Added<Verdict, "winner">,
  never
>);

function vesselWithDefaults(stored: Vessel): Vessel {
  const vessel = { ...VESSEL, ...stored };
  return {
    ...vessel,
    standing: { ...defaultStanding(vessel.protected), ...vessel.standing },
    points: { ...POINTS, ...vessel.points },
    orders: { ...NO_ORDERS, ...vessel.orders },
    autopilot: { ...AUTOPILOT_OFF, ...vessel.autopilot },
    morale: { ...NO_MORALE, ...vessel.morale },
    thisTurn: { ...NEW_TURN, ...vessel.thisTurn },
  };
}

/** The first release had no quick boarding. Its question gains the choice, and keeps its default. */
function decisionWithDefaults(stored: Decision): Decision {
  if (stored.kind !== "boarding" || stored.options.includes("settle")) return stored;
  return { ...stored, options: stored.options.toSpliced(1, 0, "settle") };
}

/** Every battle that comes out of storage passes through here. What it holds already is kept as it is. */
export function battleWithDefaults(stored: StoredBattle): StoredBattle {
  const battle = { ...BATTLE, ...stored };
  const map = { ...MAP, ...battle.map };
  const filled = {
    ...battle,
    switches: { ...SWITCHES, ...battle.switches },
    map: { ...map, planets: map.planets.map((planet) => ({ ...PLANET, ...planet })) },
    sides: battle.sides.map((side) => ({ ...SIDE, ...side })),
    vessels: mapValues(battle.vessels, vesselWithDefaults),
    pending: battle.pending.map(decisionWithDefaults),
    salvos: battle.salvos.map((salvo) => ({ ...SALVO, ...salvo })),
  };
  return OPTIONAL_RULES.reduce<StoredBattle>((now, rule) => ({ ...now, ...rule.withDefaults?.(now) }), filled);
}
