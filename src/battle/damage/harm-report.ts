import { tidy } from "../../rules/numbers.ts";
import { canStillFire } from "../../rules/ship/arms.ts";
import { damageOf, type Harm, type Part } from "../../rules/ship/harm.ts";
import { lotsAboard } from "../../rules/ship/hold.ts";
import { FACINGS } from "../../rules/ship/protection.ts";
import { ratingsOf } from "../../rules/ship/ratings.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word, type Value } from "../../rules/words.ts";
import type { Line } from "../state/event.ts";

export function partName(ship: Ship, part: Part): Value {
  if (part.system !== "mount") return word(`system.${part.system}`);
  return ship.mounts.find(({ id }) => id === part.mount)?.name ?? word("system.mount");
}

/** The figures whose change a card spells out, each as `VB.event.now.<figure>`. */
const FIGURES = ["powerPlant", "thrust", "jump", "sensorClass", "fuel", "cargo", "breaches", ...FACINGS] as const;

function figuresOf(ship: Ship): Record<(typeof FIGURES)[number], Value> {
  const ratings = ratingsOf(ship);
  return {
    powerPlant: ratings.powerPlant || word("none"),
    thrust: ratings.thrust,
    jump: ratings.jump,
    sensorClass: ratings.sensorClass,
    fuel: ship.stores.fuel,
    cargo: ship.stores.cargo,
    breaches: ratings.breaches,
    ...ratings.screens,
  };
}

function lotsLost(before: Ship, after: Ship): Line[] {
  if (after.stores.cargo >= before.stores.cargo) return [];
  const left = new Map(lotsAboard(after).map(({ id, tons }) => [id, tons]));
  return lotsAboard(before).flatMap(({ id, name, tons: had }): Line[] => {
    const tons = tidy(had - (left.get(id) ?? 0));
    return tons > 0 ? [{ code: "lotLost", values: { lot: name, tons } }] : [];
  });
}

/** What a change to the ship means for it, in plain lines. */
export function consequences(before: Ship, after: Ship): Line[] {
  const { wreck, pressurized } = ratingsOf(after);
  if (wreck && wreck !== ratingsOf(before).wreck) return [{ code: `wrecked.${wreck}`, values: { ship: after.name } }];
  const [was, now] = [figuresOf(before), figuresOf(after)];
  const lines = FIGURES.filter((figure) =>
    typeof now[figure] === "object" ? typeof was[figure] !== "object" : now[figure] !== was[figure],
  ).map((figure): Line => ({ code: `now.${figure}`, values: { value: now[figure] } }));
  lines.push(...lotsLost(before, after));
  if (!pressurized && ratingsOf(before).pressurized) lines.push({ code: "decompressed", values: {} });
  const isArmed = canStillFire(after);
  if (isArmed !== canStillFire(before)) lines.push({ code: isArmed ? "rearmed" : "disarmed", values: {} });
  return lines;
}

export function harmLines(before: Ship, after: Ship, harm: Harm): Line[] {
  if (after === before) return [];
  if (harm.system === "plating") return [{ code: "soaked", values: {} }];
  const part = partName(after, harm);
  const line: Line = harm.level
    ? { code: "harm.level", values: { part, level: word(`damageLevel.${damageOf(after, harm).level}`) } }
    : { code: harm.system === "mount" ? "harm.mount" : "harm.hits", values: { part, hits: harm.hits ?? 0 } };
  return [line, ...consequences(before, after)];
}
