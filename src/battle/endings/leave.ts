// The ways in which a ship takes itself out of the fight.
import * as v from "valibot";
import { sensorRange } from "../../rules/fire/range.ts";
import { wellAt } from "../../rules/flight/gravity.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import { MAX_RANGE } from "../../rules/weapons/weapon.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { thrustOf } from "../conditions/in-force.ts";
import { closingSpeed, foesOf } from "../space/foes.ts";
import { skyOf } from "../space/sky.ts";
import { commandRule, GM_ONLY, ID, type Authority } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { boundaryOf } from "../state/questions.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { isActive, isBeaten, nameOf, rangeBetween, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId, Vessel } from "../state/state.ts";
import { proposeEnding } from "./verdict.ts";

const JUMP_FUEL_SHARE = 0.1;

export function inCommand(ship: ShipId): Authority {
  return { of: "anyStation", ship, stations: ["captain", "pilot"] };
}

export function fightingRefusal(battle: Battle, id: ShipId): Refusal | null {
  if (!isActive(battle, id)) return refusal("outOfFight", { ship: nameOf(battle, id) });
  return battle.pending.some(({ kind }) => kind !== "nextTurn") ? refusal("decisionPending") : null;
}

export function withdraw(draft: Draft, id: ShipId, status: Vessel["status"], code: EventCode): void {
  draft.vessel(id, { status, jumpsAt: null });
  draft.emit(code, { ship: nameOf(draft.battle, id) }, { ship: id });
}

function pursuitRefusal(battle: Battle, id: ShipId, foe: ShipId): Refusal | null {
  const { sensorClass } = ratingsOf(sheetOf(battle, foe));
  const reach = thrustOf(battle, foe) > thrustOf(battle, id) ? MAX_RANGE : sensorRange(sensorClass);
  const values = { target: nameOf(battle, foe), reach };
  if (rangeBetween(battle, id, foe) <= reach) return refusal("tooCloseToBreakOff", values);
  return closingSpeed(battle, id, foe) > 0 ? refusal("stillClosing", values) : null;
}

export function breakOffRefusal(battle: Battle, id: ShipId): Refusal | null {
  if (boundaryOf(battle)) return refusal("leaveByBoundary");
  const pursuers = foesOf(battle, id).filter((foe) => !isBeaten(battle, foe));
  return fightingRefusal(battle, id) ?? pursuers.map((foe) => pursuitRefusal(battle, id, foe)).find(Boolean) ?? null;
}

/** With `allowed`, the GM lets the ship go wherever it is. */
export const breakOff = commandRule({
  schema: v.object({ ship: ID, allowed: v.optional(v.boolean()) }),
  authority: (_, { ship, allowed }) => (allowed ? GM_ONLY : inCommand(ship)),
  run(draft, { ship, allowed }) {
    refuseIf((allowed ? fightingRefusal : breakOffRefusal)(draft.battle, ship));
    withdraw(draft, ship, "gone", "brokeOff");
    proposeEnding(draft);
  },
});

export const surrender = commandRule({
  schema: v.object({ ship: ID }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship }) {
    refuseIf(fightingRefusal(draft.battle, ship));
    withdraw(draft, ship, "surrendered", "surrendered");
    proposeEnding(draft);
  },
});

/** For each parsec. A ship with no tankage entered needs none. */
export function jumpFuel(ship: Ship): number {
  return ship.capacity.fuel === 0 ? 0 : ship.tons * JUMP_FUEL_SHARE;
}

export function jumpRefusal(battle: Battle, id: ShipId): Refusal | null {
  const ship = sheetOf(battle, id);
  if (ratingsOf(ship).jump === 0) return refusal("cannotJump", { ship: ship.name });
  if (ship.stores.fuel < jumpFuel(ship)) return refusal("noJumpFuel", { tons: jumpFuel(ship) });
  const planet = wellAt(skyOf(battle.map), vesselOf(battle, id).cell);
  return planet ? refusal("jumpInWell", { planet: planet.name }) : null;
}

/** The drive charges through the next turn, for all to see. */
export const jumpOut = commandRule({
  schema: v.object({ ship: ID, cancel: v.optional(v.boolean()) }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship, cancel = false }) {
    const { battle } = draft;
    refuseIf(fightingRefusal(battle, ship) ?? (cancel ? null : jumpRefusal(battle, ship)));
    if (cancel === (vesselOf(battle, ship).jumpsAt === null)) refuse(cancel ? "notJumping" : "jumpingAlready");
    const turn = battle.turn + 1;
    draft.vessel(ship, { jumpsAt: cancel ? null : turn });
    draft.emit(cancel ? "jumpCancelled" : "jumpCharging", { ship: nameOf(battle, ship), turn }, { ship });
  },
});

export function jumpIfDue(draft: Draft, id: ShipId): void {
  const { battle } = draft;
  const { jumpsAt } = vesselOf(battle, id);
  if (jumpsAt === null || jumpsAt > battle.turn) return;
  const ship = sheetOf(battle, id);
  if (jumpRefusal(battle, id)) {
    draft.vessel(id, { jumpsAt: null });
    return draft.emit("jumpFailed", { ship: ship.name }, { ship: id });
  }
  draft.sheet(id, { ...ship, stores: { ...ship.stores, fuel: ship.stores.fuel - jumpFuel(ship) } });
  withdraw(draft, id, "gone", "jumped");
}
