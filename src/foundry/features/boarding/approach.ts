// The buttons that lead to a boarding: come alongside, dock, or board a beaten ship once the fight is won.
import {
  beatenBy,
  boardBeatenRefusal,
  dockRefusal,
  holdsTheField,
  isInOtherHands,
  thrustToEvade,
} from "../../../battle/boarding/dock.ts";
import { resists } from "../../../battle/boarding/parties.ts";
import { chanceOfTaking } from "../../../battle/boarding/standing.ts";
import { courseFor } from "../../../battle/flight/course.ts";
import type { Decision } from "../../../battle/state/decision.ts";
import {
  findVessel,
  isActive,
  isBystander,
  isFoe,
  nameOf,
  rangeBetween,
  sheetOf,
  vesselOf,
} from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { distance } from "../../../rules/flight/cell.ts";
import { wouldGetAway } from "../../../voyage/prizes/captures.ts";
import type { Button } from "../../platform/windows/control-window.ts";
import { percent, refusalText, t } from "../../platform/words/words.ts";
import { maySend } from "../../session/battle/authority.ts";
import type { Badge, Row, ShipContext, TrackerContext } from "../../surfaces/tracker/context.ts";

/** The next come up as these are taken. */
const MOST_PRIZES = 3;
const MOST_BOARDERS = 3;
const PLOT = { turns: 8, breadth: 3 };
const ICON = "fa-link";

function nearestFirst(view: Battle, ship: ShipId, others: readonly ShipId[]): ShipId[] {
  return others.toSorted((a, b) => rangeBetween(view, ship, a) - rangeBetween(view, ship, b));
}

function boardButton(tracker: TrackerContext, type: "dock" | "boardBeaten", ship: ShipId, target: ShipId): Button {
  const { view } = tracker;
  const refused = type === "boardBeaten" ? boardBeatenRefusal(view, ship, target) : null;
  const chance = percent(chanceOfTaking(view, ship, target));
  const values = { ship: nameOf(view, ship), target: nameOf(view, target), chance };
  return {
    key: `${type}:${ship}:${target}`,
    label: t(`tracker.${type}`, values),
    icon: ICON,
    ...(refused ? { whyDisabled: refusalText(refused) } : { figure: chance, hint: t(`tracker.${type}Hint`, values) }),
    press: () => tracker.send({ type, ship, target }),
  };
}

function prizesNear(view: Battle, ship: ShipId): ShipId[] {
  return nearestFirst(view, ship, beatenBy(view, ship)).slice(0, MOST_PRIZES);
}

/** What is won or lost by boarding that ship. */
function stakesText(view: Battle, ship: ShipId, target: ShipId): string {
  const [values, isHeld] = [{ target: nameOf(view, target) }, resists(view, target)];
  if (isHeld && vesselOf(view, target).heldOut) return t("boarding.heldOut", values);
  if (wouldGetAway(view, ship, target)) return t("boarding.getsAway", values);
  return t(isHeld ? "boarding.beforeTheEnd" : "boarding.yields");
}

/** For each beaten ship, a button for whichever of these has the best chance of taking it. */
function prizeButtons(tracker: TrackerContext, boarders: readonly [ShipId, ...ShipId[]]): Button[] {
  const { view } = tracker;
  return prizesNear(view, boarders[0]).map((target) => {
    const worth = (ship: ShipId): number =>
      boardBeatenRefusal(view, ship, target) ? -1 : chanceOfTaking(view, ship, target);
    const best = boarders.reduce((one, other) => (worth(other) > worth(one) ? other : one));
    return boardButton(tracker, "boardBeaten", best, target);
  });
}

/** Beside the question of whether to end the battle, since nobody can board once it has ended. */
export function withPrizes(row: Row, { kind }: Decision, tracker: TrackerContext): Row {
  if (kind !== "ending") return row;
  const { view, own, battle } = tracker;
  const [first, ...rest] = own
    .filter((ship) => isActive(view, ship) && holdsTheField(view, ship))
    .sort((a, b) => sheetOf(view, b).tons - sheetOf(view, a).tons)
    .filter((ship) => maySend({ type: "boardBeaten", ship, target: ship }, battle))
    .slice(0, MOST_BOARDERS);
  if (first === undefined) return row;
  const stakes = new Set(prizesNear(view, first).map((target) => stakesText(view, first, target)));
  const buttons = prizeButtons(tracker, [first, ...rest]);
  return { ...row, notes: [...(row.notes ?? []), ...stakes], controls: [...(row.controls ?? []), ...buttons] };
}

/** The next move toward the nearest ship that cannot keep away, and how far off the match is. */
function alongsideRows({ tracker, view, ship }: ShipContext): Row[] {
  const hulks = beatenBy(view, ship).filter((other) => thrustToEvade(view, other) === 0);
  const adrift = view.order.filter((other) => isFoe(view, ship, other) && thrustToEvade(view, other) === 0);
  const [target] = nearestFirst(view, ship, [...hulks, ...adrift]);
  if (target === undefined || isBystander(view, ship) || thrustToEvade(view, ship) === 0) return [];
  const { legs, arrives } = courseFor(view, ship, { kind: "stop", to: target }, PLOT);
  const [leg] = legs;
  if (!leg) return [];
  const values = {
    target: nameOf(view, target),
    range: rangeBetween(view, ship, target),
    speed: distance(view.map.grid, vesselOf(view, ship).vector, vesselOf(view, target).vector),
  };
  const button: Button = {
    key: `alongside:${ship}`,
    label: t("boarding.alongside", values),
    icon: ICON,
    figure: t(arrives ? "boarding.moves" : "boarding.moreMoves", { count: legs.length }),
    hint: t("boarding.alongsideHint", values),
    press: () => tracker.send({ type: "move", ship, cell: leg.cell, facing: leg.facing }),
  };
  return [{ controls: [button] }];
}

export function approachActions(shipContext: ShipContext): Row[] {
  const { tracker, view, ship, stations } = shipContext;
  if (!stations.includes("pilot") && !stations.includes("captain")) return [];
  const docks = view.order
    .filter((target) => isInOtherHands(view, ship, target) && !dockRefusal(view, ship, target))
    .slice(0, MOST_PRIZES)
    .map((target) => boardButton(tracker, "dock", ship, target));
  const controls = docks.length === 0 && holdsTheField(view, ship) ? prizeButtons(tracker, [ship]) : docks;
  if (controls.length > 0) return [{ controls }];
  return shipContext.awaited("move").length > 0 ? alongsideRows(shipContext) : [];
}

export function takenBadges({ view }: TrackerContext, ship: ShipId): Badge[] {
  const captor = findVessel(view, vesselOf(view, ship).takenBy);
  return captor ? [{ text: t("boarding.takenBy", { ship: nameOf(view, captor.id) }), icon: ICON, tone: "warn" }] : [];
}
