import { memo } from "../rules/memo.ts";
import { recordOf } from "../rules/numbers.ts";
import type { Ship } from "../rules/ship/ship.ts";
import { OPTIONAL_RULES, trueState } from "./optional-rules.ts";
import { ordersFromOutside } from "./orders/writing.ts";
import { pointsFromOutside } from "./ship/points.ts";
import type { BattleEvent } from "./state/event.ts";
import { AUTOPILOT_OFF, defaultStanding } from "./state/initial.ts";
import { isAnythingHidden, isInTheOpen, sideKnows } from "./state/questions.ts";
import { areAllies, findVessel, hasCome, isUnannounced, sheetOf, vesselOf } from "./state/roster.ts";
import type { Salvo } from "./state/salvo.ts";
import type { Battle, ShipId, Side, SideId, StoredBattle, Vessel } from "./state/state.ts";
import { shipOfGoal, withGoal } from "./state/teams.ts";

export const GM = "gm";

/** A side, the GM, or `null` for an onlooker, who knows only what everyone does. */
export type Viewer = SideId | typeof GM | null;

/** A battle as one viewer knows it. It has a battle's shape, so whatever reads a battle reads a view. */
export interface BattleView extends Battle {
  readonly viewer: Viewer;
  /** Each side's place in the whole battle, where leaving out a side has shifted it. It keeps their colors steady. */
  readonly places?: readonly number[];
}

const UNKNOWN_STANDING = defaultStanding(false);

export function knowsSide(battle: StoredBattle, viewer: Viewer, side: SideId): boolean {
  return viewer === GM || (viewer !== null && areAllies(battle, viewer, side));
}

/** Another side's ship as it looks from outside, or `null` when it cannot be seen. */
function fromOutside(battle: Battle, vessel: Vessel): Vessel | null {
  if (vessel.status === "reserve") return null;
  // How many turn steps a ship gave up for initiative is secret until the order is set.
  const skipped = vessel.thisTurn.rank.length > 0 ? vessel.thisTurn.skipped : 0;
  return {
    ...vessel,
    target: null,
    standing: UNKNOWN_STANDING,
    autopilot: AUTOPILOT_OFF,
    // What it last threw for may count the losses of hidden allies.
    morale: vessel.morale.tested === 0 ? vessel.morale : { ...vessel.morale, tested: 0 },
    orders: ordersFromOutside(vessel.orders),
    points: pointsFromOutside(battle, vessel.id),
    thisTurn: { ...vessel.thisTurn, declared: null, skipped },
  };
}

/** A fleet is viewed after every command, and few of its ships have changed since the last. */
const outsides = new WeakMap<Vessel, Pick<Battle, "turn" | "switches"> & { sheet: Ship; seen: Vessel | null }>();

function lookOf(battle: Battle, vessel: Vessel, sheet: Ship): Vessel | null {
  const { turn, switches } = battle;
  const last = outsides.get(vessel);
  if (last?.sheet === sheet && last.turn === turn && last.switches === switches) return last.seen;
  const seen = fromOutside(battle, vessel);
  outsides.set(vessel, { turn, switches, sheet, seen });
  return seen;
}

const salvoFromOutside = memo((salvo: Salvo): Salvo => ({ ...salvo, steered: null, adjustments: {} }));

/** A goal is public, but for another team's in a hunt, and one that would give away a ship in reserve. */
function isGoalKnown(battle: Battle, viewer: Viewer, { id, goal }: Side, vessels: Battle["vessels"]): boolean {
  const ship = findVessel(battle, goal && shipOfGoal(goal));
  // A side knows what it has come for, even before it has found it.
  if (knowsSide(battle, viewer, id)) return !ship || ship.status !== "reserve" || ship.id in vessels;
  return !isAnythingHidden(battle) && (!ship || ship.id in vessels);
}

