import type { Condition } from "../../rules/condition.ts";
import type { Cell, GridKind } from "../../rules/flight/cell.ts";
import type { Modifier } from "../../rules/modifier.ts";
import type { MoraleLevel } from "../../rules/morale.ts";
import type { Allocation } from "../../rules/points/allocation.ts";
import type { ProgramKind } from "../../rules/programs/catalog.ts";
import type { Station } from "../../rules/ship/crew.ts";
import type { Facing } from "../../rules/ship/protection.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Switches } from "../../rules/switches/switches.ts";
import type { HiddenChange } from "../hunt/hidden-changes.ts";
import type { Hunt } from "../hunt/hunt.ts";
import type { OrderBook } from "../orders/writing.ts";
import type { Autopilot } from "../ship/autopilot.ts";
import type { Escape } from "../tutorial/escape.ts";
import type { Decision, Impact } from "./decision.ts";
import type { Salvo } from "./salvo.ts";

export const BATTLE_FORMAT = 1;

export type ShipId = string;
export type SideId = string;
export type PhaseId = "orders" | "initiative" | "move" | "ordnance" | "missiles" | "scan" | "fire" | "upkeep";

/** What a side wins by, besides beating its enemies. `Ref` names a ship. */
export type Goal<Ref = ShipId> =
  /** That ship, or with none named any of the side's, ends a turn so near the jump point. */
  | { readonly reach: Cell; readonly within: number; readonly ship?: Ref | undefined }
  /** A ship of the side can still fight or fly at the end of that turn. */
  | { readonly lastUntil: number }
  /** The ship gets away. Its loss is the side's defeat. */
  | { readonly protect: Ref }
  /** The ship surrenders or is carried by boarders. */
  | { readonly take: Ref };

export interface Side {
  readonly id: SideId;
  readonly name: string;
  /** Sides of one team are allies. */
  readonly team: string;
  /** It neither fires nor wins, until one of its ships is attacked. */
  readonly bystander?: boolean;
  readonly goal?: Goal;
}

export interface Planet {
  readonly id: string;
  readonly name: string;
  readonly cell: Cell;
  /** At the surface, in G. */
  readonly gravity: number;
  readonly atmosphere: boolean;
  readonly large: boolean;
}

export interface BattleMap {
  readonly grid: GridKind;
  readonly planets: readonly Planet[];
  /** The facing in which the sun lies, if it blinds anyone. */
  readonly sun: number | null;
}

export const STANDING_MATTERS = ["returnFire", "launch", "sand", "antiMissile", "ecm", "repair", "jobs"] as const;
export const STANDING_ANSWERS = ["auto", "ask", "never"] as const;
export type Standing = Readonly<Record<(typeof STANDING_MATTERS)[number], (typeof STANDING_ANSWERS)[number]>>;

/** A modifier that a ship carries for a while. */
export interface Effect extends Modifier {
  /** On the ship's own rolls, or on attacks against it. */
  readonly on: "own" | "incoming";
  /** The last turn in which it holds; `null` for the whole battle. */
  readonly until: number | null;
  readonly station?: Station;
  /** Only between this ship and that one. */
  readonly against?: ShipId;
  /** Only on missile attacks, and on the fire that meets them. */
  readonly missilesOnly?: boolean;
}

/** The cells within `radius` of one. */
export interface Area {
  readonly kind: "area";
  readonly cell: Cell;
  readonly radius: number;
}

/** What a condition is on. `Ref` names a ship. */
export type Bearer<Ref = ShipId> =
  | { readonly kind: "battle" }
  | { readonly kind: "side"; readonly side: SideId }
  | { readonly kind: "ship"; readonly ship: Ref; readonly station?: Station | undefined }
  | Area;

/** A condition that the GM has put on for this battle. */
export interface PlacedCondition extends Condition {
  readonly id: string;
  readonly on: Bearer;
  /** The last turn in which it holds; `null` until it is taken off. */
  readonly until: number | null;
}

/** How the captain has divided the computer's points. An allocation of `null` leaves it to the computer. */
export interface PointOrders {
  readonly now: Allocation | null;
  /** Replaces `now` from that turn on. */
  readonly next: { readonly turn: number; readonly allocation: Allocation | null } | null;
}

/** How a crew is bearing up. */
export interface Morale {
  readonly level: MoraleLevel;
  /** The DM for damage and losses at its last morale throw. It throws again only when that gets worse. */
  readonly tested: number;
  /** Demands for surrender that it has turned down. */
  readonly refusals: number;
  /** It has failed a throw: it holds its fire, and runs. */
  readonly broken: boolean;
}

