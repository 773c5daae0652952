// "Suggest": what the autopilot would do at this user's stations, from what their side knows.
import type { Advice } from "../../../autopilot/advice.ts";
import { autopilot } from "../../../autopilot/autopilot.ts";
import { isExercise } from "../../../battle/state/questions.ts";
import { vesselOf } from "../../../battle/state/roster.ts";
import { GM, view as viewOf, type BattleView } from "../../../battle/view.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { t } from "../../platform/words/words.ts";
import { announceChange } from "../../session/battle/client.ts";
import { moveKey } from "../../surfaces/canvas/helm/steering.ts";
import { updateSelection } from "../../surfaces/canvas/selection.ts";
import type { Row, ShipContext } from "../../surfaces/tracker/context.ts";

/** The battle, turn, phase and ship whose suggestion is open. The advice is worked out again after each command. */
let open: string | null = null;

/** Weighing a move takes a while, so it is put off until somebody asks. */
export function adviserFor({ tracker, view, ship, stations }: ShipContext): (() => Advice) | null {
  // The autopilot knows nothing of the tutorial's goal.
  if (isExercise(view)) return null;
  const known = (): BattleView => (view.viewer === GM ? viewOf(view, vesselOf(view, ship).side) : view);
  if (view.pending.length > 0) {
    const decision = view.pending.find(
      (each) => each.ship === ship && each.stations.some((at) => stations.includes(at)),
    );
    return decision ? () => autopilot.decide(known(), decision) : null;
  }
  const [first, ...rest] = tracker.waits.filter((wait) => wait.ship === ship && stations.includes(wait.station));
  if (!first) return null;
  return () =>
    (stations.includes("captain") ? autopilot.unprompted(known(), ship) : null) ??
    autopilot.answer(known(), [first, ...rest.filter(({ action }) => action === first.action)]);
}

export function reasonText({ reason }: Advice): string {
  return t(`autopilot.reason.${reason.code}`, reason.values);
}

/** Puts the helm's cursor on a suggested move, so that the map shows its course. */
function mark(view: BattleView, { command }: Advice): void {
  if (command.type !== "move" || !command.cell) return;
  const { ship, cell, facing } = command;
  updateSelection({
    cursor: cell,
    helm: { facing },
    helmFor: moveKey(view, ship),
    ...(game.user.isGM && { selected: ship }),
  });
}

function suggestRows(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  const advise = adviserFor(shipContext);
  if (!advise) return [];
  const key = `${tracker.battle.id} ${view.turn} ${view.phase} ${ship}`;
  const suggest: Button = {
    key: `suggest:${ship}`,
    label: t("autopilot.suggest"),
    icon: "fa-lightbulb",
    hint: t("autopilot.suggestHint"),
    pressed: open === key,
    press() {
      open = open === key ? null : key;
      if (open) mark(view, advise());
      else updateSelection({ cursor: null, helm: {} });
      announceChange();
    },
  };
  const asking = { controls: [suggest], joins: true };
  if (open !== key) return [asking];
  const advice = advise();
  const follow: Button = {
    key: `follow:${ship}`,
    label: t("autopilot.follow"),
    icon: "fa-check",
    press() {
      open = null;
      return tracker.send(advice.command);
    },
  };
  return [asking, { text: reasonText(advice), tone: "accent", controls: [follow] }];
}

/** It stands beside what the battle waits for, which in upkeep is the jobs, further down. */
export function suggestActions(shipContext: ShipContext): Row[] {
  return shipContext.view.phase === "upkeep" ? [] : suggestRows(shipContext);
}

export function suggestJobActions(shipContext: ShipContext): Row[] {
  return shipContext.view.phase === "upkeep" ? suggestRows(shipContext) : [];
}
