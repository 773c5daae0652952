import { Store } from "./storage/store.ts";

export const ENCOUNTER_TYPE = "encounter";

/** Only for its summaries, which anyone can read. */
const ENCOUNTERS = new Store<unknown>(ENCOUNTER_TYPE);

export function isInEncounter({ uuid }: Actor.Implementation): boolean {
  return ENCOUNTERS.all().some((combat) => ENCOUNTERS.summary(combat).actors.includes(uuid));
}
