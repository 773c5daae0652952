import { withinShotLimit } from "../../rules/limits.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { isRefusal, type Result } from "../../rules/words.ts";
import { fireStepOf } from "../orders/in-force.ts";
import type { DecisionOf } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import { findVessel, isFoe, nameOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { carryOut } from "./attack.ts";
import { planFire, type FirePlan } from "./plan.ts";

/** With as many mounts as one command has rolls for. The others keep their shots for the ship's own go. */
function planReturnFire(battle: Battle, ship: ShipId, target: ShipId): Result<FirePlan> {
  const plan = planFire(battle, { ship, target }, true);
  if (isRefusal(plan)) return plan;
  const rolls = new Map<string, number>();
  for (const { mounts, attack } of plan.batteries) {
    for (const { id } of mounts) rolls.set(id, (rolls.get(id) ?? 0) + attack.count * attack.shots);
  }
  const mounts = withinShotLimit([...rolls.keys()], (id) => rolls.get(id) ?? 0);
  return mounts.length === rolls.size ? plan : planFire(battle, { ship, target, mounts }, true);
}

function returnFire(draft: Draft, ship: ShipId, target: ShipId, asked: boolean): void {
  const { battle } = draft;
  const { returnFire: standing } = vesselOf(battle, ship).standing;
  if ((standing === "never" && !asked) || !isFoe(battle, ship, target) || fireStepOf(battle, ship) === "last") return;
  const plan = planReturnFire(battle, ship, target);
  if (isRefusal(plan)) return;
  if (asked || standing === "auto") return carryOut(draft, plan, "returnFire");
  const stations = plan.batteries.flatMap(({ mounts }) => mounts.map(({ id }) => mountStation(id)));
  const values = { ship: nameOf(battle, ship), target: nameOf(battle, target) };
  draft.ask({ kind: "returnFire", at: target, ship, stations, options: ["holdFire", "returnFire"], values });
}

/** Ships that this group has just fired on may fire back at once, in place of their own shots later. */
export function offerReturnFire(draft: Draft, group: readonly ShipId[]): void {
  const { battle } = draft;
  for (const attacker of group) {
    for (const ship of vesselOf(battle, attacker).thisTurn.firedAt) {
      const firedOnBy = findVessel(battle, ship)?.thisTurn.firedOnBy;
      if (!firedOnBy?.includes(attacker)) continue;
      draft.thisTurn(ship, { firedOnBy: firedOnBy.filter((id) => id !== attacker) });
      // A ship whose go is over chose to hold its fire.
      if (battle.queue.some((later) => later.includes(ship))) returnFire(draft, ship, attacker, false);
    }
  }
}

export function answerReturnFire(draft: Draft, { ship, at }: DecisionOf<"returnFire">, option: string): void {
  if (option === "returnFire" && ship !== null && findVessel(draft.battle, ship)) returnFire(draft, ship, at, true);
}
