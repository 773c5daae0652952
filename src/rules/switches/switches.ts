import type { HitTables } from "../fire/hit-tables.ts";
import type { FireModelId } from "../fire/models.ts";

export const INITIATIVE_VARIANTS = ["pilotRoll", "npcSizeTable", "sizeTable", "skippedSteps"] as const;

/** The parts of the game that are in force. Every combination works. */
export interface Switches {
  readonly fireModel: FireModelId;
  readonly initiative: (typeof INITIATIVE_VARIANTS)[number];
  /** Every roll aboard is 2D, skill and characteristic. It takes the place of readiness. */
  readonly plainRolls: boolean;
  readonly readiness: boolean;
  readonly mirrorDms: boolean;
  readonly computerPoints: boolean;
  readonly hiddenMovement: boolean;
  readonly sailingOrders: boolean;
  readonly stationJobs: boolean;
  /** Burns and shots from astern give DMs to hit. */
  readonly dogfighting: boolean;
  /** Damage waits for the GM. */
  readonly confirmDamage: boolean;
  readonly hitTables?: HitTables;
}

export const DEFAULT_SWITCHES: Switches = {
  fireModel: "gunnery",
  initiative: "pilotRoll",
  plainRolls: false,
  readiness: true,
  mirrorDms: false,
  computerPoints: false,
  hiddenMovement: false,
  sailingOrders: false,
  stationJobs: true,
  dogfighting: false,
  confirmDamage: false,
};

/** The defaults with these changes. Plain rolls turn readiness off here, so that no rule has to ask about both. */
export function switchesWith(changes: Partial<Switches> = {}): Switches {
  const switches = { ...DEFAULT_SWITCHES, ...changes };
  return switches.plainRolls ? { ...switches, readiness: false } : switches;
}

type Flag = { [Key in keyof Switches]-?: Switches[Key] extends boolean ? Key : never }[keyof Switches];
export const SWITCH_FLAGS = Object.entries(DEFAULT_SWITCHES).flatMap(([key, value]) =>
  typeof value === "boolean" ? [key as Flag] : [],
);
