import { keysOf } from "../../rules/numbers.ts";
import { word, type Word } from "../../rules/words.ts";

interface Good {
  /** Credits a ton, on a world that neither makes nor wants it. */
  readonly price: number;
  /** Trade codes. */
  readonly made: readonly string[];
  readonly wanted: readonly string[];
}

export const GOODS = {
  seedGrain: { price: 3000, made: ["Ag", "Ga"], wanted: ["As", "De", "Na"] },
  kelpMeal: { price: 3500, made: ["Wa"], wanted: ["De", "Hi", "Po"] },
  hardwood: { price: 4000, made: ["Ga", "Lt"], wanted: ["In", "Ri", "Va"] },
  nickelMatte: { price: 4500, made: ["As", "Ni"], wanted: ["Hi", "Ht", "In"] },
  bottledGases: { price: 5000, made: ["Fl", "Ic"], wanted: ["Ag", "De", "In"] },
  opticalSand: { price: 6000, made: ["De", "Po"], wanted: ["Ht", "In", "Wa"] },
  handloomCloth: { price: 8000, made: ["Ag", "Lt"], wanted: ["Ht", "Ic", "Ri"] },
  hullPlate: { price: 9000, made: ["In", "Na"], wanted: ["As", "Lo", "Ni"] },
  domeSealant: { price: 10_000, made: ["Fl", "In"], wanted: ["Ic", "Ni", "Va"] },
  highlandTea: { price: 12_000, made: ["Ag", "Ri"], wanted: ["Hi", "Ic", "Na"] },
  airScrubbers: { price: 14_000, made: ["Na", "Va"], wanted: ["Fl", "Hi", "Po"] },
  wellPumps: { price: 16_000, made: ["Hi", "In"], wanted: ["Ag", "De", "Po"] },
  caskBrandy: { price: 20_000, made: ["Ga", "Ri"], wanted: ["Lo", "Ni", "Va"] },
  harvestDrones: { price: 24_000, made: ["Ht", "In"], wanted: ["Ag", "Ga", "Wa"] },
  reefPearl: { price: 30_000, made: ["Wa"], wanted: ["Hi", "Ri"] },
  serumCultures: { price: 36_000, made: ["Hi", "Ht"], wanted: ["Lo", "Lt", "Po"] },
  driveCoils: { price: 45_000, made: ["Ht", "In"], wanted: ["As", "Na", "Ni"] },
  lensCrystal: { price: 60_000, made: ["As", "Ic", "Lo"], wanted: ["Ht", "In", "Ri"] },
} as const satisfies Record<string, Good>;

export type GoodId = keyof typeof GOODS;
export const GOOD_IDS = keysOf(GOODS);

export function isGood(id: string): id is GoodId {
  return Object.hasOwn(GOODS, id);
}

export function goodName(good: GoodId): Word {
  return word(`good.${good}`);
}

/** -1 where it is made, 1 where it is wanted, and 0 where it is both or neither. */
export function demandFor(good: GoodId, codes: readonly string[]): number {
  const has = (listed: readonly string[]): number => Number(listed.some((code) => codes.includes(code)));
  return has(GOODS[good].wanted) - has(GOODS[good].made);
}
