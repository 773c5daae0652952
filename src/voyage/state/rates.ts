import { MORTGAGE_SHARE } from "../../rules/port/mortgage.ts";

/** The figures that a GM can edit for the whole world. Money is in credits. */
export const DEFAULT_RATES = {
  monthDays: 28,
  mortgageShare: MORTGAGE_SHARE,
  mortgageMonths: 480,
  maintenanceShare: 1000,
  stateroom: 2000,
  lowBerth: 100,
  captainWage: 6000,
  pilotWage: 6000,
  sensorsWage: 5000,
  engineerWage: 4000,
  stewardWage: 3000,
  medicWage: 2000,
  gunnerWage: 1000,
  berth: 100,
  berthDays: 6,
  berthByDay: 100,
  unrefinedFuel: 100,
  highFare: 10_000,
  middleFare: 8000,
  lowFare: 1000,
  freight: 1000,
  dealerShare: 8,
  oddLot: 2000,
  jumpDays: 7,
  portDays: 7,
  runOutDays: 1,
  skimDays: 1,
  riskUnrefined: 2,
  riskDamaged: 2,
  riskNear: 4,
  riskFailedRoll: 2,
  contactChance: 15,
};

export type Rates = Readonly<typeof DEFAULT_RATES>;
