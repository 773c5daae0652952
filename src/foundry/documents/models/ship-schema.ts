import { LIMITS, overrideRange } from "../../../rules/limits.ts";
import { DRILLS } from "../../../rules/orders/training.ts";
import { DEFAULT_PRICES, PRICE_NAMES } from "../../../rules/port/quote.ts";
import { MAX_COMPUTER_MODEL } from "../../../rules/programs/computer.ts";
import { BRIDGE_STATIONS } from "../../../rules/ship/crew.ts";
import { SHIP_SYSTEMS } from "../../../rules/ship/damage.ts";
import { DRIVE_LETTERS } from "../../../rules/ship/drives.ts";
import { CONFIGURATIONS, HULL_MATERIALS, STREAMLINING } from "../../../rules/ship/hull.ts";
import { DEFAULT_DESIGN as BUILT, freshCondition } from "../../../rules/ship/new-ship.ts";
import { ARMOR_CLASSES, FACINGS, MAX_SCREEN } from "../../../rules/ship/protection.ts";
import { ALERTNESS, BRIDGES, CREW_QUALITIES, HUDS, OVERRIDES, type Stores } from "../../../rules/ship/ship.ts";
import * as field from "./fields.ts";
import {
  amount,
  choice,
  flag,
  group,
  groupOf,
  MAX_COUNT,
  MAX_CREDITS,
  text,
  whole,
  type SchemaField,
} from "./fields.ts";
import { PASSAGES, type ShipSource } from "./sources.ts";

function stores({ fuel, cargo, missiles, sand }: Stores): SchemaField {
  return group({
    fuel: amount(fuel, 0, LIMITS.tons),
    cargo: amount(cargo, 0, LIMITS.tons),
    missiles: whole(missiles, 0, MAX_COUNT),
    sand: whole(sand, 0, MAX_COUNT),
  });
}

/** The type makes the compiler ask for a line here whenever the rules give a ship a new field. */
export function shipSchema(): Record<keyof ShipSource, SchemaField> {
  const drives = ["", ...DRIVE_LETTERS];
  const shapes = (): SchemaField => field.listOf(choice(CONFIGURATIONS, BUILT.configuration));
  return {
    ...field.stored(),
    tons: amount(BUILT.tons, 1, LIMITS.tons),
    configuration: choice(CONFIGURATIONS, BUILT.configuration),
    builder: group({ name: text(), prefers: shapes(), dislikes: shapes() }),
    material: choice(HULL_MATERIALS, BUILT.material),
    streamlining: choice(STREAMLINING, BUILT.streamlining),
    armor: choice(ARMOR_CLASSES, BUILT.armor),
    screens: groupOf(FACINGS, (facing) => whole(BUILT.screens[facing], 0, MAX_SCREEN)),
    maneuverDrive: choice(drives, BUILT.maneuverDrive),
    jumpDrive: choice(drives, BUILT.jumpDrive),
    powerPlant: choice(drives, BUILT.powerPlant),
    computer: group({ model: whole(BUILT.computer.model, 0, MAX_COMPUTER_MODEL), bis: flag() }),
    sensorClass: whole(BUILT.sensorClass, 1, 4),
    bridge: choice(BRIDGES, BUILT.bridge),
    stationQuality: group({ hud: choice(HUDS, BUILT.stationQuality.hud), cramped: flag() }),
    capacity: stores(BUILT.capacity),
    crewSkill: whole(BUILT.crewSkill, 0, LIMITS.skill),
    alertness: choice(ALERTNESS, BUILT.alertness),
    crewQuality: choice(CREW_QUALITIES, BUILT.crewQuality),
    training: field.listOf(choice(DRILLS, "evasiveAction")),
    overrides: groupOf(OVERRIDES, (name) => field.optionalAmount(...overrideRange(name))),
    damage: groupOf(SHIP_SYSTEMS, field.damage),
    stores: stores(freshCondition(BUILT).stores),
    readiness: field.table(),
    readinessRolled: flag(),
    pointsPlan: field.listOf(group({ task: text(), points: whole(0, 0, LIMITS.tons) })),
    crippled: flag(),
    stations: groupOf(BRIDGE_STATIONS, text),
    ledger: group({
      account: whole(0, -MAX_CREDITS, MAX_CREDITS),
      passengers: groupOf(PASSAGES, () => whole(0, 0, MAX_COUNT)),
      manifest: text(),
      prices: groupOf(PRICE_NAMES, (name) =>
        name.endsWith("Days") ? amount(DEFAULT_PRICES[name], 0, 1000) : whole(DEFAULT_PRICES[name], 0, 1e9),
      ),
    }),
    gmNotes: text(),
  };
}
