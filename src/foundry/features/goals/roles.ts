// What a ship is to the battle, beyond its side: a bystander, the object of a goal, or a reinforcement that is due.
import type { Command } from "../../../battle/commands.ts";
import { cellsToGo, isRunner } from "../../../battle/sides/goals.ts";
import { findVessel, isActive, isBystander, isFoe, nameOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId, Side } from "../../../battle/state/state.ts";
import { findSide, shipOfGoal } from "../../../battle/state/teams.ts";
import type { BattleView } from "../../../battle/view.ts";
import { t } from "../../platform/words/words.ts";
import type { Badge, TrackerContext } from "../../surfaces/tracker/context.ts";
import { cellsText, goalText } from "./progress.ts";

/** The sides that are out to protect or to take this ship, each with which. */
export function stakesIn({ sides }: BattleView, ship: ShipId): { side: Side; role: "protect" | "take" }[] {
  return sides.flatMap((side) => {
    const { goal } = side;
    if (!goal || "reach" in goal || shipOfGoal(goal) !== ship) return [];
    return [{ side, role: "take" in goal ? "take" : "protect" }];
  });
}

export function roleNotes(view: BattleView, ship: ShipId): string[] {
  return [
    ...(isBystander(view, ship) ? [t("goals.note.bystander")] : []),
    ...(vesselOf(view, ship).morale.broken ? [t("goals.note.running")] : []),
    ...new Set(stakesIn(view, ship).map(({ role }) => t(`goals.note.${role}`))),
  ];
}

function goalBadges(view: BattleView, ship: ShipId): Badge[] {
  const vessel = vesselOf(view, ship);
  const badge = (side: Side, text: string, icon: string): Badge => {
    return { text, icon, tone: "accent", ...(side.goal && { hint: goalText(view, side, side.goal) }) };
  };
  const badges = stakesIn(view, ship).map(({ side, role }) =>
    badge(side, t(`goals.badge.${role}`), role === "take" ? "fa-gem" : "fa-shield-halved"),
  );
  const own = findSide(view, vessel.side);
  if (!own?.goal || !("reach" in own.goal) || !isRunner(own, vessel)) return badges;
  return [badge(own, cellsText(cellsToGo(view, ship, own.goal)), "fa-flag-checkered"), ...badges];
}

export function roleBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const { status, arrives } = vesselOf(view, ship);
  const badges: Badge[] = isActive(view, ship) && !view.ended ? goalBadges(view, ship) : [];
  if (isBystander(view, ship))
    badges.push({ text: t("goals.badge.bystander"), hint: t("goals.bystanderHint"), icon: "fa-dove", tone: "dim" });
  if (status === "reserve" && arrives !== null && !view.ended)
    badges.push({ text: t("goals.badge.due", { turn: arrives }), icon: "fa-clock", tone: "accent" });
  return badges;
}

/** A bystander on which a goal turns is fair game, and needs no warning. */
export function bystanderWarnings(view: BattleView, command: Command): string[] {
  if (command.type !== "fire" && command.type !== "launch" && command.type !== "dock") return [];
  const ship = findVessel(view, command.ship);
  const target = findVessel(view, command.target ?? ship?.target);
  if (!ship || !target || !isBystander(view, target.id) || isFoe(view, ship.id, target.id)) return [];
  return [t("goals.bystanderWarning", { target: nameOf(view, target.id) })];
}
