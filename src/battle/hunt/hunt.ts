import type { Cell } from "../../rules/flight/cell.ts";
import type { Sensor, Sighting } from "../../rules/sensors/signal.ts";
import type { ShipId, SideId } from "../state/state.ts";

export interface ScanArea {
  readonly center: Cell;
  readonly radius: number;
  readonly sensor: Sensor;
}

/** A scan that was made, with the best that it found. */
export interface Scan extends ScanArea {
  readonly ship: ShipId;
  readonly from: Cell;
  readonly turn: number;
  readonly strength: number;
  /** How often in a row the same scan had been made before. */
  readonly repeats: number;
  readonly found: Sighting;
}

/** Something that is not tracked. A ship whose track was lost has a name and a vector; a detection is only a place. */
export type Contact = { readonly cell: Cell; readonly turn: number } & (
  | { readonly kind: "detected" }
  | { readonly kind: "lost"; readonly ship: ShipId; readonly name: string; readonly vector: Cell }
  | { readonly kind: "missiles"; readonly missiles: number; readonly vector: Cell }
);

/** What one team knows of the others. */
export interface Intel {
  /** The turn since which each ship has been Spotted. */
  readonly spotted: Readonly<Record<ShipId, number>>;
  readonly salvos: readonly string[];
  readonly contacts: readonly Contact[];
  readonly scans: readonly Scan[];
}

export const NO_INTEL: Intel = { spotted: {}, salvos: [], contacts: [], scans: [] };

export interface HuntTerms {
  /** An unspotted ship that ends a turn outside this area has slipped away. */
  readonly center: Cell;
  readonly radius: number;
  /** After this turn the hunt is a draw. */
  readonly lastTurn: number;
  readonly sunFactor: number;
  /** How far from its token a ship may start, in secret. */
  readonly deployment: number;
}

export interface Hunt extends HuntTerms {
  /** By team. */
  readonly intel: Readonly<Record<string, Intel>>;
  readonly scansLeft: Readonly<Record<SideId, number>>;
}
