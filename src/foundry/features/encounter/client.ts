// What this tab has been told of the encounter.
import type { EncounterView } from "../../../encounter/view.ts";
import { callHook, onHook } from "../../platform/casts.ts";
import { defineGmSignal } from "../../platform/relay/this-tab.ts";
import { ENCOUNTERS, type EncounterShips } from "./stored.ts";

const CHANGED = "vectorBroadside.encounterChanged";

export interface TableEncounter {
  readonly id: string;
  readonly revision: number;
  readonly view: EncounterView;
  /** The ships that take part, for the GM only. Macros read it under this name. */
  readonly cast: EncounterShips | null;
}

let latest: TableEncounter | null = null;

export function currentEncounter(): TableEncounter | null {
  return latest && ENCOUNTERS.find(latest.id) ? latest : null;
}

export function announceEncounter(): void {
  callHook(CHANGED, currentEncounter());
}

export function onEncounterChanged(listener: (encounter: TableEncounter | null) => void): void {
  onHook(CHANGED, listener);
}

/** `null` goes to those who have no character or ship in it. */
export const deliverEncounter = defineGmSignal<TableEncounter | null>("encounter", (encounter) => {
  latest = encounter;
  announceEncounter();
});
