import { FIRE_MODEL_IDS, type FireModelId } from "../../../rules/fire/models.ts";
import { DEFAULT_SWITCHES, switchesWith, type Switches } from "../../../rules/switches/switches.ts";
import { defineSetting, type Setting } from "../../platform/settings.ts";
import { announceChange } from "../battle/client.ts";
import { setWorldHitTables, storedHitTables, worldHitTables } from "./world-hit-tables.ts";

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

export const WORLD_RULES = [
  fireModel,
  plainRolls,
  readiness,
  mirrorDms,
  computerPoints,
  confirmDamage,
  storedHitTables,
];

/** The rules in force outside a battle. */
export function worldRules(): Switches {
  const hitTables = worldHitTables();
  return switchesWith({
    fireModel: fireModel.get(),
    plainRolls: plainRolls.get(),
    readiness: readiness.get(),
    mirrorDms: mirrorDms.get(),
    computerPoints: computerPoints.get(),
    confirmDamage: confirmDamage.get(),
    ...(Object.keys(hitTables).length > 0 && { hitTables }),
  });
}

/** Whether damage is confirmed stays as the GM has it. */
export async function setWorldRules(rules: Switches): Promise<void> {
  await fireModel.set(rules.fireModel);
  await plainRolls.set(rules.plainRolls);
  await readiness.set(rules.readiness);
  await mirrorDms.set(rules.mirrorDms);
  await computerPoints.set(rules.computerPoints);
  await setWorldHitTables(rules.hitTables ?? {});
}
