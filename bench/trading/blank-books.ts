// What a ship stores before its first dealing, for campaigns that live in memory.
import { DEFAULT_PRICES } from "../../src/rules/port/quote.ts";
import { NO_CONTACT } from "../../src/voyage/state/contact.ts";
import type { Ledger } from "../../src/voyage/state/ledger.ts";
import { NO_PRIZE } from "../../src/voyage/state/prize.ts";
import type { Voyage } from "../../src/voyage/state/voyage.ts";

export const BLANK_LEDGER: Ledger = {
  account: 0,
  passengers: { high: 0, middle: 0, low: 0 },
  manifest: "",
  prices: DEFAULT_PRICES,
  nextBill: null,
  mortgage: { payment: 0, months: 0 },
  upkeep: { lifeSupport: null, crew: null, maintenance: null },
  wages: [],
  arrears: [],
};

export const BLANK_VOYAGE: Voyage = {
  at: "",
  bookings: [],
  calls: [],
  route: [],
  clock: null,
  daysHere: 0,
  daysBerthed: 0,
  unrefined: false,
  jumpedOut: false,
  contact: NO_CONTACT,
  contactsSeen: 0,
  prize: NO_PRIZE,
};
