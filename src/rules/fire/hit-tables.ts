// The tables that say where a hit lands. A world may replace any of them with its own.
import { roll, type Dice, type Rolled } from "../dice/dice.ts";
import { chanceOfTotal } from "../dice/odds.ts";

interface HitTable<Result extends string> {
  readonly fireModel: "gunnery" | "salvo" | "margin";
  readonly dice: 1 | 2;
  /** What a total may give. */
  readonly results: readonly Result[];
  /** From the lowest total up. */
  readonly standard: readonly Result[];
}

function table<const Result extends string>(
  fireModel: HitTable<Result>["fireModel"],
  results: readonly Result[],
  standard: readonly NoInfer<Result>[],
): HitTable<Result> {
  return { fireModel, dice: standard.length === 6 ? 1 : 2, results, standard };
}

const GUNNERY = ["power", "maneuver", "jump", "computer", "crew", "turret", "weapons", "hull", "explodes"] as const;
// prettier-ignore
const SALVO = [
  "power", "maneuver", "jump", "computer", "crew", "fuel", "hold", "sensors", "comms", "sandGrid", "jumpGrid", "screen",
  "mount", "heavyMount",
] as const;
const MARGIN = ["hull", "crew", "core", "surface", "power", "thrust"] as const;

// prettier-ignore
const TABLES = {
  starship: table("gunnery", [...GUNNERY, "fuel", "hold", "critical"],
    ["power", "maneuver", "jump", "fuel", "hull", "hull", "hold", "computer", "turret", "turret", "critical"]),
  smallCraft: table("gunnery", ["drive", "computer", "crew", "turret", "weapons", "hull", "cabin", "explodes", "critical"],
    ["drive", "drive", "drive", "drive", "hull", "cabin", "computer", "cabin", "weapons", "weapons", "critical"]),
  critical: table("gunnery", GUNNERY,
    ["power", "maneuver", "jump", "crew", "computer", "explodes"]),
  internal: table("salvo", [...SALVO, "structure"],
    ["computer", "jump", "maneuver", "power", "crew", "power", "heavyMount", "power", "fuel", "hold", "computer"]),
  surface: table("salvo", [...SALVO, "skin"],
    ["comms", "jumpGrid", "sensors", "screen", "mount", "skin", "skin", "sandGrid", "comms", "mount", "jumpGrid"]),
  fair: table("margin", MARGIN, MARGIN),
  goodFore: table("margin", MARGIN, ["hull", "hull", "hull", "crew", "crew", "crew"]),
  goodSide: table("margin", MARGIN, ["core", "core", "core", "surface", "surface", "surface"]),
  goodAft: table("margin", MARGIN, ["power", "power", "power", "thrust", "thrust", "thrust"]),
};

export type HitTableId = keyof typeof TABLES;
export type ResultOn<Id extends HitTableId> = (typeof TABLES)[Id]["results"][number];
export type HitResult = ResultOn<HitTableId>;

export const HIT_TABLES: { readonly [Id in HitTableId]: HitTable<ResultOn<Id>> } = TABLES;
export const HIT_TABLE_IDS = Object.keys(TABLES) as HitTableId[];

/** A house's own tables, each with a result for every total. One that is left out is the standard one. */
export type HitTables = { readonly [Id in HitTableId]?: Readonly<Record<string, ResultOn<Id>>> };

export interface HitRow<Result = HitResult> {
  readonly total: number;
  readonly result: Result;
  readonly chance: number;
}

export function totalsOf(id: HitTableId): number[] {
  const { dice, standard } = HIT_TABLES[id];
  return standard.map((_, row) => row + dice);
}

export function hitRows<Id extends HitTableId>(id: Id, house: HitTables = {}): HitRow<ResultOn<Id>>[] {
  const { dice, standard } = HIT_TABLES[id];
  const own: Readonly<Record<string, ResultOn<Id>>> | undefined = house[id];
  return standard.map((usual, row) => {
    const total = row + dice;
    return { total, result: own?.[total] ?? usual, chance: dice === 1 ? 1 / 6 : chanceOfTotal(total) };
  });
}

/** The exact chance of each result, the likeliest first. */
export function resultChances<Result>(rows: readonly HitRow<Result>[]): [Result, number][] {
  const chances = new Map<Result, number>();
  for (const { result, chance } of rows) chances.set(result, (chances.get(result) ?? 0) + chance);
  return [...chances].sort(([, a], [, b]) => b - a);
}

/** `outcome` is for the throw, so that a card says when the table was the house's. */
export function rollOn<Id extends HitTableId>(
  id: Id,
  dice: Dice,
  house: HitTables = {},
): { rolled: Rolled; result: ResultOn<Id>; outcome: "location" | "houseLocation" } {
  const { dice: count, standard } = HIT_TABLES[id];
  const own: Readonly<Record<string, ResultOn<Id>>> | undefined = house[id];
  const rolled = roll(dice, count);
  const result = own?.[rolled.total] ?? standard[rolled.total - count];
  if (!result) throw new RangeError(`${count}D cannot show ${rolled.total}.`);
  return { rolled, result, outcome: own ? "houseLocation" : "location" };
}

/** A table as it applies to one target. */
export interface TableInUse {
  readonly id: HitTableId;
  readonly rows: readonly HitRow[];
}
