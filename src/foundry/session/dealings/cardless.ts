import { applyWrites } from "../../documents/writes/apply.ts";
import type { Write } from "../../documents/writes/write.ts";
import { defineTask } from "../pending-task.ts";

/** Makes the writes of a dealing that has no card to keep them in. It takes them as JSON. */
export const writeWithoutCard = defineTask("writes", (json) => applyWrites(JSON.parse(json) as Write[]));
