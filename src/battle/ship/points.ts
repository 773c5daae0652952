import * as v from "valibot";
import { LIMITS } from "../../rules/limits.ts";
import { modifier, type Applies, type Modifier } from "../../rules/modifier.ts";
import {
  allocationRefusal,
  automaticAllocation,
  pointsFor,
  sharesOf,
  type Allocation,
  type Share,
} from "../../rules/points/allocation.ts";
import type { ComputerTask } from "../../rules/points/tasks.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { isLaunched } from "../../rules/weapons/weapon.ts";
import type { Engagement } from "../fire/modifiers.ts";
import { atStation, commandRule, ID, wholeNumber } from "../state/command.ts";
import { canShipsHide } from "../state/questions.ts";
import { refuse, refuseIf } from "../state/refused.ts";
import { sheetOf, shipRefusal, vesselOf } from "../state/roster.ts";
import { isOutOfBattle, type Battle, type PhaseId, type PointOrders, type ShipId } from "../state/state.ts";

/** Later in the turn the points are in use, and moving them would let one point serve twice. */
const OPEN_PHASES: readonly PhaseId[] = ["orders", "initiative", "move"];

/** A ship goes into battle with the division on its sheet. */
export function firstPointOrders({ pointsPlan }: Ship): PointOrders {
  const planned = Object.fromEntries(pointsPlan.map(({ task, points }) => [task, points]));
  return { now: pointsPlan.length > 0 ? planned : null, next: null };
}

/** The captain's division for a turn, or `null` when it is left to the computer. */
export function orderedPoints(battle: Battle, id: ShipId, turn = battle.turn): Allocation | null {
  const { now, next } = vesselOf(battle, id).points;
  return next && turn >= next.turn ? next.allocation : now;
}

/** The turn from which a change made now would count. */
export function pointsChangeTurn(battle: Battle): number {
  return isOutOfBattle(battle) || OPEN_PHASES.includes(battle.phase) ? battle.turn : battle.turn + 1;
}

export function pointShares(battle: Battle, id: ShipId, turn = battle.turn): readonly Share[] {
  const ship = sheetOf(battle, id);
  return sharesOf(ship, orderedPoints(battle, id, turn) ?? automaticAllocation(ship, canShipsHide(battle.switches)));
}

function shareFor(battle: Battle, id: ShipId, serves: (task: ComputerTask) => boolean): Share | undefined {
  if (!battle.switches.computerPoints || vesselOf(battle, id).paralysed) return undefined;
  return pointShares(battle, id).find(({ task }) => serves(task));
}

function bonusOf(share: Share | undefined, applies: Applies): Modifier[] {
  if (!share) return [];
  return modifier(`points.${share.task.kind}`, applies, share.task.kind === "evasion" ? -share.bonus : share.bonus);
}

const isEvasion = ({ kind }: ComputerTask): boolean => kind === "evasion";

export function attackPoints(battle: Battle, { ship, target, mount, weapon }: Engagement): Modifier[] {
  const aims = ({ kind, mounts }: ComputerTask): boolean =>
    isLaunched(weapon) ? kind === "guidance" : kind === "mount" && mounts.some(({ id }) => id === mount.id);
  return [shareFor(battle, ship, aims), shareFor(battle, target, isEvasion)].flatMap((each) => bonusOf(each, "attack"));
}

export function scanPoints(battle: Battle, id: ShipId): Modifier[] {
  const share = shareFor(battle, id, ({ kind }) => kind === "sensors");
  return bonusOf(share, "scan");
}

/** Other sides see only the points spent on evasion, which they need for exact odds. */
export function pointsFromOutside(battle: Battle, id: ShipId): PointOrders {
  const share = shareFor(battle, id, isEvasion);
  return { now: { evasion: share ? pointsFor(share.task, share.bonus) : 0 }, next: null };
}

/** `points: null` leaves the division to the computer. With no battle it is kept on the sheet. */
export const allocatePoints = commandRule({
  schema: v.object({ ship: ID, points: v.nullable(v.record(v.string(), wholeNumber(0, LIMITS.tons))) }),
  authority: (_, { ship }) => atStation(ship, "captain"),
  run(draft, { ship, points }) {
    const { battle } = draft;
    const sheet = sheetOf(battle, ship);
    if (!battle.switches.computerPoints) refuse("pointsOff");
    refuseIf(shipRefusal(battle, ship) ?? (points && allocationRefusal(sheet, points)));
    const turn = pointsChangeTurn(battle);
    const waiting = { now: orderedPoints(battle, ship), next: { turn, allocation: points } };
    draft.vessel(ship, { points: turn > battle.turn ? waiting : { now: points, next: null } });
    if (!isOutOfBattle(battle)) return;
    // Evasion is always listed, since an empty list would mean that the computer divides the points.
    const planned = points ? Object.entries({ evasion: 0, ...points }) : [];
    draft.sheet(ship, { ...sheet, pointsPlan: planned.map(([task, share]) => ({ task, points: share })) });
  },
});
