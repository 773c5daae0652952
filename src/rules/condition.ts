// A named set of DMs, which a GM makes without code: a nebula, a worn drive, a gunner's talent.
import { modifier, type Applies, type Modifier } from "./modifier.ts";

/** What a condition's DM can apply to, from the point of view of the ship that is under it. */
export const CONDITION_DMS = [
  "fire",
  "fireAt",
  "damage",
  "damageTaken",
  "pilot",
  "scan",
  "signature",
  "repair",
  "job",
  "morale",
  "thrust",
] as const;
export type ConditionDm = (typeof CONDITION_DMS)[number];

/** One that is left out is 0. */
export type Dms = Readonly<Partial<Record<ConditionDm, number>>>;

export interface Condition {
  /** A user's text. Conditions of one name count once. */
  readonly name: string;
  readonly dms: Dms;
}

export interface ConditionDefinition extends Condition {
  /** How long it lasts once it is put on in a battle; `null` until it is taken off. */
  readonly turns: number | null;
}

const LEAST_THRUST = 0.25;

/** The DMs that are not 0, in the usual order. */
export function dmsInUse(dms: Dms): [ConditionDm, number][] {
  return CONDITION_DMS.flatMap((kind): [ConditionDm, number][] => (dms[kind] ? [[kind, dms[kind]]] : []));
}

export function hasDms({ dms }: Condition): boolean {
  return CONDITION_DMS.some((kind) => dms[kind]);
}

/** The conditions of things that may each carry one under their own name, such as components. */
export function conditionsIn(carriers: readonly { readonly name: string; readonly dms?: Dms }[]): Condition[] {
  return carriers.map(({ name, dms = {} }) => ({ name, dms: Object.fromEntries(dmsInUse(dms)) })).filter(hasDms);
}

/** For spreading into a ship or a crewman, which has no such field unless it carries something. */
export function carrying(conditions: readonly Condition[]): { conditions?: readonly Condition[] } {
  return conditions.length > 0 ? { conditions } : {};
}

/** The DM of that kind for each name. Where several conditions have one name, the largest counts. */
function byName(conditions: readonly Condition[], kind: ConditionDm): Map<string, number> {
  const values = new Map<string, number>();
  for (const { name, dms } of conditions) {
    const value = dms[kind] ?? 0;
    if (Math.abs(value) > Math.abs(values.get(name) ?? 0)) values.set(name, value);
  }
  return values;
}

export function conditionTotal(conditions: readonly Condition[], kind: ConditionDm): number {
  let total = 0;
  if (conditions.length > 0) for (const value of byName(conditions, kind).values()) total += value;
  return total;
}

/** Their DMs of one kind, as ordinary modifiers to that aspect of a roll. */
export function conditionModifiers(conditions: readonly Condition[], kind: ConditionDm, applies: Applies): Modifier[] {
  if (conditions.length === 0) return [];
  const source = kind === "fireAt" || kind === "damageTaken" ? "targetCondition" : "condition";
  return [...byName(conditions, kind)].flatMap(([condition, value]) => modifier(source, applies, value, { condition }));
}

/** Conditions neither stop a drive nor start a dead one, so they never decide whether a ship is adrift. */
export function thrustUnder(conditions: readonly Condition[], thrust: number): number {
  const change = conditionTotal(conditions, "thrust");
  return thrust > 0 && change !== 0 ? Math.max(LEAST_THRUST, thrust + change) : thrust;
}