/** What a ship did and suffered this turn. */
export interface ThisTurn {
  /** Once-a-turn acts, such as `repair` or a mount's station once it has fired. */
  readonly spent: readonly string[];
  /** Turn steps that its pilot won, and how many of them were given up for initiative. */
  readonly steps: number;
  readonly skipped: number;
  /** Its figure in each comparison of the initiative order. Empty until the order is set. */
  readonly rank: readonly number[];
  readonly moved: boolean;
  readonly thrusted: boolean;
  /** The G of its move. */
  readonly burn: number;
  /** Canisters launched. */
  readonly sand: number;
  readonly firedAt: readonly ShipId[];
  /** The ships that have fired on it, and at which it has not yet had the chance to return fire. */
  readonly firedOnBy: readonly ShipId[];
  /** Teams to which it gave itself away by firing, and which may not attack it yet. */
  readonly safeFrom: readonly string[];
  /** The dice that serve all its beams against a ship, once a volley has been rolled. */
  readonly volleys: Readonly<Record<ShipId, readonly number[]>>;
  /** Its target when the fire phase began. */
  readonly declared: ShipId | null;
}

/** A ship's place in the battle. Its design and wear are on its sheet. */
export interface Vessel {
  readonly id: ShipId;
  readonly side: SideId;
  readonly status: "active" | "reserve" | "surrendered" | "gone";
  /** The ship whose boarders hold it. Its status is then `surrendered`. */
  readonly takenBy: ShipId | null;
  /** It has driven off boarders, and so does not give in to guns alone. */
  readonly heldOut: boolean;
  /** A player's ship: fatal hits wait for the GM. */
  readonly protected: boolean;
  /** It starts with a lax crew, and cannot fire in the first turn. */
  readonly surprised: boolean;
  /** The turn in which a reserve comes in by itself. */
  readonly arrives: number | null;
  /** The turn at whose end it jumps out. */
  readonly jumpsAt: number | null;
  readonly cell: Cell;
  /** Its last move. */
  readonly vector: Cell;
  /** An index into the grid's directions. */
  readonly facing: number;
  /** Upside down: port and starboard have changed places. */
  readonly rolled: boolean;
  /** The last few cells that it came through, oldest first. */
  readonly trail: readonly Cell[];
  readonly target: ShipId | null;
  readonly standing: Standing;
  /** What is in the computer. It follows the sheet at each reprogramming. */
  readonly loaded: readonly ProgramKind[];
  readonly points: PointOrders;
  readonly orders: OrderBook;
  readonly autopilot: Autopilot;
  readonly morale: Morale;
  /** The ship that carries this craft. While it is aboard, its status is `reserve`. */
  readonly carrier: ShipId | null;
  /** Powered down, in a hunt. */
  readonly silent: boolean;
  /** What has happened aboard while it was hidden, and is not on its sheet yet. `trueState` applies it. */
  readonly veiled: readonly HiddenChange[];
  /** The damaged computer failed this phase. */
  readonly paralysed: boolean;
  readonly effects: readonly Effect[];
  /** Stations that have passed in this phase. */
  readonly passed: readonly Station[];
  readonly thisTurn: ThisTurn;
  /**
   * Numbers the ship's decisions. It is kept per ship, so that a gap in the numbers cannot reveal what a hidden ship
   * did.
   */
  readonly serial: number;
}

export interface Verdict {
  /** The winning team, or `null` for a draw. */
  readonly winner: string | null;
}

/** A battle as it is stored: plain JSON, without the ships' sheets or its history. */
export interface StoredBattle {
  readonly format: number;
  readonly switches: Switches;
  readonly map: BattleMap;
  readonly sides: readonly Side[];
  readonly vessels: Readonly<Record<ShipId, Vessel>>;
  readonly salvos: readonly Salvo[];
  readonly conditions: readonly PlacedCondition[];
  /** Under hidden movement. */
  readonly hunt: Hunt | null;
  readonly turn: number;
  readonly phase: PhaseId;
  /** Initiative, best first. */
  readonly order: readonly ShipId[];
  /** Who has yet to act in this phase. The ships of the first group act now, at the same time. */
  readonly queue: readonly (readonly ShipId[])[];
  readonly pending: readonly Decision[];
  /** Damage from ships that fire at the same time, until all of them have. */
  readonly held: readonly Impact[];
  /** The last turn with damage or a new contact. */
  readonly lastAction: number;
  /** An ending that the GM chose to play on from. */
  readonly declined: Verdict | null;
  readonly ended: Verdict | null;
  /** Read it with `isOutOfBattle`. */
  readonly loose: boolean;
  /** Out of battle, with no map to tell it, the side of the target that is struck. */
  readonly looseSide?: Facing;
  /** How the escape stands, when the battle is the tutorial. */
  readonly tutorial: Escape | null;
}

/** A battle with every ship's sheet, read afresh for each command. */
export interface Battle extends StoredBattle {
  readonly sheets: Readonly<Record<ShipId, Ship>>;
}

/** Whether this is a temporary state for acting with no battle: everyone may act, and no turn passes. */
export function isOutOfBattle({ loose }: StoredBattle): boolean {
  return loose;
}

export function withoutSheets<Whole extends Battle>({ sheets, ...stored }: Whole): Omit<Whole, "sheets"> {
  return stored;
}
