import { roll, type Dice, type Throw } from "../../rules/dice/dice.ts";
import { has } from "../../rules/fire/common.ts";
import type { Attack } from "../../rules/fire/model.ts";
import { FIRE_MODELS } from "../../rules/fire/models.ts";
import { LIMITS } from "../../rules/limits.ts";
import { totalOf, type Modifier } from "../../rules/modifier.ts";
import { sum } from "../../rules/numbers.ts";
import { mountStation } from "../../rules/ship/crew.ts";
import { batteryName } from "../../rules/ship/mount.ts";
import type { EventCode } from "../../rules/text-keys.ts";
import { lookValues, weaponName } from "../../rules/weapons/weapon.ts";
import { confirmAsOne, deliver, inflict } from "../damage/damage.ts";
import { risksOfFire } from "../damage/order-risks.ts";
import { spendAmmunition } from "../ship/rounds.ts";
import { provoke } from "../sides/realign.ts";
import type { Impact } from "../state/decision.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { refuse } from "../state/refused.ts";
import { nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battery, FirePlan } from "./plan.ts";

/** Rolls one attack, beam or missile, lands what it can at once, and tells of it in one event. */
export function resolveAttack(
  draft: Draft,
  heading: Line,
  attack: Attack,
  modifiers: readonly Modifier[],
  firerAndTarget: Omit<Impact, "blows">,
  dice = draft.dice,
): void {
  const { throws, blows } = FIRE_MODELS[draft.battle.switches.fireModel].strike(attack, modifiers, dice);
  const report = deliver(draft, {
    blows,
    ...firerAndTarget,
    ...(totalOf(modifiers, "driveSave") > 0 && { driveSave: true }),
  });
  draft.emit(heading.code, heading.values, {
    target: firerAndTarget.target,
    ...(firerAndTarget.firer && { ship: firerAndTarget.firer.ship }),
    modifiers,
    throws: [...throws, ...report.throws],
    results: report.results,
  });
}

/** Double Fire strains the plant: a 1 on 1D is a hit on it. */
function riskOverload(draft: Draft, { ship, batteries }: FirePlan): void {
  if (!batteries.some(({ modifiers }) => modifiers.some(({ source, off }) => source === "doubleFire" && !off))) return;
  const rolled = roll(draft.dice, 1);
  const results = rolled.total === 1 ? inflict(draft, ship, { system: "power", hits: 1 }) : [];
  const throws: Throw[] = [{ label: "overload", ...rolled, outcome: results.length > 0 ? "overloaded" : "noEffect" }];
  draft.emit("doubleFire", { ship: nameOf(draft.battle, ship) }, { ship, throws, results });
}

/** For a volley: dice whose first two faces are the ship's one roll to hit this target, made now if need be. */
function volleyDice(draft: Draft, { ship, target }: FirePlan): Dice {
  const { volleys } = vesselOf(draft.battle, ship).thisTurn;
  const faces = volleys[target] ?? roll(draft.dice, 2).faces;
  draft.thisTurn(ship, { volleys: { ...volleys, [target]: faces } });
  let next = 0;
  return () => faces[next++] ?? draft.dice();
}

function fireBattery(draft: Draft, plan: FirePlan, battery: Battery, code: EventCode, aim: string | undefined): void {
  const { mounts, attack, modifiers } = battery;
  const [first] = mounts;
  if (!first) return;
  const values = {
    ship: attack.firer.name,
    target: attack.target.name,
    mount: batteryName(mounts),
    weapon: weaponName(attack.weapon),
    ...lookValues(attack.weapon),
    count: attack.count * attack.mounts,
    range: attack.range,
  };
  for (const { id } of mounts) spendAmmunition(draft, plan.ship, id, attack.weapon);
  const firer = { ship: plan.ship, station: mountStation(first.id) };
  // An earlier battery may have stripped a screen since the plan was made.
  const target = sheetOf(draft.battle, plan.target);
  const dice = has(modifiers, "oneRoll") ? volleyDice(draft, plan) : draft.dice;
  const firerAndTarget = { firer, target: plan.target, ...(aim && { aim }) };
  resolveAttack(draft, { code, values }, { ...attack, target }, modifiers, firerAndTarget, dice);
}

function hasTooManyShots({ batteries }: FirePlan): boolean {
  return sum(batteries.map(({ attack }) => attack.mounts * attack.count * attack.shots)) > LIMITS.shotsPerCommand;
}

export function carryOut(draft: Draft, plan: FirePlan, code: "attack" | "returnFire", aim?: string): void {
  const { ship, target, batteries } = plan;
  if (hasTooManyShots(plan)) refuse("tooManyRolls", { most: LIMITS.shotsPerCommand });

  provoke(draft, ship, target);
  draft.spend(ship, ...new Set(batteries.flatMap(({ mounts }) => mounts.map(({ id }) => mountStation(id)))));
  draft.thisTurn(ship, { firedAt: [...new Set([...vesselOf(draft.battle, ship).thisTurn.firedAt, target])] });
  if (code === "attack") {
    draft.thisTurn(target, { firedOnBy: [...new Set([...vesselOf(draft.battle, target).thisTurn.firedOnBy, ship])] });
  }
  if (batteries.some(({ attack }) => !attack.weapon.traceless)) draft.callHooks("attack", ship, target);
  confirmAsOne(draft, () => batteries.forEach((battery) => fireBattery(draft, plan, battery, code, aim)));
  riskOverload(draft, plan);
  risksOfFire(draft, ship, [...new Set(batteries.flatMap(({ mounts }) => mounts))]);
}
