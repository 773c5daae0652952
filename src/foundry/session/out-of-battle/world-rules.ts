import { DEFAULT_SWITCHES, switchesWith, type Switches } from "../../../battle/state/switches.ts";
import { FIRE_MODEL_IDS, type FireModelId } from "../../../rules/fire/models.ts";
import { defineSetting, type Setting } from "../../platform/settings.ts";
import { announceChange } from "../battle/client.ts";

const world = { scope: "world", onChange: announceChange } as const;

function option(key: "plainRolls" | "readiness" | "mirrorDms" | "computerPoints" | "confirmDamage"): Setting<boolean> {
  return defineSetting<boolean>(key, { ...world, default: DEFAULT_SWITCHES[key] });
}

const fireModel = defineSetting<FireModelId>("fireModel", {
  ...world,
  default: DEFAULT_SWITCHES.fireModel,
  choices: FIRE_MODEL_IDS,
});
const plainRolls = option("plainRolls");
const readiness = option("readiness");
const mirrorDms = option("mirrorDms");
const computerPoints = option("computerPoints");
const confirmDamage = option("confirmDamage");

export const WORLD_RULES = [fireModel, plainRolls, readiness, mirrorDms, computerPoints, confirmDamage];

/** The rules in force outside a battle. */
export function worldRules(): Switches {
  return switchesWith({
    fireModel: fireModel.get(),
    plainRolls: plainRolls.get(),
    readiness: readiness.get(),
    mirrorDms: mirrorDms.get(),
    computerPoints: computerPoints.get(),
    confirmDamage: confirmDamage.get(),
  });
}
