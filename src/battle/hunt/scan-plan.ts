// What a scan would cover. All of it takes a view as well as a battle.
import { conditionTotal } from "../../rules/condition.ts";
import { sensorRange } from "../../rules/fire/range.ts";
import { cellsWithin, distance, plus, sameCell, type Cell } from "../../rules/flight/cell.ts";
import { inShadow, type SightBlock } from "../../rules/flight/sight.ts";
import { modifier, totalOf, type Modifier } from "../../rules/modifier.ts";
import {
  areaDm,
  MAX_STARE_DM,
  sensorDm,
  sightingOf,
  signature,
  type Sensor,
  type Sighting,
} from "../../rules/sensors/signal.ts";
import { unmannedRefusal } from "../../rules/ship/manning.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { sizeOf } from "../../rules/ship/size.ts";
import { refusal, type Refusal, type Result } from "../../rules/words.ts";
import { areasAt, conditionsOn } from "../conditions/in-force.ts";
import { activeSensorRefusal } from "../orders/in-force.ts";
import { checkModifiers } from "../ship/checks.ts";
import { sightBlock, skyOf } from "../space/sky.ts";
import { silenceRefusal } from "../state/questions.ts";
import { isActive, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import type { ScanArea } from "./hunt.ts";
import { intelOf, runningHunt } from "./knowledge.ts";

export interface ScanPlan extends ScanArea {
  readonly ship: ShipId;
  readonly modifiers: readonly Modifier[];
  readonly strength: number;
  readonly repeats: number;
}

/** Of a ship of 100 to 300 tons. */
const TYPICAL_SIZE = 8;

export type Blindness = SightBlock | "reach";

export function scansLeft(battle: Battle, id: ShipId): number {
  return runningHunt(battle)?.scansLeft[vesselOf(battle, id).side] ?? 0;
}

/** Why a ship cannot use that sensor at all. */
export function sensorRefusal(battle: Battle, id: ShipId, sensor: Sensor): Refusal | null {
  const ship = sheetOf(battle, id);
  if (!runningHunt(battle)) return refusal("noHunt");
  if (!isActive(battle, id)) return refusal("outOfFight", { ship: ship.name });
  if (ratingsOf(ship).sensorClass === 0) return refusal("sensorsOut");
  const unmanned = unmannedRefusal(ship, "sensors");
  if (unmanned) return unmanned;
  return sensor === "radar" ? (silenceRefusal(battle, id) ?? activeSensorRefusal(battle, id)) : null;
}

export function blindnessAt(battle: Battle, id: ShipId, cell: Cell): Blindness | null {
  const reach = sensorRange(ratingsOf(sheetOf(battle, id)).sensorClass);
  return distance(battle.map.grid, vesselOf(battle, id).cell, cell) > reach ? "reach" : sightBlock(battle, id, cell);
}

/** Every cell of the area, with what keeps the ship from seeing it. */
export function cellsOf(battle: Battle, id: ShipId, area: ScanArea): { cell: Cell; blind: Blindness | null }[] {
  return cellsWithin(battle.map.grid, area.radius).map((offset) => {
    const cell = plus(area.center, offset);
    return { cell, blind: blindnessAt(battle, id, cell) };
  });
}

/** How often in a row this scan has been made from this cell, up to this turn or the last. Each repeat adds a DM. */
function repeatsOf(battle: Battle, id: ShipId, { center, radius, sensor }: ScanArea): number {
  const { side, cell } = vesselOf(battle, id);
  const earlier = intelOf(battle, side).scans.findLast(
    (scan) =>
      scan.ship === id &&
      scan.turn >= battle.turn - 1 &&
      scan.sensor === sensor &&
      scan.radius === radius &&
      sameCell(scan.center, center) &&
      sameCell(scan.from, cell),
  );
  return earlier ? earlier.repeats + 1 : 0;
}

/** The scan's strength, or why it cannot be made. It does not ask whose go it is. */
export function planScan(battle: Battle, id: ShipId, area: ScanArea): Result<ScanPlan> {
  const { center, radius, sensor } = area;
  const refused = sensorRefusal(battle, id, sensor);
  if (refused) return refused;
  const { sensorClass } = ratingsOf(sheetOf(battle, id));
  const reach = sensorRange(sensorClass);
  if (distance(battle.map.grid, vesselOf(battle, id).cell, center) - radius > reach)
    return refusal("beyondSensors", { reach });
  const repeats = repeatsOf(battle, id, area);
  const modifiers = [
    ...modifier("sensorClass", "scan", sensorDm(sensorClass), { sensorClass }),
    ...modifier("scanArea", "scan", areaDm(radius), { radius }),
    ...modifier("stare", "scan", Math.min(MAX_STARE_DM, repeats)),
    ...checkModifiers(battle, id, "sensors", "scan"),
  ];
  return { ship: id, center, radius, sensor, modifiers, strength: totalOf(modifiers, "scan"), repeats };
}

/** How a ship looks to a sensor as it lies now. */
export function signatureOf(battle: Battle, id: ShipId, sensor: Sensor): number {
  const { cell, silent, thisTurn } = vesselOf(battle, id);
  const emitter = {
    size: sizeOf(sheetOf(battle, id)),
    thrusting: thisTurn.thrusted,
    silent,
    shadowed: inShadow(skyOf(battle.map), cell),
  };
  return (
    signature(sensor, emitter, battle.hunt?.sunFactor ?? 0) + conditionTotal(conditionsOn(battle, id), "signature")
  );
}

/** What a scan would make of a small ship in the middle of its area. */
export function typicalFind(battle: Battle, { sensor, strength, center }: ScanPlan, thrusting: boolean): Sighting {
  const emitter = { size: TYPICAL_SIZE, thrusting, silent: false, shadowed: inShadow(skyOf(battle.map), center) };
  const around = [...battle.conditions.filter(({ on }) => on.kind === "battle"), ...areasAt(battle, center)];
  return sightingOf(
    sensor,
    strength + conditionTotal(around, "signature") + signature(sensor, emitter, battle.hunt?.sunFactor ?? 0),
  );
}
