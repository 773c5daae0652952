// The repair buttons of the diagram and of the list of damage.
import { planRepair, type RepairPlan } from "../../../../battle/upkeep/repair.ts";
import { vesselOf } from "../../../../battle/state/roster.ts";
import { stateOf } from "../../../../battle/reports/diagram.ts";
import { SHIP_SYSTEMS } from "../../../../rules/ship/damage.ts";
import type { Part } from "../../../../rules/ship/harm.ts";
import { repairTarget } from "../../../../rules/ship/repair.ts";
import type { Ship } from "../../../../rules/ship/ship.ts";
import { isRefusal, type Result } from "../../../../rules/words.ts";
import { act, mayActOn } from "../../../session/act.ts";
import { dataAt } from "../layout.ts";
import type { ShipState } from "./state.ts";

export function mayRepair({ actor, view, id }: ShipState): boolean {
  return vesselOf(view, id).status === "active" && mayActOn(actor, "engineer");
}

/** Of parts that share a button, one that is out of action comes first, and then the easiest. */
export function nextToRepair(ship: Ship, parts: readonly Part[]): Part | undefined {
  const open = parts.flatMap((part) => {
    const target = repairTarget(ship, part);
    return target === null ? [] : [{ part, target, isOut: Number(stateOf(ship, part) === "out") }];
  });
  return open.sort((a, b) => b.isOut - a.isOut || a.target - b.target)[0]?.part;
}

/** The try that this user could make now on one of these parts. */
export function repairOffer(state: ShipState, parts: readonly Part[]): RepairPlan | null {
  const part = mayRepair(state) && nextToRepair(state.ship, parts);
  const plan = part && planRepair(state.view, state.id, part);
  return !plan || isRefusal(plan) ? null : plan;
}

/** For `data-part`. */
export function partKey(part: Part): string {
  return part.system === "mount" ? part.mount : part.system;
}

export function repair({ actor }: ShipState, target: HTMLElement): Promise<Result<unknown>> {
  const key = dataAt(target, "part");
  const system = SHIP_SYSTEMS.find((each) => each === key);
  return act(actor, { type: "repair", part: system ? { system } : { system: "mount", mount: key } });
}
