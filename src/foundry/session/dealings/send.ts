import * as v from "valibot";
import type { Dealing } from "../../../voyage/deal.ts";
import { defineRequest } from "../../platform/relay/this-tab.ts";

/** Has the writer make a dealing, which checks its fields itself. A refusal is shown to this user, and returned. */
export const sendDealing = defineRequest(
  "dealing",
  v.custom<Dealing>(() => true),
  async (dealing, sender) => (await import("./carry-out.ts")).carryOut(dealing, sender),
);