/** A side is unknown until one of its ships has come, but to its own players, and to all once it has won. */
function sidesAsSeen(battle: Battle, viewer: Viewer, vessels: Battle["vessels"]): Pick<BattleView, "sides" | "places"> {
  const isKnown = ({ id, team }: Side): boolean =>
    hasCome(battle, id) ||
    id === viewer ||
    Object.values(vessels).some(({ side }) => side === id) ||
    (team === battle.ended?.winner && !battle.sides.some((other) => other.team === team && hasCome(battle, other.id)));
  const known = battle.sides.filter(isKnown);
  if (known.length === battle.sides.length && !known.some(({ goal }) => goal)) return { sides: battle.sides };
  const places = known.map((side) => battle.sides.indexOf(side));
  return {
    sides: known.map((side) =>
      side.goal && !isGoalKnown(battle, viewer, side, vessels) ? withGoal(side, null) : side,
    ),
    ...(places.some((place, index) => place !== index) && { places }),
  };
}

/** A condition is known wherever what it is on is known. */
function conditionsAsSeen(
  { conditions }: Battle,
  sides: readonly Side[],
  vessels: Battle["vessels"],
): Battle["conditions"] {
  if (conditions.length === 0) return conditions;
  return conditions.filter(({ on }) =>
    on.kind === "ship" ? Object.hasOwn(vessels, on.ship) : on.kind !== "side" || sides.some(({ id }) => id === on.side),
  );
}

/** A side's place among all the sides of the battle, which is the same in every view. */
export function placeOfSide({ sides, places }: Pick<BattleView, "sides" | "places">, side: SideId): number {
  const index = sides.findIndex(({ id }) => id === side);
  return places?.[index] ?? index;
}

/** What one viewer may know. Sheets, the tracker, the canvas and the autopilot get the state only through here. */
export function view(state: Battle, viewer: Viewer): BattleView {
  const battle = trueState(state);
  if (viewer === GM) return { ...battle, viewer };
  const vessels: Record<ShipId, Vessel> = {};
  const sheets: Record<ShipId, Ship> = {};
  const order: ShipId[] = [];
  for (const id of battle.order) {
    const vessel = battle.vessels[id];
    const isOwn = vessel !== undefined && knowsSide(battle, viewer, vessel.side);
    if (!isOwn && !(viewer === null ? isInTheOpen(battle, id) : sideKnows(battle, viewer, id))) continue;
    const sheet = battle.sheets[id];
    if (!vessel || !sheet || isUnannounced(battle, vessel)) continue;
    const seen = isOwn ? vessel : lookOf(battle, vessel, sheet);
    if (!seen) continue;
    order.push(id);
    vessels[id] = seen;
    sheets[id] = sheet;
  }
  const isSeen = (id: ShipId): boolean => id in vessels;
  const known = sidesAsSeen(battle, viewer, vessels);
  let shown: BattleView = {
    ...battle,
    viewer,
    ...known,
    conditions: conditionsAsSeen(battle, known.sides, vessels),
    vessels,
    sheets,
    salvos: battle.salvos.map((salvo) => (knowsSide(battle, viewer, salvo.side) ? salvo : salvoFromOutside(salvo))),
    order,
    queue: order.length === battle.order.length ? battle.queue : battle.queue.map((group) => group.filter(isSeen)),
    pending: battle.pending.filter(({ ship }) => ship === null || isSeen(ship)),
    held: [],
  };
  for (const rule of OPTIONAL_RULES) {
    const redacted = rule.redactView?.(battle, viewer, shown);
    if (redacted) shown = { ...shown, ...redacted };
  }
  return shown;
}

/** For a look back at a step of a battle that is over: everything, but the reinforcements that had not come. */
export function hindsight(state: Battle, events: readonly BattleEvent[]): { view: BattleView; events: BattleEvent[] } {
  const whole = view(state, GM);
  const order = whole.order.filter((id) => !isUnannounced(whole, vesselOf(whole, id)));
  const vessels = recordOf(order, (id) => vesselOf(whole, id));
  const sheets = recordOf(order, (id) => sheetOf(whole, id));
  const known = sidesAsSeen(whole, null, vessels);
  return {
    view: { ...whole, ...known, conditions: conditionsAsSeen(whole, known.sides, vessels), order, vessels, sheets },
    events: events.filter(({ ship }) => !ship || !findVessel(whole, ship) || order.includes(ship)),
  };
}

/** The events that one viewer may know of. Players get events only through here. */
export function eventsFor(battle: StoredBattle, viewer: Viewer, events: readonly BattleEvent[]): BattleEvent[] {
  return events.filter(
    ({ audience }) => viewer === GM || audience === "all" || audience.some((side) => knowsSide(battle, viewer, side)),
  );
}
