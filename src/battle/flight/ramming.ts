import { roll, type Throw } from "../../rules/dice/dice.ts";
import { distance, sameCell } from "../../rules/flight/cell.ts";
import { crashLevel } from "../../rules/flight/landing.ts";
import { collisionDm, TO_RAM } from "../../rules/orders/ramming.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import { word } from "../../rules/words.ts";
import { deliverCrash } from "../damage/damage.ts";
import { targetRefusal } from "../fire/refusals.ts";
import { isRamming } from "../orders/in-force.ts";
import type { Draft } from "../state/draft.ts";
import type { Line } from "../state/event.ts";
import { sideKnows, sidesKnowing } from "../state/questions.ts";
import { isActive, isFoe, nameOf, sheetOf, vesselOf } from "../state/roster.ts";
import type { Battle, ShipId } from "../state/state.ts";

function speedBetween(battle: Battle, a: ShipId, b: ShipId): number {
  return distance(battle.map.grid, vesselOf(battle, a).vector, vesselOf(battle, b).vector);
}

/** Its target if that is in the same cell, else any foe that is. Ships on one vector only lie alongside. */
function victimOf(battle: Battle, id: ShipId): ShipId | undefined {
  const { cell, target } = vesselOf(battle, id);
  const foes = battle.order.filter(
    (other) =>
      sameCell(cell, vesselOf(battle, other).cell) &&
      isFoe(battle, id, other) &&
      !targetRefusal(battle, id, other) &&
      speedBetween(battle, id, other) > 0,
  );
  return foes.find((other) => other === target) ?? foes[0];
}

function ram(draft: Draft, id: ShipId, victim: ShipId): void {
  const { battle } = draft;
  const speed = speedBetween(battle, id, victim);
  draft.callHooks("attack", id, victim);
  const throws: Throw[] = [];
  const dodge = ratingsOf(sheetOf(battle, victim)).thrust > 0 ? roll(draft.dice, 1) : null;
  const strikes = !dodge || dodge.total >= TO_RAM;
  if (dodge) throws.push({ label: "ram", ...dodge, outcome: strikes ? "hit" : "miss", values: { target: TO_RAM } });

  const collide = (ship: ShipId, other: ShipId): Line[] => {
    const { tons, name } = sheetOf(battle, ship);
    const rolled = roll(draft.dice, 1, collisionDm(speed, tons, sheetOf(battle, other).tons, ship === id));
    const level = crashLevel(rolled.total);
    throws.push({
      label: "collision",
      ...rolled,
      outcome: "crash",
      values: { ship: name, level: word(`damageLevel.${level}`) },
    });
    const lines = deliverCrash(draft, ship, { system: "hull", level });
    return [{ code: lines.length > 0 ? "collisionFor" : "unharmed", values: { target: name } }, ...lines];
  };
  const [dealt, taken] = strikes ? [collide(victim, id), collide(id, victim)] : [[], []];
  // A side that tracks only the victim hears the results, so an unseen rammer's damage gets an event of its own.
  const isRammerUnseen = sidesKnowing(battle, victim).some((side) => !sideKnows(battle, side, id));
  const results = isRammerUnseen ? dealt : [...dealt, ...taken];
  const values = { ship: nameOf(battle, id), target: nameOf(battle, victim), speed };
  draft.emit(strikes ? "rammed" : "ramMissed", values, { ship: id, target: victim, throws, results });
  if (strikes && isRammerUnseen) draft.emit("damage", { target: values.ship }, { target: id, results: taken });
}

/** Once every ship has moved. */
export function resolveRamming(draft: Draft): void {
  const { battle } = draft;
  for (const id of battle.order) {
    const victim = isRamming(battle, id) && isActive(battle, id) ? victimOf(battle, id) : undefined;
    if (victim !== undefined) ram(draft, id, victim);
  }
}
