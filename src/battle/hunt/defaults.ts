// The hunt's share of `storage/defaults.ts`, which explains these tables.
import { mapValues } from "../../rules/numbers.ts";
import type { Added, Defaults } from "../state/defaults.ts";
import type { HiddenChange } from "./hidden-changes.ts";
import { NO_INTEL, type Contact, type Hunt, type Scan } from "./hunt.ts";

const HUNT: Defaults<Hunt, "center" | "radius" | "lastTurn" | "sunFactor"> = {
  deployment: 0,
  intel: {},
  scansLeft: {},
};

// These records have no table. A new field in one must be optional, or else the record must be given a table.
void ({} satisfies Record<
  | Added<Contact, "kind" | "cell" | "turn" | "ship" | "name" | "vector" | "missiles">
  | Added<Scan, "center" | "radius" | "sensor" | "ship" | "from" | "turn" | "strength" | "repeats" | "found">
  | Added<HiddenChange, "part">,
  never
>);

export function huntWithDefaults(stored: Hunt): Hunt {
  const hunt = { ...HUNT, ...stored };
  return { ...hunt, intel: mapValues(hunt.intel, (intel) => ({ ...NO_INTEL, ...intel })) };
}
