// The public rules API: `vector-broadside/rules` and `game.system.api.rules`. What is exported here stays.
export { rangeBand, type RangeBand, type Reach } from "./fire/range.ts";
export type { Cell } from "./flight/cell.ts";
export type { Mass } from "./flight/gravity.ts";
export { coast, planetBlocks } from "./flight/public.ts";
export { shotOdds, type Shot } from "./fire/gunnery/penetration.ts";
export { orderSlots } from "./orders/training.ts";
export { bribeCost } from "./pools/bribe.ts";
export { mortgagePayment } from "./port/mortgage.ts";
export { efficiency, readinessFrom, type Readiness } from "./readiness/readiness.ts";
export { armorSplit, type Split } from "./fire/salvo/armor.ts";
export { damageAfter, type DamageLevel } from "./ship/damage.ts";
export type { ArmorClass } from "./ship/protection.ts";
export { parsecsBetween } from "./worlds/hex.ts";
export { tradeCodes, type TradeCode } from "./worlds/trade-codes.ts";
