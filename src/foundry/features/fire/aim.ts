// What a ship's guns point at for this user, in a battle or out of one, and what firing would come to.
import { planFire, type FireOrder, type FirePlan } from "../../../battle/fire/plan.ts";
import { targetRefusal } from "../../../battle/fire/refusals.ts";
import { FIRER_ID, TARGET_ID } from "../../../battle/opening/out-of-battle.ts";
import { attempt } from "../../../battle/state/refused.ts";
import { isFoe, rangeBetween, sheetOf } from "../../../battle/state/roster.ts";
import type { Battle, ShipId } from "../../../battle/state/state.ts";
import { mountStation } from "../../../rules/ship/crew.ts";
import { isRefusal, type Refusal } from "../../../rules/words.ts";
import type { FirerAndTarget } from "../../documents/cards/firer-and-target.ts";
import { accessIn, commandsShip, stationsOpenTo, type ShipAccess } from "../../session/battle/access.ts";
import { placeOf } from "../../session/battle/client.ts";
import { chosenTarget } from "../../session/battle/target.ts";
import { firerAndTargetOf } from "../../session/out-of-battle/aim.ts";
import { attackRefusal, temporaryBattleOf } from "../../session/out-of-battle/temporary-battle.ts";

export type Mounts = readonly string[] | "all";

/** A ship in the state that its commands apply to. */
export interface ActingShip {
  readonly view: Battle;
  readonly ship: ShipId;
  readonly target: ShipId | null;
  readonly access: ShipAccess;
  /** Outside a battle, why the target cannot be attacked. */
  readonly blocked?: Refusal | null;
}

/** Ships that could be fired on, foes first and the nearest first. */
export function battleTargets(view: Battle, ship: ShipId): ShipId[] {
  const friendly = (other: ShipId): number => Number(!isFoe(view, ship, other));
  return view.order
    .filter((other) => targetRefusal(view, ship, other) === null)
    .sort((a, b) => friendly(a) - friendly(b) || rangeBetween(view, ship, a) - rangeBetween(view, ship, b));
}

/** The ship's chosen target, else the nearest foe. */
function battleTarget({ battle, ship }: NonNullable<ReturnType<typeof placeOf>>): ShipId | null {
  const { view } = battle;
  const target = chosenTarget(battle, ship);
  if (target !== null) return target;
  const foes = battleTargets(view, ship).filter((other) => isFoe(view, ship, other));
  return foes[0] ?? view.order.find((other) => isFoe(view, ship, other)) ?? null;
}

export function actingShipOf(actor: Actor.Implementation, firerAndTarget?: FirerAndTarget): ActingShip {
  const place = placeOf(actor);
  if (place) {
    const { battle, ship } = place;
    return { view: battle.view, ship, target: battleTarget(place), access: accessIn(battle, ship) };
  }
  const given = firerAndTarget ?? firerAndTargetOf(actor);
  return {
    view: temporaryBattleOf(given, actor),
    ship: FIRER_ID,
    target: TARGET_ID,
    access: { actor },
    blocked: attackRefusal(given),
  };
}

interface Aimed {
  readonly ship: ShipId;
  readonly target?: ShipId;
  readonly mounts?: string[];
}

/** An order and its plan. "All" is every mount that can carry it out and that this user may fire. */
export function planServed<Choices extends object, Plan extends object>(
  { view, ship, target, access, blocked }: ActingShip,
  mounts: Mounts,
  choices: Choices,
  planner: (view: Battle, order: Aimed & Choices) => Plan | Refusal,
): { order: Aimed & Choices; plan: Plan | Refusal } {
  const planned = (ids?: readonly string[]): { order: Aimed & Choices; plan: Plan | Refusal } => {
    const order = { ship, ...(target !== null && { target }), ...choices, ...(ids && { mounts: [...ids] }) };
    const tried = attempt(() => ({ plan: blocked ?? planner(view, order) }));
    return { order, plan: isRefusal(tried) ? tried : tried.plan };
  };
  if (mounts !== "all") return planned(mounts);
  const held = commandsShip(game.user, access) ? [] : stationsOpenTo(game.user, access);
  const served = sheetOf(view, ship).mounts.flatMap(({ id }) => (held.includes(mountStation(id)) ? [id] : []));
  if (served.length === 0) return planned();
  const able = served.filter((id) => !isRefusal(planned([id]).plan));
  return planned(able.length > 0 ? able : served);
}

export function planShot(
  acting: ActingShip,
  mounts: Mounts,
  choices: Omit<FireOrder, "ship" | "mounts"> = {},
): { order: FireOrder; plan: FirePlan | Refusal } {
  return planServed(acting, mounts, choices, (view, order) => planFire(view, order));
}
