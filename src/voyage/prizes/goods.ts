// What a prize's cargo is to those who take it.
import type { Lot } from "../../rules/ship/hold.ts";
import { GOODS, isGood, type GoodId } from "../trade/goods.ts";

/** What crates with nothing but an address on them fetch on the market. */
const UNMARKED: GoodId = "seedGrain";

export function worthOf({ good, cost }: Lot): number {
  return isGood(good) ? GOODS[good].price : cost;
}

/** It has cost the takers nothing, and they owe it to nobody. */
export function ownGoods(lot: Omit<Lot, "id">): Omit<Lot, "id"> {
  return { ...lot, good: lot.good || (lot.cost > 0 ? "" : UNMARKED), cost: 0, fee: 0, destination: "" };
}
