import type { Ship } from "../../rules/ship/ship.ts";
import type { Word } from "../../rules/words.ts";
import type { Atlas } from "../../rules/worlds/atlas.ts";
import type { Ledger, LedgerLine } from "./ledger.ts";
import type { PortCall } from "./port-call.ts";
import type { Rates } from "./rates.ts";
import type { Voyage } from "./voyage.ts";

/** The host's name for a ship or a character: an Actor's UUID at the table. */
export type Ref = string;

/** With its name after it, the `ref` of a new piece from the system's compendium. */
export const STOCK_GEAR = "Stock.";

export interface Gear {
  readonly id: string;
  readonly name: string;
  readonly quantity: number;
  /** Equal for two pieces that differ in nothing but their name and number. */
  readonly likeness: string;
  /** The host's name for the piece. One that changes hands gets a new `id`, and is copied from this. */
  readonly ref: string;
}

export interface Character {
  readonly ref: Ref;
  readonly name: string;
  readonly credits: number;
  /** An NPC who is dead or unconscious, and so may be searched by anyone. */
  readonly isBody: boolean;
  readonly gear: readonly Gear[];
}

/** One ship, as the campaign knows it. */
export interface Books {
  readonly ref: Ref;
  readonly ship: Ship;
  readonly isFighting: boolean;
  readonly isInEncounter: boolean;
  /** A player owns it or serves on it. */
  readonly isPlayers: boolean;
  readonly isPirate: boolean;
  readonly particulars: { readonly price: number | null; readonly staterooms: number; readonly lowBerths: number };
  readonly ledger: Ledger;
  readonly lastLine: LedgerLine | null;
  readonly voyage: Voyage;
  readonly locker: readonly Gear[];
}

/** All that a dealing may ask about. The host reads each ship and character only when it is asked for. */
export interface Campaign {
  readonly time: number;
  /** With no GM online, nobody can move it. */
  readonly isClockStopped?: boolean;
  readonly atlas: Atlas;
  readonly rates: Rates;
  books(ref: Ref): Books | null;
  /** The ships that are on the star map, or are sent bills. */
  fleet(): readonly Ref[];
  /** The ships that have been taken, whatever has become of them. */
  prizes(): readonly Ref[];
  /** What the ship that was stored under this name is called now. It changes when a token's ship becomes an Actor. */
  refNow(ref: Ref): Ref;
  /** A ship's whole ledger, which may be long, or its lines from one index to just before another. */
  lines(ref: Ref, from?: number, to?: number): readonly LedgerLine[];
  character(ref: Ref): Character | null;
  /** Those of every ship, since all take from the same offers. */
  portCalls(): readonly PortCall[];
  /** In the table's language, to name a new lot. */
  nameFor(word: Word): string;
  /** For a new lot, or a piece of gear that changes hands. */
  newId(): string;
}
