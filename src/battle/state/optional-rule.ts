import type { Cell, GridKind } from "../../rules/flight/cell.ts";
import type { BattleSetup } from "../setup.ts";
import type { CommandRule } from "./command.ts";
import { Draft } from "./draft.ts";
import type { BattleEvent } from "./event.ts";
import type { Phase } from "./phase.ts";
import type { Battle, PhaseId, ShipId, SideId, StoredBattle } from "./state.ts";

/** A change of the map's coordinates. */
export interface Frame {
  cell(cell: Cell): Cell;
  vector(vector: Cell): Cell;
  facing(facing: number): number;
}

/** The moments at which the core calls `draft.callHooks`, each with what it passes on. */
export interface HookArguments {
  /** The ships are in place, and no die has been rolled. */
  start: [setup: BattleSetup];
  /** A ship fires beams at another, rams it or docks with it, in a way that the target can see. */
  attack: [ship: ShipId, target: ShipId];
  launch: [ship: ShipId, salvo: string];
  /** A ship is about to be taken out of the battle, or into its carrier. */
  removeShip: [ship: ShipId];
  launchCraft: [craft: ShipId, carrier: ShipId];
  /** A ship has changed its team, or become a bystander or ceased to be one. `knownTo` are the sides that knew of it. */
  changeSide: [ship: ShipId, knownTo: readonly SideId[]];
  /** Ships and salvos have been given new coordinates, on that kind of grid. */
  reframe: [frame: Frame, grid: GridKind];
  /** An active ship has finished its upkeep. */
  shipTurnEnd: [ship: ShipId];
  /** Every ship has finished its upkeep. A rule may end the battle here, with `conclude`. */
  turnEnd: [];
  /** A command has run its course. `before` is the state that it was given. */
  commandEnd: [before: Battle];
}

type RuleHooks = { readonly [Hook in keyof HookArguments]?: (draft: Draft, ...args: HookArguments[Hook]) => void };

/**
 * A rule that the core does not know by name. `optional-rules.ts` lists them. Each is called in every battle, and must
 * do nothing in one that does not use it.
 */
export interface OptionalRule {
  readonly commands?: Readonly<Record<string, CommandRule<unknown>>>;
  /** Phases to add to the turn, each just before one of the core's. */
  readonly phases?: readonly { readonly phase: Phase; readonly before: PhaseId }[];
  readonly hooks?: RuleHooks;
  /** Puts back on the sheets whatever the rule keeps off them. */
  trueState?<State extends Battle>(battle: State): State;
  /** Takes more out of a side's or an onlooker's view. `seen` is that view so far. */
  redactView?(battle: Battle, viewer: SideId | null, seen: Battle): Partial<Battle> | null;
  /** What is recorded in place of an event, perhaps for a smaller audience. */
  redactEvent?(battle: Battle, event: BattleEvent): BattleEvent[];
  /** The rule's part of a stored battle, with the fields that an earlier release did not store. */
  withDefaults?(stored: StoredBattle): Partial<StoredBattle>;
}
