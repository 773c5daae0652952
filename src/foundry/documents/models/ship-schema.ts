import { BOUNDS, overrideBound, priceBound } from "../../../rules/bounds.ts";
import { DRILLS } from "../../../rules/orders/training.ts";
import { DEFAULT_PRICES, PRICE_NAMES } from "../../../rules/port/quote.ts";
import { BRIDGE_STATIONS } from "../../../rules/ship/crew.ts";
import { SHIP_SYSTEMS } from "../../../rules/ship/damage.ts";
import { DRIVE_LETTERS } from "../../../rules/ship/drives.ts";
import { CONFIGURATIONS, HULL_MATERIALS, STREAMLINING } from "../../../rules/ship/hull.ts";
import { DEFAULT_DESIGN as BUILT, noWear } from "../../../rules/ship/new-ship.ts";
import { ARMOR_CLASSES, FACINGS } from "../../../rules/ship/protection.ts";
import { ALERTNESS, BRIDGES, CREW_QUALITIES, HUDS, OVERRIDES, type Stores } from "../../../rules/ship/ship.ts";
import { CONTACT_KINDS } from "../../../voyage/state/contact.ts";
import { CHARGES, PASSAGES, UPKEEP } from "../../../voyage/state/ledger.ts";
import * as field from "./fields.ts";
import { bounded, choice, flag, group, groupOf, text, type SchemaField } from "./fields.ts";
import { prizeField } from "./prize-schema.ts";
import type { ShipSource } from "./sources.ts";

function stores({ fuel, cargo, missiles, sand }: Stores): SchemaField {
  return group({
    fuel: bounded(fuel, BOUNDS.tons),
    cargo: bounded(cargo, BOUNDS.tons),
    missiles: bounded(missiles, BOUNDS.count),
    sand: bounded(sand, BOUNDS.count),
  });
}

function bookings(): SchemaField {
  const [count, fare] = [bounded(0, BOUNDS.count), bounded(0, BOUNDS.credits)];
  return field.listOf(group({ from: text(), to: text(), passage: choice(PASSAGES, "middle"), count, fare }));
}

function portCalls(): SchemaField {
  const tallies = (): SchemaField => field.listOf(group({ offer: text(), amount: bounded(0, BOUNDS.price) }));
  const [week, haggled] = [bounded(0, BOUNDS.week), field.boundedOrNull(BOUNDS.rollTotal)];
  return field.listOf(group({ at: text(), week, taken: tallies(), haggled, prices: tallies() }));
}

/** The type makes the compiler ask for a line here whenever the rules give a ship a new field. */
export function shipSchema(): Record<keyof ShipSource, SchemaField> {
  const drives = ["", ...DRIVE_LETTERS];
  const shapes = (): SchemaField => field.listOf(choice(CONFIGURATIONS, BUILT.configuration));
  return {
    ...field.stored(),
    tons: bounded(BUILT.tons, BOUNDS.hullTons),
    configuration: choice(CONFIGURATIONS, BUILT.configuration),
    builder: group({ name: text(), prefers: shapes(), dislikes: shapes() }),
    material: choice(HULL_MATERIALS, BUILT.material),
    streamlining: choice(STREAMLINING, BUILT.streamlining),
    armor: choice(ARMOR_CLASSES, BUILT.armor),
    screens: groupOf(FACINGS, (facing) => bounded(BUILT.screens[facing], BOUNDS.screen)),
    maneuverDrive: choice(drives, BUILT.maneuverDrive),
    jumpDrive: choice(drives, BUILT.jumpDrive),
    powerPlant: choice(drives, BUILT.powerPlant),
    computer: group({ model: bounded(BUILT.computer.model, BOUNDS.computerModel), bis: flag() }),
    sensorClass: bounded(BUILT.sensorClass, BOUNDS.sensorClass),
    bridge: choice(BRIDGES, BUILT.bridge),
    stationQuality: group({ hud: choice(HUDS, BUILT.stationQuality.hud), cramped: flag() }),
    capacity: stores(BUILT.capacity),
    crewSkill: bounded(BUILT.crewSkill, BOUNDS.skill),
    namedCrewOnly: flag(),
    complement: group({ crew: field.boundedOrNull(BOUNDS.count), marines: field.boundedOrNull(BOUNDS.count) }),
    unmanned: field.listOf(choice(BRIDGE_STATIONS, "medic")),
    alertness: choice(ALERTNESS, BUILT.alertness),
    crewQuality: choice(CREW_QUALITIES, BUILT.crewQuality),
    training: field.listOf(choice(DRILLS, "evasiveAction")),
    overrides: groupOf(OVERRIDES, (name) => field.boundedOrNull(overrideBound(name))),
    damage: groupOf(SHIP_SYSTEMS, field.damage),
    stores: stores(noWear(BUILT).stores),
    readiness: field.table(),
    readinessRolled: flag(),
    pointsPlan: field.listOf(group({ task: text(), points: bounded(0, BOUNDS.plannedPoints) })),
    crippled: flag(),
    losses: group({ crew: bounded(0, BOUNDS.count), marines: bounded(0, BOUNDS.count) }),
    stations: groupOf(BRIDGE_STATIONS, text),
    ledger: group({
      account: bounded(0, BOUNDS.credits),
      passengers: groupOf(PASSAGES, () => bounded(0, BOUNDS.count)),
      manifest: text(),
      nextBill: field.boundedOrNull(BOUNDS.time),
      mortgage: group({ payment: bounded(0, BOUNDS.charge), months: bounded(0, BOUNDS.count) }),
      upkeep: groupOf(UPKEEP, () => field.boundedOrNull(BOUNDS.charge)),
      wages: field.listOf(group({ payee: text(), credits: bounded(0, BOUNDS.charge) })),
      arrears: field.listOf(
        group({ kind: choice(CHARGES, "mortgage"), payee: text(), name: text(), credits: bounded(0, BOUNDS.charge) }),
      ),
      prices: groupOf(PRICE_NAMES, (name) => bounded(DEFAULT_PRICES[name], priceBound(name))),
    }),
    voyage: group({
      at: text(),
      bookings: bookings(),
      calls: portCalls(),
      prize: prizeField(),
      route: field.listOf(text()),
      clock: field.boundedOrNull(BOUNDS.time),
      daysHere: bounded(0, BOUNDS.stay),
      daysBerthed: bounded(0, BOUNDS.stay),
      unrefined: flag(),
      jumpedOut: flag(),
      contact: group({
        kind: choice(["", ...CONTACT_KINDS], ""),
        number: bounded(0, BOUNDS.count),
        isSkimming: flag(),
      }),
      contactsSeen: bounded(0, BOUNDS.count),
    }),
    particulars: group({
      techLevel: field.boundedOrNull(BOUNDS.count),
      source: text(),
      price: field.boundedOrNull(BOUNDS.credits),
      staterooms: bounded(0, BOUNDS.count),
      lowBerths: bounded(0, BOUNDS.count),
    }),
    craft: field.listOf(group({ name: text(), quantity: bounded(1, BOUNDS.count), uuid: text() })),
    gmNotes: text(),
  };
}
