// How a battle stands, for those who come back to it and for its report.
import { isBuiltArmed } from "../../rules/ship/arms.ts";
import { openHits, SHIP_SYSTEMS } from "../../rules/ship/damage.ts";
import { damageOf, type Part } from "../../rules/ship/harm.ts";
import { builtThrust, ratingsOf, type Wreck } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Value } from "../../rules/words.ts";
import { partName } from "../damage/harm-report.ts";
import type { BattleEvent } from "../state/event.ts";
import { findVessel, isAboardCarrier, isBeaten, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

/** Shown as `VB.fate.<fate>`. */
export type Fate =
  Wreck | "reserve" | "aboard" | "fleeing" | "surrendered" | "gone" | "disarmed" | "adrift" | "damaged" | "unharmed";

export interface ShipRecap {
  readonly id: ShipId;
  readonly name: string;
  readonly fate: Fate;
  readonly damaged: readonly Value[];
}

export interface Recap {
  readonly ships: readonly ShipRecap[];
  /** What changed the battle, oldest first. */
  readonly highlights: readonly BattleEvent[];
}

export const TURNING_POINTS: ReadonlySet<string> = new Set([
  "joined",
  "brokeOff",
  "surrendered",
  "jumpCharging",
  "jumped",
  "docked",
  "taken",
  "boarding.repelled",
  "spared",
  "moraleBroke",
  "provoked",
  "sideChanged",
  "goalMet",
]);

export function damagedParts(ship: Ship): Value[] {
  const parts: Part[] = [
    ...SHIP_SYSTEMS.map((system) => ({ system })),
    ...ship.mounts.map(({ id }): Part => ({ system: "mount", mount: id })),
  ];
  return parts
    .filter((part) => openHits(damageOf(ship, part)) > 0 || damageOf(ship, part).level !== "none")
    .map((part) => partName(ship, part));
}

export function fateOf(battle: Battle, id: ShipId): Fate {
  const ship = sheetOf(battle, id);
  const vessel = vesselOf(battle, id);
  const { status, carrier, morale } = vessel;
  const { wreck } = ratingsOf(ship);
  if (wreck === "destroyed") return wreck;
  if (carrier !== null && isAboardCarrier(vessel)) {
    const shared = findVessel(battle, carrier) && fateOf(battle, carrier);
    return shared === "destroyed" || shared === "surrendered" || shared === "gone" ? shared : "aboard";
  }
  if (status !== "active") return status;
  if (wreck) return wreck;
  if (morale.broken) return "fleeing";
  if (isBeaten(battle, id) && (isBuiltArmed(ship) || builtThrust(ship) > 0))
    return isBuiltArmed(ship) ? "disarmed" : "adrift";
  return damagedParts(ship).length > 0 ? "damaged" : "unharmed";
}

function isHighlight({ code, results = [] }: BattleEvent): boolean {
  return TURNING_POINTS.has(code) || results.some((line) => line.code.startsWith("harm.") || line.code === "patched");
}

/** Takes a view and that viewer's log, so it tells nothing that they do not know. */
export function recapOf(battle: Battle, log: readonly BattleEvent[]): Recap {
  const ships = battle.order.map((id) => {
    const ship = sheetOf(battle, id);
    return { id, name: ship.name, fate: fateOf(battle, id), damaged: damagedParts(ship) };
  });
  return { ships, highlights: log.filter(isHighlight) };
}
