// What a ship costs each month, and what it owes.
import { BOUNDS } from "../../rules/bounds.ts";
import { sum } from "../../rules/numbers.ts";
import { BRIDGE_STATIONS, isServedByOwnCrew, stationsOf, type Station } from "../../rules/ship/crew.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import { word, type Word } from "../../rules/words.ts";
import { DAY } from "../state/calendar.ts";
import type { Books, Ref } from "../state/campaign.ts";
import { CHARGES, type Charge, type Ledger, type Upkeep } from "../state/ledger.ts";
import type { Rates } from "../state/rates.ts";

const BILLS_IN_YEAR = 12;

function wageAt(station: Station, rates: Rates): number {
  const bridge = BRIDGE_STATIONS.find((each) => each === station);
  return bridge ? rates[`${bridge}Wage`] : rates.gunnerWage;
}

/** Each character aboard once, with the usual wage of their best-paid station. */
export function crewOf(ship: Ship, rates: Rates): { ref: Ref; name: string; usualWage: number }[] {
  const crew = new Map<Ref, { ref: Ref; name: string; usualWage: number }>();
  for (const station of stationsOf(ship)) {
    const crewman = ship.crew[station];
    if (!crewman) continue;
    const { ref, name } = crewman;
    crew.set(ref, { ref, name, usualWage: Math.max(wageAt(station, rates), crew.get(ref)?.usualWage ?? 0) });
  }
  return [...crew.values()];
}

/** No station is a steward's, so a ship's own crew has one if there are staterooms to spare for passengers. */
function ownCrewWages({ ship, particulars }: Books, rates: Rates): number {
  const stations = stationsOf(ship);
  const hasSteward = !ship.namedCrewOnly && particulars.staterooms > stations.length;
  const served = stations.filter((station) => isServedByOwnCrew(ship, station));
  return sum(served.map((station) => wageAt(station, rates))) + (hasSteward ? rates.stewardWage : 0);
}

/** What these cost a month unless the ship's books say otherwise. */
export function usualUpkeep(books: Books, rates: Rates): Record<Upkeep, number> {
  const { price, staterooms, lowBerths } = books.particulars;
  return {
    lifeSupport: staterooms * rates.stateroom + lowBerths * rates.lowBerth,
    crew: ownCrewWages(books, rates),
    maintenance: Math.round(Math.max(0, price ?? 0) / rates.maintenanceShare / BILLS_IN_YEAR),
  };
}

export function standardMortgage(price: number, rates: Rates): Ledger["mortgage"] {
  return { payment: Math.round(price / rates.mortgageShare), months: rates.mortgageMonths };
}

/** One charge for each kind and payee, in the order of paying. */
export function merged(charges: readonly Charge[]): Charge[] {
  const totals = new Map<string, Charge>();
  for (const charge of charges) {
    const key = `${charge.kind} ${charge.payee}`;
    const credits = Math.min(BOUNDS.credits.max, charge.credits + (totals.get(key)?.credits ?? 0));
    totals.set(key, { ...charge, credits });
  }
  return [...totals.values()]
    .filter(({ credits }) => credits > 0)
    .sort((a, b) => CHARGES.indexOf(a.kind) - CHARGES.indexOf(b.kind));
}

/** The next month's charges, or those of several months. One of nothing is left out. */
export function billOf(books: Books, rates: Rates, months = 1): Charge[] {
  const { mortgage, upkeep, wages } = books.ledger;
  const usual = usualUpkeep(books, rates);
  const plain = (kind: Charge["kind"], credits: number): Charge => ({ kind, payee: "", name: "", credits });
  return merged([
    ...(["lifeSupport", "crew", "maintenance"] as const).map((kind) =>
      plain(kind, months * (upkeep[kind] ?? usual[kind])),
    ),
    ...crewOf(books.ship, rates).map(({ ref, name, usualWage }) => ({
      kind: "wages" as const,
      payee: ref,
      name,
      credits: months * (wages.find(({ payee }) => payee === ref)?.credits ?? usualWage),
    })),
    plain("mortgage", Math.min(months, mortgage.months) * mortgage.payment),
  ]);
}

export function totalOf(charges: readonly Charge[]): number {
  return sum(charges.map(({ credits }) => credits));
}

export function monthOf(rates: Rates): number {
  return rates.monthDays * DAY;
}

/** How many bills have fallen due and are not among the arrears yet. */
export function monthsDue({ nextBill }: Ledger, rates: Rates, time: number): number {
  return nextBill === null || time < nextBill ? 0 : Math.floor((time - nextBill) / monthOf(rates)) + 1;
}

/** The arrears, with whatever has fallen due since they were written down. */
export function owedBy(books: Books, rates: Rates, time: number): Charge[] {
  return merged([...books.ledger.arrears, ...billOf(books, rates, monthsDue(books.ledger, rates, time))]);
}

export function chargeWord({ kind, name }: Pick<Charge, "kind" | "name">): Word {
  return kind === "wages" ? { word: "bill.charge.wages", values: { name } } : word(`bill.charge.${kind}`);
}
