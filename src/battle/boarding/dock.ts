// How a boarding begins: by matching a ship in the fight, or by running down a beaten one after it.
import * as v from "valibot";
import { sameCell } from "../../rules/flight/cell.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { thrustOf } from "../conditions/in-force.ts";
import { fightingRefusal, inCommand } from "../endings/leave.ts";
import { provoke } from "../sides/realign.ts";
import { commandRule, ID } from "../state/command.ts";
import type { DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import type { Docking } from "../state/fight.ts";
import { refuseIf } from "../state/refused.ts";
import {
  anyFoe,
  areAllies,
  findKnown,
  findVessel,
  hasSpent,
  isActive,
  isBeaten,
  isBystander,
  isFoe,
  nameOf,
  sheetOf,
  vesselOf,
  willRefusal,
} from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { teamOf } from "../state/teams.ts";
import { BOARDING_OUTCOMES, finishBoarding, namesOf, repulseFrom } from "./outcome.ts";
import { resists } from "./parties.ts";
import { settleQuickly } from "./quick.ts";

function targetRefusal(battle: Battle, id: ShipId, targetId: ShipId): Refusal | null {
  if (!findKnown(battle, id, targetId)) return refusal("noSuchTarget");
  if (targetId === id) return refusal("targetIsSelf");
  const sheet = sheetOf(battle, targetId);
  if (ratingsOf(sheet).wreck === "destroyed") return refusal("targetDestroyed", { target: sheet.name });
  return hasSpent(battle, id, repulseFrom(targetId)) ? refusal("justRepelled", { target: sheet.name }) : null;
}

function isMatched(battle: Battle, id: ShipId, target: ShipId): boolean {
  const [own, other] = [vesselOf(battle, id), vesselOf(battle, target)];
  return sameCell(own.cell, other.cell) && sameCell(own.vector, other.vector);
}

export function dockRefusal(battle: Battle, id: ShipId, target: ShipId): Refusal | null {
  return (
    targetRefusal(battle, id, target) ??
    fightingRefusal(battle, id) ??
    willRefusal(battle, id) ??
    (isMatched(battle, id, target) ? null : refusal("notMatched", { target: nameOf(battle, target) }))
  );
}

/** Held by another team, as its own ship or as its prize. */
export function isInOtherHands(battle: Battle, id: ShipId, other: ShipId): boolean {
  const vessel = vesselOf(battle, other);
  return !areAllies(battle, vesselOf(battle, id).side, (findVessel(battle, vessel.takenBy) ?? vessel).side);
}

/** The ships that this one has beaten, and has yet to take. */
export function beatenBy(battle: Battle, id: ShipId): ShipId[] {
  return battle.order.filter(
    (other) =>
      findKnown(battle, id, other) &&
      isInOtherHands(battle, id, other) &&
      (!isBystander(battle, other) || isFoe(battle, id, other)) &&
      isBeaten(battle, other) &&
      ratingsOf(sheetOf(battle, other)).wreck !== "destroyed",
  );
}

/** What a ship can do to keep away. */
export function thrustToEvade(battle: Battle, id: ShipId): number {
  return isActive(battle, id) ? thrustOf(battle, id) : 0;
}

/** The battle's end has been proposed in this ship's favor, whether or not the GM has played on, and no foe fights. */
export function holdsTheField(battle: Battle, id: ShipId): boolean {
  const proposed = battle.pending.flatMap((each) => (each.kind === "ending" ? [each.verdict] : []))[0];
  if ((proposed ?? battle.declined)?.winner !== teamOf(battle, vesselOf(battle, id).side)) return false;
  return !anyFoe(battle, id, (foe) => !isBeaten(battle, foe));
}

export function boardBeatenRefusal(battle: Battle, id: ShipId, target: ShipId): Refusal | null {
  const refused = targetRefusal(battle, id, target);
  if (refused) return refused;
  const values = namesOf(battle, { boarder: id, boarded: target });
  if (!isActive(battle, id)) return refusal("outOfFight", values);
  if (battle.pending.some(({ kind }) => kind !== "nextTurn" && kind !== "ending")) return refusal("decisionPending");
  if (!holdsTheField(battle, id)) return refusal("fightNotOver");
  if (!beatenBy(battle, id).includes(target)) return refusal("notBeaten", values);
  const [own, their] = [thrustOf(battle, id), thrustToEvade(battle, target)];
  if (own <= their && !isMatched(battle, id, target)) return refusal("cannotRunDown", { ...values, own, their });
  return willRefusal(battle, id);
}

/** What a ship spends when it docks with that one. */
export function dockingWith(target: ShipId): string {
  return `dock:${target}`;
}

function lockOn(draft: Draft, docking: Docking): void {
  const { boarder: ship, boarded: target } = docking;
  provoke(draft, ship, target);
  draft.callHooks("attack", ship, target);
  draft.spend(ship, dockingWith(target));
  draft.emit("docked", namesOf(draft.battle, docking), { ship, target });
  draft.set({ lastAction: draft.battle.turn });
}

function askHowToPlay(draft: Draft, docking: Docking): void {
  const options = ["settle", "castOff", "boardersWin", "defendersWin"];
  draft.ask({
    kind: "boarding",
    ...docking,
    ship: null,
    stations: [],
    options,
    values: namesOf(draft.battle, docking),
  });
}

/** The battle waits until the boarding is settled. */
export const dock = commandRule({
  schema: v.object({ ship: ID, target: ID }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship, target }) {
    refuseIf(dockRefusal(draft.battle, ship, target));
    const docking = { boarder: ship, boarded: target };
    lockOn(draft, docking);
    askHowToPlay(draft, docking);
  },
});

/** With the fight won there is time to come alongside, so no turns are played for it. */
export const boardBeaten = commandRule({
  schema: v.object({ ship: ID, target: ID }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship, target }) {
    const { battle } = draft;
    refuseIf(boardBeatenRefusal(battle, ship, target));
    const { cell, vector, thisTurn } = vesselOf(battle, target);
    draft.vessel(ship, { cell, vector, trail: [] });
    draft.thisTurn(ship, { moved: thisTurn.moved || vesselOf(battle, ship).thisTurn.moved });
    draft.set({ pending: battle.pending.filter(({ kind }) => kind !== "ending") });
    const docking = { boarder: ship, boarded: target, afterFight: true };
    lockOn(draft, docking);
    (resists(battle, target) ? askHowToPlay : settleQuickly)(draft, docking);
  },
});

export function answerBoarding(draft: Draft, decision: DecisionOf<"boarding">, option: string): void {
  const outcome = BOARDING_OUTCOMES.find((each) => each === option);
  if (outcome) finishBoarding(draft, decision, outcome);
  else settleQuickly(draft, decision);
}
