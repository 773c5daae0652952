import { moveLimits } from "../../../../battle/flight/limits.ts";
import { previewMove, type Move } from "../../../../battle/flight/moves.ts";
import { driftMove, RANGE_ORDERS, rangeMove } from "../../../../battle/flight/range-track.ts";
import { shotRefusal } from "../../../../battle/flight/shot.ts";
import { chosenEnemy } from "../../../../battle/space/foes.ts";
import { driftOf, expectedMotion } from "../../../../battle/space/sky.ts";
import { nameOf, rangeBetween, vesselOf } from "../../../../battle/state/roster.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { distance, type Cell } from "../../../../rules/flight/cell.ts";
import type { Helm } from "../../../../rules/flight/maneuver.ts";
import { isRefusal, type Refusal } from "../../../../rules/words.ts";
import { showRefusal } from "../../../platform/relay/this-tab.ts";
import type { Button } from "../../../platform/windows/control-window.ts";
import { sentence } from "../../../platform/words/events.ts";
import { listText, refusalText, t } from "../../../platform/words/words.ts";
import { helmOf } from "../../canvas/helm/map-state.ts";
import { moveKey } from "../../canvas/helm/steering.ts";
import { appraisalOf } from "../../canvas/helm/worth.ts";
import type { Row, ShipContext } from "../context.ts";

/** A move button, with the warnings about its move. */
interface Offer {
  readonly button: Button;
  readonly crashOn?: string | undefined;
  readonly noShot?: string | undefined;
  /** The ship cannot do what the button's name says, and would only drift. */
  readonly isIdle?: boolean;
}

function rangeAfter({ view }: ShipContext, cell: Cell, enemy: ShipId): number {
  return distance(view.map.grid, cell, expectedMotion(view, enemy).cell);
}

/** Gives a button its move's range and worth in a dogfight, and a warning if it loses the shot or ends in a crash. */
function offerOf(shipContext: ShipContext, plan: Move | Refusal, button: Button & { hint: string }): Offer {
  const { view, ship } = shipContext;
  const move = isRefusal(plan) ? plan : previewMove(view, ship, plan);
  if (isRefusal(move)) return { button: { ...button, whyDisabled: refusalText(move) } };
  const enemy = chosenEnemy(view, ship);
  const range = enemy === null ? undefined : rangeAfter(shipContext, move.cell, enemy);
  const lost = enemy === null ? null : shotRefusal(view, ship, move, enemy);
  const noShot = lost ? refusalText(lost) : undefined;
  const crashOn = move.touchdown?.crash ? move.touchdown.planet.name : undefined;
  const hints = [
    button.hint,
    enemy !== null && t("tracker.rangeAfter", { target: nameOf(view, enemy), range: range ?? "" }),
    ...(appraisalOf(view, ship)?.linesOf(move) ?? []).map(({ text }) => sentence(text)),
    noShot && t("tracker.noShotAfter", { moves: button.label, reason: noShot }),
    crashOn && t("tracker.crashCourse", { planet: crashOn }),
  ].filter(Boolean);
  const warning = (lost || move.touchdown?.crash) && { icon: "fa-triangle-exclamation" };
  return { button: { ...button, figure: range?.toString(), hint: hints.join(" "), ...warning }, crashOn, noShot };
}

/** Rows of text, as a tooltip is easily missed. Buttons with the same warning share a row. */
function warnings(
  offers: readonly Offer[],
  fault: "crashOn" | "noShot",
  say: (moves: string, what: string) => string,
): Row[] {
  return [...new Set(offers.flatMap((offer) => offer[fault] ?? []))].map((what) => {
    const labels = offers.filter((offer) => offer[fault] === what).map(({ button }) => button.label);
    return {
      text: say(listText(labels, "disjunction"), what),
      tone: "warn",
    };
  });
}

function changesRange(shipContext: ShipContext, { cell }: Move, enemy: ShipId, order: "close" | "open"): boolean {
  const { view, ship } = shipContext;
  const [now, after] = [rangeBetween(view, ship, enemy), rangeAfter(shipContext, cell, enemy)];
  return order === "open" ? after > now : after < now || after === 0;
}

function moves(shipContext: ShipContext): Row[] {
  const { tracker, view, ship } = shipContext;
  const { thrust } = moveLimits(view, ship);
  const enemy = chosenEnemy(view, ship);
  // A facing or a roll that is set on the helm bar holds for these buttons too.
  const helmNow = (): Helm => helmOf(moveKey(view, ship));
  const fly = (move: Move | Refusal, hasCell: boolean): unknown =>
    isRefusal(move)
      ? showRefusal(move)
      : tracker.send({ type: "move", ship, ...(hasCell && { cell: move.cell }), facing: move.facing, roll: move.roll });
  const drift = offerOf(shipContext, driftMove(view, ship, enemy, helmNow()), {
    key: `drift:${ship}`,
    label: t("tracker.drift"),
    hint: t("tracker.driftHint"),
    variant: "primary",
    press: () => fly(driftMove(view, ship, enemy, helmNow()), false),
  });
  const orders = RANGE_ORDERS.flatMap((order): Offer[] => {
    if (thrust === 0 || enemy === null) return [];
    const move = rangeMove(view, ship, order, enemy, helmNow());
    const brakes =
      order === "close" &&
      !isRefusal(move) &&
      rangeAfter(shipContext, move.cell, enemy) > rangeAfter(shipContext, driftOf(view, ship).cell, enemy);
    const press = (): unknown => {
      const helm = helmNow();
      if (helm.facing === undefined && !helm.roll) return tracker.send({ type: "changeRange", ship, order });
      return fly(rangeMove(view, ship, order, enemy, helm), true);
    };
    const label = t(brakes ? "tracker.closeBraking" : `rangeOrder.${order}`);
    const hint = t(`tracker.rangeOrder.${order}`);
    const offer = offerOf(shipContext, move, { key: `${order}:${ship}`, label, hint, variant: "primary", press });
    const isIdle =
      order !== "hold" && !isRefusal(move) && move.g === 0 && !changesRange(shipContext, move, enemy, order);
    return [{ ...offer, isIdle }];
  });
  const offers = [...orders, drift];
  return [
    {
      label: t(view.map.grid === "line" ? "tracker.moveOnTrack" : "tracker.moveOnMap", { thrust }),
      controls: offers.map(({ button }) => button),
    },
    ...offers.flatMap(({ isIdle, button }): Row[] =>
      isIdle ? [{ text: t("tracker.cannotChangeRange", { move: button.label }), tone: "warn" }] : [],
    ),
    ...warnings(offers, "crashOn", (moves, planet) => t("tracker.crashAfter", { moves, planet })),
    ...warnings(offers, "noShot", (moves, reason) => t("tracker.noShotAfter", { moves, reason })),
  ];
}

function skips({ tracker, view, ship }: ShipContext): Row {
  const { steps: dealt } = vesselOf(view, ship).thisTurn;
  const controls = Array.from({ length: dealt + 1 }, (_, steps): Button => ({
    key: `skip:${ship}:${steps}`,
    label: String(steps),
    variant: "primary",
    press: () => tracker.send({ type: "skipSteps", ship, steps }),
  }));
  return { label: t("tracker.skipSteps"), controls };
}

export function helmActions(shipContext: ShipContext): Row[] {
  return [
    ...(shipContext.awaited("skipSteps").length > 0 ? [skips(shipContext)] : []),
    ...(shipContext.awaited("move").length > 0 ? moves(shipContext) : []),
  ];
}
