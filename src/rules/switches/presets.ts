import { switchesWith, type Switches } from "./switches.ts";

/** What each preset changes from the defaults. */
const PRESETS = {
  skirmish: { dogfighting: true },
  hunt: { fireModel: "margin", hiddenMovement: true, dogfighting: true },
  fleetAction: { fireModel: "salvo", sailingOrders: true, computerPoints: true, dogfighting: true },
  plain: { plainRolls: true, dogfighting: true },
} as const satisfies Record<string, Partial<Switches>>;

export type Preset = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as Preset[];

export function switchesOf(preset: Preset, changes: Partial<Switches> = {}): Switches {
  return switchesWith({ ...PRESETS[preset], ...changes });
}
