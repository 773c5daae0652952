import * as v from "valibot";
import { roll, type Throw } from "../../rules/dice/dice.ts";
import { chanceOf2d } from "../../rules/dice/odds.ts";
import { totalOf, type Modifier } from "../../rules/modifier.ts";
import { SHIP_SYSTEMS } from "../../rules/ship/damage.ts";
import type { Part } from "../../rules/ship/harm.ts";
import { unmannedRefusal } from "../../rules/ship/manning.ts";
import { repairableParts, repaired, repairTarget } from "../../rules/ship/repair.ts";
import { refusal, type Result } from "../../rules/words.ts";
import { consequences, partName } from "../damage/harm-report.ts";
import { checkModifiers, skillModifiers } from "../ship/checks.ts";
import { atStation, commandRule, ID } from "../state/command.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { orRefuse, refuseIf } from "../state/refused.ts";
import { hasSpent, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

export interface RepairPlan {
  readonly part: Part;
  readonly target: number;
  readonly modifiers: readonly Modifier[];
  readonly chance: number;
}

function isSamePart(a: Part, b: Part): boolean {
  return a.system === "mount" && b.system === "mount" ? a.mount === b.mount : a.system === b.system;
}

/** The try that damage control would make on a part, by default the most urgent. */
export function planRepair(battle: Battle, id: ShipId, chosen?: Part): Result<RepairPlan> {
  if (hasSpent(battle, id, "repair")) return refusal("repairSpent");
  const ship = sheetOf(battle, id);
  const part = repairableParts(ship).find((each) => !chosen || isSamePart(each, chosen));
  const target = part ? repairTarget(ship, part) : null;
  if (!part || target === null) return refusal(chosen ? "notRepairable" : "nothingToRepair");
  const unmanned = unmannedRefusal(ship, "engineer");
  if (unmanned) return unmanned;
  const modifiers = [
    ...skillModifiers(battle, id, "engineer", "engineering", "repair"),
    ...checkModifiers(battle, id, "engineer", "repair"),
  ];
  return { part, target, modifiers, chance: chanceOf2d(target, totalOf(modifiers, "repair")) };
}

export function tryRepair(draft: Draft, id: ShipId, { part, target, modifiers }: RepairPlan): void {
  const before = sheetOf(draft.battle, id);
  const rolled = roll(draft.dice, 2, totalOf(modifiers, "repair"));
  const after = rolled.total >= target ? repaired(before, part) : before;
  const values = { ship: before.name, part: partName(before, part) };
  const throws: Throw[] = [
    { label: "repair", ...rolled, outcome: after === before ? "failure" : "success", values: { target } },
  ];
  const results: Line[] = after === before ? [] : [{ code: "patched", values }, ...consequences(before, after)];
  draft.spend(id, "repair");
  draft.sheet(id, after);
  draft.emit("repair", values, { ship: id, modifiers, throws, results });
}

const PART = v.union([
  v.object({ system: v.literal("mount"), mount: ID }),
  v.object({ system: v.picklist(SHIP_SYSTEMS) }),
]);

/** One try a turn, whenever the engineer likes. The last phase waits for it if it has not been made. */
export const repair = commandRule({
  schema: v.object({ ship: ID, part: v.optional(PART) }),
  authority: (_, { ship }) => atStation(ship, "engineer"),
  run(draft, { ship, part }) {
    const { battle } = draft;
    const outOfFight = refusal("outOfFight", { ship: sheetOf(battle, ship).name });
    refuseIf(vesselOf(battle, ship).status === "active" ? null : outOfFight);
    const plan = orRefuse(planRepair(battle, ship, part));
    tryRepair(draft, ship, plan);
  },
});
