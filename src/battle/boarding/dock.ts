import * as v from "valibot";
import { sameCell } from "../../rules/flight/cell.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import { fightingRefusal, inCommand } from "../endings/leave.ts";
import { provoke } from "../sides/realign.ts";
import { commandRule, ID } from "../state/command.ts";
import type { DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { refuseIf } from "../state/refused.ts";
import { findKnown, nameOf, sheetOf, vesselOf, willRefusal } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { BOARDING_OUTCOMES, finishBoarding } from "./outcome.ts";

export function dockRefusal(battle: Battle, id: ShipId, targetId: ShipId): Refusal | null {
  const target = findKnown(battle, id, targetId);
  if (!target) return refusal("noSuchTarget");
  if (targetId === id) return refusal("targetIsSelf");
  const sheet = sheetOf(battle, targetId);
  if (ratingsOf(sheet).wreck === "destroyed") return refusal("targetDestroyed", { target: sheet.name });
  const { cell, vector } = vesselOf(battle, id);
  const matched = sameCell(cell, target.cell) && sameCell(vector, target.vector);
  return (
    fightingRefusal(battle, id) ??
    willRefusal(battle, id) ??
    (matched ? null : refusal("notMatched", { target: sheet.name }))
  );
}

/** The battle waits until the GM says how the boarding action came out. */
export const dock = commandRule({
  schema: v.object({ ship: ID, target: ID }),
  authority: (_, { ship }) => inCommand(ship),
  run(draft, { ship, target }) {
    const { battle } = draft;
    refuseIf(dockRefusal(battle, ship, target));
    const values = { ship: nameOf(battle, ship), target: nameOf(battle, target) };
    provoke(draft, ship, target);
    draft.callHooks("attack", ship, target);
    draft.spend(ship, "dock");
    draft.emit("docked", values, { ship, target });
    draft.set({ lastAction: battle.turn });
    const options = ["castOff", "boardersWin", "defendersWin"];
    draft.ask({ kind: "boarding", boarder: ship, boarded: target, ship: null, stations: [], options, values });
  },
});

export function answerBoarding(draft: Draft, decision: DecisionOf<"boarding">, option: string): void {
  finishBoarding(draft, decision, BOARDING_OUTCOMES.find((each) => each === option) ?? "castOff");
}
