// A captain's demand that another ship surrender.
import * as v from "valibot";
import { chanceOf2d } from "../../rules/dice/odds.ts";
import { bandLimits } from "../../rules/fire/range.ts";
import { modifier, totalOf, type Modifier } from "../../rules/modifier.ts";
import { TO_HOLD } from "../../rules/morale.ts";
import { skillAt } from "../../rules/ship/crew.ts";
import { unmannedRefusal } from "../../rules/ship/manning.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { MAX_RANGE } from "../../rules/weapons/weapon.ts";
import { refusal, type Refusal, type Result } from "../../rules/words.ts";
import { thrustOf } from "../conditions/in-force.ts";
import { atStation, commandRule, ID } from "../state/command.ts";
import type { DecisionOf } from "../state/decision.ts";
import { Draft } from "../state/draft.ts";
import { ceasefireRefusal } from "../state/questions.ts";
import { orRefuse } from "../state/refused.ts";
import {
  areAllies,
  findKnown,
  hasSpent,
  isActive,
  nameOf,
  rangeBetween,
  sheetOf,
  vesselOf,
  willRefusal,
} from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";
import { fightingRefusal, withdraw } from "./leave.ts";
import { moraleModifiers, publicDetails, throwForMorale } from "./morale.ts";
import { proposeEnding } from "./verdict.ts";

const PRIDE_DM = 2;
const DEFIANCE_DM = 1;
const DISTANCE_DM = 2;

export interface HailPlan {
  readonly ship: ShipId;
  readonly target: ShipId;
  /** On the target's morale throw. */
  readonly modifiers: readonly Modifier[];
  /** That it surrenders, or `null` when it has no morale and its captain is asked. */
  readonly chance: number | null;
}

function hailRefusal(battle: Battle, id: ShipId, target: ShipId): Refusal | null {
  const other = findKnown(battle, id, target);
  if (!other) return refusal("noSuchTarget");
  const values = { ship: nameOf(battle, id), target: nameOf(battle, target) };
  if (areAllies(battle, vesselOf(battle, id).side, other.side)) return refusal("hailsAlly", values);
  if (!isActive(battle, target)) return refusal("outOfFight", { ship: values.target });
  if (hasSpent(battle, id, "hail")) return refusal("hailedAlready", values);
  const range = rangeBetween(battle, id, target);
  if (range > MAX_RANGE) return refusal("outOfRange", { ...values, range, most: MAX_RANGE });
  return (
    unmannedRefusal(sheetOf(battle, id), "captain") ??
    fightingRefusal(battle, id) ??
    ceasefireRefusal(battle) ??
    willRefusal(battle, id)
  );
}

/** It takes a view, so that the odds can be shown before the hail. */
export function planHail(battle: Battle, ship: ShipId, target: ShipId): Result<HailPlan> {
  const refused = hailRefusal(battle, ship, target);
  if (refused) return refused;
  const { level, refusals } = vesselOf(battle, target).morale;
  if (level === "off") return { ship, target, modifiers: [], chance: null };
  const own = sheetOf(battle, ship);
  const isCornered = thrustOf(battle, ship) > thrustOf(battle, target);
  const isDistant = rangeBetween(battle, ship, target) > Math.max(1, bandLimits(ratingsOf(own)).medium);
  const modifiers = [
    ...moraleModifiers(battle, target, vesselOf(battle, ship).side),
    ...modifier("morale.pride", "morale", PRIDE_DM),
    ...modifier("morale.distant", "morale", isDistant ? DISTANCE_DM : 0),
    ...modifier("morale.cornered", "morale", isCornered ? -1 : 0),
    ...modifier("morale.leadership", "morale", -(skillAt(own, "captain", "leadership") ?? 0)),
    ...modifier("morale.defiant", "morale", refusals * DEFIANCE_DM),
  ];
  return { ship, target, modifiers, chance: 1 - chanceOf2d(TO_HOLD, totalOf(modifiers, "morale")) };
}

function reply(draft: Draft, id: ShipId, surrenders: boolean): void {
  const { morale } = vesselOf(draft.battle, id);
  if (surrenders) {
    withdraw(draft, id, "surrendered", "surrendered");
    return proposeEnding(draft);
  }
  draft.vessel(id, { morale: { ...morale, refusals: morale.refusals + 1 } });
  draft.emit("demandRefused", { ship: nameOf(draft.battle, id) }, { ship: id });
}

/** Once a turn, whenever the captain likes. It gives a hidden ship away, as a shot does. */
export const hail = commandRule({
  schema: v.object({ ship: ID, target: ID }),
  authority: (_, { ship }) => atStation(ship, "captain"),
  run(draft, { ship, target }) {
    const { battle } = draft;
    const { modifiers, chance } = orRefuse(planHail(battle, ship, target));
    const values = { ship: nameOf(battle, ship), target: nameOf(battle, target) };
    draft.spend(ship, "hail");
    draft.callHooks("attack", ship, target);
    if (chance === null) {
      draft.emit("hail", values, { ship, target });
      const asked = { ship: values.target, target: values.ship };
      return draft.ask({
        kind: "demand",
        by: ship,
        ship: target,
        stations: ["captain"],
        options: ["refuse", "surrender"],
        values: asked,
      });
    }
    const { holds, throws } = throwForMorale(draft.dice, modifiers);
    draft.emit("hail", values, { ship, target, ...publicDetails(draft, target, ship, { modifiers, throws }) });
    reply(draft, target, !holds);
  },
});

export function answerDemand(draft: Draft, { ship }: DecisionOf<"demand">, option: string): void {
  if (ship !== null && isActive(draft.battle, ship)) reply(draft, ship, option === "surrender");
}
