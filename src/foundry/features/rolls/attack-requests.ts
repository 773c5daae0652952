// What a tab asks of the writer in a fight on foot. The writer's half loads with the first request.
import * as v from "valibot";
import { CHARACTERISTICS } from "../../../rules/character/characteristics.ts";
import { COVERS, DIFFICULTIES, MAX_OTHER_DM } from "../../../rules/character/task.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";

const UUID = v.pipe(v.string(), v.maxLength(200));
const MOST_VICTIMS = 100;

const CHOICES = v.object({
  difficulty: v.exactOptional(v.picklist(DIFFICULTIES)),
  characteristic: v.exactOptional(v.picklist(["", ...CHARACTERISTICS])),
  dm: v.exactOptional(v.pipe(v.number(), v.integer(), v.minValue(-MAX_OTHER_DM), v.maxValue(MAX_OTHER_DM))),
  cover: v.exactOptional(v.picklist(COVERS)),
});

/** `weapon` is an Item's UUID, and `target` a token's. */
export const askAttack = defineRequest(
  "attackOnFoot",
  v.object({ weapon: UUID, target: UUID, choices: CHOICES }),
  async (order, sender) => (await import("./attack-writer.ts")).attack(order, sender),
);

export const askReload = defineRequest("reload", UUID, async (weapon, sender) =>
  (await import("./attack-writer.ts")).reload(weapon, sender),
);

/** `message` is the id of the card that rolled the damage, and `victims` are the UUIDs of actors. */
export const askApplyDamage = defineRequest(
  "applyDamage",
  v.object({ message: UUID, victims: v.pipe(v.array(UUID), v.maxLength(MOST_VICTIMS)) }),
  async (order, sender) => (await import("./attack-writer.ts")).applyDamage(order, sender),
);
