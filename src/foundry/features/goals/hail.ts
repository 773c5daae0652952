// The captain's demand for surrender, with its odds and their DMs.
import { planHail, type HailPlan } from "../../../battle/endings/hail.ts";
import { chosenEnemy } from "../../../battle/space/foes.ts";
import { isActive, nameOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { TO_HOLD } from "../../../rules/morale.ts";
import { isRefusal, type Result } from "../../../rules/words.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { modifierText, percent, refusalText, semicolonListText, t } from "../../platform/words/words.ts";
import { mayAct } from "../../session/battle/authority.ts";
import { chosenTarget } from "../../session/battle/target.ts";
import type { Row, ShipContext, TrackerContext } from "../../surfaces/tracker/context.ts";

function oddsText({ chance, modifiers }: HailPlan): string {
  if (chance === null) return t("goals.hailAsks");
  const dms = semicolonListText(modifiers.map(modifierText));
  return t("goals.hailOdds", { chance: percent(chance), target: TO_HOLD, dms });
}

/** A hail to the ship's target, or else to its nearest enemy. */
function hailOf(
  { battle, view, send }: TrackerContext,
  ship: ShipId,
): { plan: Result<HailPlan>; button: Button } | null {
  const target = chosenTarget(battle, ship) ?? chosenEnemy(view, ship);
  if (target === null) return null;
  const plan = planHail(view, ship, target);
  const button: Button = {
    key: `hail:${ship}`,
    label: t("goals.hail", { target: nameOf(view, target) }),
    icon: "fa-tower-broadcast",
    ...(isRefusal(plan)
      ? { whyDisabled: refusalText(plan) }
      : { hint: oddsText(plan), figure: plan.chance === null ? undefined : percent(plan.chance) }),
    press: () => send({ type: "hail", ship, target }),
  };
  return { plan, button };
}

/** The console offers a hail only while the dice give it a chance. */
export function hailActions({ tracker, ship, stations }: ShipContext): Row[] {
  const hail = stations.includes("captain") ? hailOf(tracker, ship) : null;
  return hail && !isRefusal(hail.plan) && hail.plan.chance ? [{ controls: [hail.button] }] : [];
}

export function hailRows(tracker: TrackerContext): Row[] {
  const { view, battle, focus: ship } = tracker;
  const hail = ship !== null && isActive(view, ship) && mayAct(ship, "captain", battle) && hailOf(tracker, ship);
  if (!hail) return [];
  const { plan, button } = hail;
  return [
    {
      label: t("goals.hailFrom", { ship: nameOf(view, ship) }),
      notes: [isRefusal(plan) ? refusalText(plan) : oddsText(plan)],
      controls: [{ ...button, key: "demand" }],
    },
  ];
}
