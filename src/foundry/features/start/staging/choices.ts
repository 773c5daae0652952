// What the GM has chosen in the start window. Whatever is left out follows the tokens and the window's defaults.
import * as v from "valibot";
import { placingsSchema } from "../../../../battle/conditions/placing.ts";
import { OPENINGS } from "../../../../battle/opening/opening.ts";
import { STANCES } from "../../../../battle/ship/autopilot.ts";
import { goalSchema } from "../../../../battle/sides/goals.ts";
import { CELL, ID, wholeNumber } from "../../../../battle/state/command.ts";
import { SYSTEM_ID } from "../../../../exchange/system-id.ts";
import { LIMITS } from "../../../../rules/limits.ts";
import { MORALE_LEVELS } from "../../../../rules/morale.ts";
import { PRESET_IDS } from "../../../../rules/switches/presets.ts";
import { SwitchChanges } from "../../../../rules/switches/schema.ts";
import { trackSetup } from "../remembered.ts";

export const ARRIVAL_TURNS = { least: 2, most: 1000, whole: true } as const;

const flag = v.exactOptional(v.boolean());
const text = v.exactOptional(v.string());

const ShipChoices = v.object({
  side: text,
  /** Only for a ship with no token. A token is in reserve while it is hidden. */
  reserve: flag,
  /** 0 leaves it to the GM. */
  arrives: v.exactOptional(wholeNumber(0, ARRIVAL_TURNS.most)),
  autopilot: flag,
  stance: v.exactOptional(v.picklist(STANCES)),
  morale: v.exactOptional(v.picklist(MORALE_LEVELS)),
  course: v.exactOptional(v.nullable(v.union([v.picklist(OPENINGS), CELL]))),
  takesCraft: flag,
});
export type ShipChoices = v.InferOutput<typeof ShipChoices>;

const SideChoices = v.object({
  name: text,
  team: text,
  surprised: flag,
  opening: v.exactOptional(v.picklist([...OPENINGS, "given"])),
  bystander: flag,
  goal: v.exactOptional(v.nullable(goalSchema(ID))),
});
export type SideChoices = v.InferOutput<typeof SideChoices>;

/** These carry over to a new scene. */
const RuleChoices = v.object({
  preset: v.exactOptional(v.picklist(PRESET_IDS)),
  switches: v.exactOptional(SwitchChanges),
  npcAutopilot: flag,
  npcMorale: flag,
});
export type RuleChoices = v.InferOutput<typeof RuleChoices>;

const Choices = v.object({
  rules: v.optional(RuleChoices, {}),
  battle: v.optional(
    v.object({
      name: text,
      noMap: flag,
      range: v.exactOptional(v.nullable(wholeNumber(0, LIMITS.coordinate))),
      conditions: v.exactOptional(placingsSchema(ID)),
    }),
    {},
  ),
  sides: v.optional(v.record(ID, SideChoices), {}),
  ships: v.optional(v.record(ID, ShipChoices), {}),
});
export type Choices = v.InferOutput<typeof Choices>;

/** It holds JSON, since Foundry's updates merge objects and could not take a choice back. */
export const SETUP_FLAG = `flags.${SYSTEM_ID}.setup`;

/** As JSON, if the GM has chosen anything for that scene, or for the battle with none. */
export function storedSetup(scene: Scene.Implementation | null): unknown {
  return scene ? foundry.utils.getProperty(scene, SETUP_FLAG) : trackSetup.get();
}

/** What cannot be read counts as nothing chosen. */
export function readChoices(json: unknown): Choices {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), Choices), json);
  return parsed.success ? parsed.output : v.parse(Choices, {});
}
