import * as v from "valibot";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { lengthOf, ORIGIN } from "../../rules/flight/cell.ts";
import { CRASH_DM_PER_SPEED, crashLevel } from "../../rules/flight/landing.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { refusal, word, type Refusal } from "../../rules/words.ts";
import { deliverCrash } from "../damage/damage.ts";
import { risksOfMove } from "../damage/order-risks.ts";
import { checkComputers } from "../ship/computer.ts";
import { landedOn } from "../space/sky.ts";
import { atStation, CELL, commandRule, ID, wholeNumber } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import { goRefusal } from "../state/go.ts";
import type { Phase } from "../state/phase.ts";
import { isUnseen } from "../state/questions.ts";
import { orRefuse, refuseIf } from "../state/refused.ts";
import { areAllies, isActive, isPresent, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type ShipId } from "../state/state.ts";
import { moveLimits } from "./limits.ts";
import { planMove, touchdownOf, type MoveOrder, type Touchdown } from "./moves.ts";
import { resolveRamming } from "./ramming.ts";

export const TRAIL_LENGTH = 6;
export const FACING = wholeNumber(0, 7);

function comeDown(draft: Draft, id: ShipId, { planet, speed, safeSpeed, crash }: Touchdown): void {
  const { battle } = draft;
  const values = { ship: nameOf(battle, id), planet: planet.name, speed, safeSpeed };
  draft.vessel(id, { vector: ORIGIN });
  if (ratingsOf(sheetOf(battle, id)).wreck === "destroyed") return;
  if (!crash) return draft.emit("landed", values, { ship: id });

  const rolled = roll(draft.dice, 1, (speed - safeSpeed) * CRASH_DM_PER_SPEED);
  const level = crashLevel(rolled.total);
  const results = deliverCrash(draft, id, { system: "hull", level });
  const throws: Throw[] = [
    { label: "crash", ...rolled, outcome: "crash", values: { level: word(`damageLevel.${level}`) } },
  ];
  draft.emit("crashed", values, { ship: id, target: id, throws, results });
}

export function makeMove(draft: Draft, id: ShipId, order: MoveOrder): void {
  const { battle } = draft;
  const move = orRefuse(planMove(battle, id, order));
  const { cell, vector, facing, g } = move;
  const before = vesselOf(battle, id);
  const left = landedOn(battle, id);
  const touchdown = touchdownOf(battle, id, [move]);
  draft.vessel(id, {
    cell,
    vector,
    facing,
    rolled: before.rolled !== move.roll,
    trail: [...before.trail.slice(1 - TRAIL_LENGTH), before.cell],
    thisTurn: { ...before.thisTurn, moved: true, thrusted: g > 0, burn: g },
  });

  const values = { ship: nameOf(battle, id), g, speed: lengthOf(battle.map.grid, vector) };
  if (left && g > 0) draft.emit("tookOff", { ...values, planet: left.name }, { ship: id });
  else if (!left && isActive(battle, id)) draft.emit(g > 0 ? "thrust" : "drifted", values, { ship: id, quiet: true });
  if (touchdown) comeDown(draft, id, touchdown);
  risksOfMove(draft, id, move);
}

/** Why a ship cannot make its move now. */
export function moveRefusal(battle: Battle, id: ShipId): Refusal | null {
  const ship = nameOf(battle, id);
  if (isOutOfBattle(battle)) return refusal("needsBattle");
  if (battle.phase === "move" && vesselOf(battle, id).thisTurn.moved) return refusal("alreadyMoved", { ship });
  return goRefusal(battle, id, "move");
}

/** Naming a cell is enough: the cheapest turn and burn are worked out. */
export const move = commandRule({
  schema: v.object({ ship: ID, cell: v.optional(CELL), facing: v.optional(FACING), roll: v.optional(v.boolean()) }),
  authority: (_, { ship }) => atStation(ship, "pilot"),
  run(draft, { ship, ...order }) {
    refuseIf(moveRefusal(draft.battle, ship));
    makeMove(draft, ship, order);
  },
});

/** A ship that cannot thrust is waited for only if the way it points makes a difference. */
function hasChoice(battle: Battle, id: ShipId): boolean {
  const { thrust, steps, refused } = moveLimits(battle, id);
  // A silent ship must have its chance to power up.
  if (refused?.code === "runningSilent") return true;
  if (thrust > 0 || steps === 0) return thrust > 0;
  const ship = sheetOf(battle, id);
  const { screens } = ratingsOf(ship);
  return (
    !refused || ship.mounts.some(({ arc }) => arc !== "all") || FACINGS.some((side) => screens[side] !== screens.fore)
  );
}

export const movePhase: Phase = {
  id: "move",

  begin: checkComputers,

  /**
   * Worst first. Allies next to each other in the order move together, as no enemy acts between them, and so do
   * all unspotted ships, last.
   */
  groups(battle) {
    const groups: ShipId[][] = [];
    const unspotted: ShipId[] = [];
    let side: string | null = null;
    for (const id of battle.order.toReversed()) {
      const vessel = vesselOf(battle, id);
      if (!isPresent(vessel)) continue;
      if (isUnseen(battle, id)) {
        unspotted.push(id);
        continue;
      }
      if (side !== null && areAllies(battle, side, vessel.side)) groups.at(-1)?.push(id);
      else groups.push([id]);
      side = vessel.side;
    }
    return unspotted.length > 0 ? [...groups, unspotted] : groups;
  },

  choices(battle, id) {
    return !vesselOf(battle, id).thisTurn.moved && hasChoice(battle, id) ? [{ station: "pilot", action: "move" }] : [];
  },

  finish(draft, group) {
    for (const id of group) {
      const vessel = vesselOf(draft.battle, id);
      if (isPresent(vessel) && !vessel.thisTurn.moved) makeMove(draft, id, {});
    }
    if (draft.battle.queue.length === 0) resolveRamming(draft);
  },
};
