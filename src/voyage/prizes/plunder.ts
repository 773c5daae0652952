// Moving what a prize holds into her captor.
import * as v from "valibot";
import type { Line } from "../../battle/state/event.ts";
import { refuse } from "../../battle/state/refused.ts";
import { tidy } from "../../rules/numbers.ts";
import { looseCargo, lotsAboard, roomInHold, type Lot } from "../../rules/ship/hold.ts";
import type { Stores } from "../../rules/ship/ship.ts";
import { word, type Value } from "../../rules/words.ts";
import type { Books, Ref } from "../state/campaign.ts";
import { anyoneAboard, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { GOODS, isGood } from "../trade/goods.ts";
import { alongside, setPrize } from "./claims.ts";

const STORES = ["fuel", "missiles", "sand"] as const;

/** One thing that can be taken. */
export interface Spoil {
  /** `lot:<id>`, `gear:<id>`, or else its kind. */
  readonly key: string;
  readonly kind: "cash" | "lot" | "loose" | "gear" | (typeof STORES)[number];
  /** Of the lot or the piece of gear. */
  readonly id: string;
  readonly name: Value;
  /** Credits, tons or pieces. */
  readonly amount: number;
}

function worthOf({ good, cost }: Lot): number {
  return isGood(good) ? GOODS[good].price : cost;
}

/** The takers owe it to nobody, and have paid nothing. A lot that is none of the market's goods is priced by its cost. */
function ownGoods(lot: Lot): Lot {
  return { ...lot, cost: isGood(lot.good) ? 0 : lot.cost, fee: 0, destination: "" };
}

/** The dearest cargo comes first, and so has the first call on the hold. */
export function spoilsOf({ ship, ledger, locker }: Books): Spoil[] {
  const whole = (kind: Spoil["kind"], name: Value, amount: number): Spoil => ({
    key: kind,
    kind,
    id: "",
    name,
    amount,
  });
  const lots = lotsAboard(ship).toSorted((a, b) => worthOf(b) - worthOf(a));
  return [
    whole("cash", word("prize.cash"), ledger.account),
    ...lots.map(({ id, name, tons }): Spoil => ({ key: `lot:${id}`, kind: "lot", id, name, amount: tons })),
    whole("loose", word("prize.loose"), looseCargo(ship)),
    ...locker.map(({ id, name, quantity }): Spoil => ({ key: `gear:${id}`, kind: "gear", id, name, amount: quantity })),
    ...STORES.map((store) => whole(store, word(`store.${store}`), ship.stores[store])),
  ].filter(({ amount }) => amount > 0);
}

/** How much of each goes aboard, if they are taken in this order. */
export function fitting({ ship }: Books, spoils: readonly Spoil[]): (Spoil & { readonly fits: number })[] {
  let hold = roomInHold(ship);
  return spoils.map((spoil) => {
    const { kind, amount } = spoil;
    if (kind === "cash" || kind === "gear") return { ...spoil, fits: amount };
    if (kind !== "lot" && kind !== "loose")
      return { ...spoil, fits: Math.min(amount, Math.max(0, tidy(ship.capacity[kind] - ship.stores[kind]))) };
    const fits = Math.min(amount, hold);
    hold = tidy(hold - fits);
    return { ...spoil, fits };
  });
}

function addToStore(draft: Draft, ref: Ref, store: keyof Stores, amount: number): void {
  const { ship } = draft.books(ref);
  draft.setShip(ref, { ...ship, stores: { ...ship.stores, [store]: tidy(ship.stores[store] + amount) } });
}

function move(draft: Draft, prize: Ref, ship: Ref, { kind, id }: Spoil, amount: number): void {
  if (kind === "gear") draft.moveGear(prize, ship, id);
  else if (kind === "lot") draft.load(ship, ownGoods(draft.unload(prize, id, amount)));
  else if (kind === "cash") takeCash(draft, prize, ship);
  else {
    const store = kind === "loose" ? "cargo" : kind;
    addToStore(draft, prize, store, -amount);
    addToStore(draft, ship, store, amount);
    if (kind === "fuel" && draft.books(prize).voyage.unrefined) draft.setVoyage(ship, { unrefined: true });
  }
}

/** It gives what there was. A prize's debts stay hers. */
export function takeCash(draft: Draft, prize: Ref, ship: Ref): number {
  const credits = Math.max(0, draft.books(prize).ledger.account);
  draft.earn(prize, -credits, { word: "ledger.reason.plunderedBy", values: { ship: draft.nameOf(ship) } }, ship);
  draft.earn(ship, credits, { word: "ledger.reason.plunder", values: { prize: draft.nameOf(prize) } }, prize);
  return credits;
}

export function amountWord(kind: Spoil["kind"], amount: number): Value {
  const unit = kind === "cash" ? "credits" : kind === "lot" || kind === "loose" || kind === "fuel" ? "tons" : "pieces";
  return { word: `prize.amount.${unit}`, values: { amount } };
}

/** Lines for the card, with things of one name counted together. */
export function takenLines(taken: readonly Pick<Spoil, "kind" | "name" | "amount">[]): Line[] {
  const totals = new Map<string, (typeof taken)[number]>();
  for (const { kind, name, amount } of taken) {
    const key = JSON.stringify([kind, name]);
    totals.set(key, { kind, name, amount: tidy(amount + (totals.get(key)?.amount ?? 0)) });
  }
  return [...totals.values()].map(({ kind, name, amount }) => ({
    code: "prize.took",
    values: { what: name, amount: amountWord(kind, amount) },
  }));
}

/** As much as fits of the spoils with these keys, or with none named of them all. */
export const plunder = dealingRule({
  schema: v.object({ ship: REF, prize: REF, take: v.optional(v.pipe(v.array(REF), v.maxLength(2000))) }),
  authority: anyoneAboard,
  run(draft, { ship, prize, take }) {
    const spoils = spoilsOf(alongside(draft, ship, prize)).filter(({ key }) => take?.includes(key) ?? true);
    const values = { ship: draft.nameOf(ship), prize: draft.nameOf(prize) };
    const [first] = spoils;
    if (!first) refuse(take?.length === 0 ? "nothingTicked" : "prize.nothingLeft", values);
    const taken = fitting(draft.books(ship), spoils).filter(({ fits }) => fits > 0);
    if (taken.length === 0)
      refuse("prize.noRoom", { ...values, what: first.name, short: amountWord(first.kind, first.amount) });
    for (const spoil of taken) move(draft, prize, ship, spoil, spoil.fits);
    if (!draft.newLines.has(ship)) draft.note(ship, { word: "ledger.reason.plunder", values: { prize: values.prize } });
    setPrize(draft, prize, { isDealtWith: true });
    const results = takenLines(taken.map((spoil) => ({ ...spoil, amount: spoil.fits })));
    draft.emit("prize.plundered", values, { results });
  },
});
