// The GM's commands that place, add and remove ships.
import * as v from "valibot";
import type { Cell } from "../../rules/flight/cell.ts";
import { facingCount } from "../../rules/flight/grid.ts";
import { berthOf } from "../craft.ts";
import { dealSteps } from "../flight/initiative.ts";
import { FACING } from "../flight/move.ts";
import { addVessels, type ShipSetup } from "../ship/add-vessels.ts";
import { checkReadiness } from "../ship/readiness.ts";
import { withoutVoidGoals } from "../sides/goals.ts";
import { CELL, commandRule, GM_ONLY, ID } from "../state/command.ts";
import { isBoarding, type Decision } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { AUTOPILOT_OFF } from "../state/initial.ts";
import { refuse } from "../state/refused.ts";
import { findVessel, isAboardCarrier, isPresent, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { ShipId, StoredBattle, Vessel } from "../state/state.ts";
import { newSide } from "./sides.ts";

const PLACING = {
  cell: v.optional(CELL),
  vector: v.optional(CELL),
  facing: v.optional(FACING),
  rolled: v.optional(v.boolean()),
};
type Placing = Partial<Pick<Vessel, keyof typeof PLACING>>;

export function checkFacing({ map }: StoredBattle, facing: number): void {
  if (facing >= facingCount(map.grid)) refuse("noSuchFacing", { most: facingCount(map.grid) - 1 });
}

function put(draft: Draft, id: ShipId, placing: Placing): void {
  const { battle } = draft;
  const before = vesselOf(battle, id);
  const { cell = before.cell, vector = before.vector, facing = before.facing, rolled = before.rolled } = placing;
  const offTrack = ({ y }: Cell): boolean => battle.map.grid === "line" && y !== 0;
  if (offTrack(cell) || offTrack(vector)) refuse("offTheTrack");
  checkFacing(battle, facing);
  draft.vessel(id, { cell, vector, facing, rolled, trail: placing.cell ? [] : before.trail });
}

/** Sets whichever of a ship's cell, vector, facing and roll are given. It does not count as its move. */
export const place = commandRule({
  schema: v.object({ ship: ID, ...PLACING }),
  authority: () => GM_ONLY,
  run(draft, { ship, ...placing }) {
    put(draft, ship, placing);
    draft.tell(ship, "placed", { ship: nameOf(draft.battle, ship) }, { quiet: true });
  },
});

function addBystander(draft: Draft, ship: ShipSetup): void {
  const { battle } = draft;
  draft.set({ sides: [...battle.sides, newSide(battle, ship.side, ship.sheet.name, true)] });
  addVessels(draft, [{ ...ship, ...(!ship.protected && { autopilot: { ...AUTOPILOT_OFF, stations: "all" } }) }]);
}

/**
 * Brings in a ship from the reserve, or a new one whose sheet the host has put into `sheets` under its id. It acts from
 * the next phase on, and moves this turn unless the moves have begun. A new `bystander` is a side of its own, and on
 * autopilot unless it is a player's.
 */
export const addShip = commandRule({
  schema: v.object({
    ship: ID,
    side: v.optional(ID),
    bystander: v.optional(v.boolean()),
    protected: v.optional(v.boolean()),
    ...PLACING,
  }),
  authority: () => GM_ONLY,
  run(draft, { ship: id, side, bystander, protected: isPlayers = false, ...placing }) {
    const { battle } = draft;
    const sheet = sheetOf(battle, id);
    const known = findVessel(battle, id);
    if (known && isPresent(known)) refuse("shipTwice", { ship: sheet.name });
    if (known) draft.vessel(id, { status: "active", ...(isAboardCarrier(known) && berthOf(battle, known)) });
    else if (bystander) addBystander(draft, { id, side: side ?? id, sheet, protected: isPlayers });
    else addVessels(draft, [{ id, side: side ?? refuse("noSuchSide"), sheet, protected: isPlayers }]);
    put(draft, id, placing);
    draft.thisTurn(id, { moved: battle.phase !== "orders" && battle.phase !== "initiative" });
    draft.set({ lastAction: battle.turn });
    draft.emit("joined", { ship: sheet.name }, { ship: id });
    if (!known && battle.switches.readiness) checkReadiness(draft, id);
    if (battle.phase === "initiative") dealSteps(draft, id);
  },
});

function concerns({ salvos }: StoredBattle, decision: Decision, id: ShipId): boolean {
  if (decision.ship === id) return true;
  if ("impact" in decision) return decision.impact.target === id;
  if ("salvo" in decision) return salvos.some((salvo) => salvo.id === decision.salvo && salvo.ship === id);
  if (isBoarding(decision)) return decision.boarder === id || decision.boarded === id;
  if (decision.kind === "demand") return decision.by === id;
  return decision.kind === "returnFire" && decision.at === id;
}

/** Takes a ship out as if it had never been there, with all that waits on it or points at it. */
export const removeShip = commandRule({
  schema: v.object({ ship: ID }),
  authority: () => GM_ONLY,
  run(draft, { ship: id }) {
    const { battle } = draft;
    const values = { ship: battle.sheets[id]?.name ?? id };
    if (isPresent(vesselOf(battle, id))) draft.emit("removed", values, { quiet: true });
    draft.callHooks("removeShip", id);
    const others = <Entry>(record: Readonly<Record<ShipId, Entry>>): Record<ShipId, Entry> =>
      Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));
    draft.set({
      vessels: others(battle.vessels),
      sheets: others(battle.sheets),
      order: battle.order.filter((other) => other !== id),
      queue: battle.queue.map((group) => group.filter((other) => other !== id)),
      pending: battle.pending.filter((decision) => !concerns(battle, decision, id)),
      salvos: battle.salvos.filter(({ ship, target }) => ship !== id && target !== id),
      conditions: battle.conditions.filter(({ on }) => on.kind !== "ship" || on.ship !== id),
    });
    draft.set({ sides: withoutVoidGoals(battle) });
    for (const other of battle.order) {
      const { target, carrier, takenBy } = vesselOf(battle, other);
      if (takenBy === id) draft.vessel(other, { takenBy: null });
      if (target === id) draft.vessel(other, { target: null });
      if (carrier === id) draft.vessel(other, { carrier: null });
    }
  },
});
