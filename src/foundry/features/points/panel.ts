import { orderedPoints, pointsChangeTurn, pointShares } from "../../../battle/ship/points.ts";
import { findVessel } from "../../../battle/state/roster.ts";
import { knowsSide } from "../../../battle/view.ts";
import { sum } from "../../../rules/numbers.ts";
import { pointsFor, type Share } from "../../../rules/points/allocation.ts";
import { poolOf, type ComputerTask } from "../../../rules/points/tasks.ts";
import type { Result } from "../../../rules/words.ts";
import { labelOf, typedNumber } from "../../platform/words/typed-numbers.ts";
import { plural, signedText, t } from "../../platform/words/words.ts";
import { act, mayActOn } from "../../session/act.ts";
import { placeOf } from "../../session/battle/client.ts";
import { dataAt, saves, type Panel } from "../../surfaces/sheets/layout.ts";
import type { ShipState } from "../../surfaces/sheets/ship/state.ts";

/** The division that a change made now would alter: this turn's, or the next one's once the points are in use. */
function openShares({ view, id }: ShipState): readonly Share[] {
  return pointShares(view, id, pointsChangeTurn(view));
}

/** Of another side's ship the view holds only the evasion, which would read as the whole division. */
function knowsShip({ actor }: ShipState): boolean {
  const place = placeOf(actor);
  if (!place) return true;
  const { view } = place.battle;
  const vessel = findVessel(view, place.ship);
  return !!vessel && knowsSide(view, view.viewer, vessel.side);
}

function taskName({ kind, mounts }: ComputerTask): string {
  if (kind !== "mount") return t(`points.task.${kind}`);
  const name = mounts[0]?.name ?? "";
  return mounts.length > 1 ? t("ship.times", { count: mounts.length, name }) : name;
}

function nextText({ task, bonus, next }: Share): string {
  if (next !== null) return plural("points.next", next, { bonus: signedText(bonus + 1) });
  return t(task.kind === "evasion" ? "points.cappedByThrust" : "points.cappedBySensors");
}

interface ShareRow extends Readonly<Record<"id" | "name" | "bonus" | "next", string>> {
  readonly notes: readonly string[];
  readonly points: number;
  readonly wasted: string | false;
  readonly canRaise: boolean;
  readonly canLower: boolean;
}

function shareRow(share: Share, inForce: Share | undefined, free: number): ShareRow {
  const { task, points, bonus, wasted, next } = share;
  const isIdle = task.mounts.length > 0 && task.weapons === 0;
  const notes = [
    task.own > 0 && t("points.own", { points: task.own }),
    inForce && inForce.bonus !== bonus && t("points.untilThen", { bonus: signedText(inForce.bonus) }),
    isIdle && t("points.idle"),
  ];
  return {
    id: task.id,
    name: taskName(task),
    notes: notes.filter((note) => typeof note === "string"),
    points,
    bonus: signedText(bonus),
    next: nextText(share),
    wasted: wasted > 0 && t("points.wasted", { points: wasted }),
    canRaise: next !== null && next <= free,
    canLower: points > 0,
  };
}

function allot(state: ShipState, target: HTMLElement, pointsOf: (share: Share) => number): Promise<Result<unknown>> {
  const id = dataAt(target, "key");
  const shares = openShares(state).map((share) => [
    share.task.id,
    share.task.id === id ? pointsOf(share) : share.points,
  ]);
  return act(state.actor, { type: "allocatePoints", points: Object.fromEntries(shares) });
}

export const pointsPanel: Panel<ShipState> = {
  template: "points/panel",
  context(state) {
    const { actor, ship, view, id, rules } = state;
    if (!rules.computerPoints || !knowsShip(state)) return null;
    const turn = pointsChangeTurn(view);
    const [shares, inForce] = [openShares(state), pointShares(view, id)];
    const pool = poolOf(ship);
    const used = sum(shares.map(({ points }) => points));
    const wasted = sum(shares.map((share) => share.wasted));
    return {
      rows: shares.map((share, index) => shareRow(share, inForce[index], pool - used)),
      summary: t("points.summary", { used, pool, free: pool - used, wasted }),
      fill: Math.round((100 * used) / Math.max(1, pool)),
      pool,
      automatic: orderedPoints(view, id, turn) === null,
      waits: turn > view.turn && t("points.waits", { turn }),
      commands: mayActOn(actor, "captain"),
    };
  },
  actions: {
    raisePoints: saves((state, target) => allot(state, target, ({ points, next }) => points + (next ?? 0))),
    // The first step down sheds only what is wasted.
    lowerPoints: saves((state, target) =>
      allot(state, target, ({ task, bonus, wasted }) => pointsFor(task, wasted > 0 ? bonus : bonus - 1)),
    ),
    setPoints(state, target) {
      if (!(target instanceof HTMLInputElement)) return false;
      const others = openShares(state).filter(({ task }) => task.id !== dataAt(target, "key"));
      const most = poolOf(state.ship) - sum(others.map(({ points }) => points));
      const points = typedNumber(target.value, labelOf(target), { least: 0, most, whole: true });
      return points !== null && allot(state, target, () => points);
    },
    automaticPoints: saves((state, target) =>
      orderedPoints(state.view, state.id, pointsChangeTurn(state.view)) === null
        ? allot(state, target, ({ points }) => points)
        : act(state.actor, { type: "allocatePoints", points: null }),
    ),
  },
};
