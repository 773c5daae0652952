// Who sleeps where.
import { recordOf, sum } from "../../rules/numbers.ts";
import { isUnmanned, stationsOf } from "../../rules/ship/crew.ts";
import type { Ship } from "../../rules/ship/ship.ts";
import type { Books, Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import { PASSAGES, type Passage } from "../state/ledger.ts";
import type { Booking } from "../state/port-call.ts";

const CREW_TO_A_STATEROOM = 2;

export type Berth = "staterooms" | "lowBerths";

export function berthFor(passage: Passage): Berth {
  return passage === "low" ? "lowBerths" : "staterooms";
}

export function crewStaterooms(ship: Ship): number {
  const manned = stationsOf(ship).filter((station) => !isUnmanned(ship, station));
  const heads = new Set(manned.map((station) => ship.crew[station]?.ref ?? station));
  return Math.ceil(heads.size / CREW_TO_A_STATEROOM);
}

export function freeBerths({ ship, particulars, ledger: { passengers } }: Books): Record<Berth, number> {
  return {
    staterooms: Math.max(0, particulars.staterooms - crewStaterooms(ship) - passengers.high - passengers.middle),
    lowBerths: Math.max(0, particulars.lowBerths - passengers.low),
  };
}

/** A count that was lowered by hand takes off those who came aboard last. */
export function bookingsAboard({ ledger, voyage }: Books): Booking[] {
  const left = { ...ledger.passengers };
  return voyage.bookings.flatMap((booking) => {
    const count = Math.min(booking.count, left[booking.passage]);
    left[booking.passage] -= count;
    return count > 0 ? [{ ...booking, count }] : [];
  });
}

export function headsIn(bookings: readonly Booking[]): number {
  return sum(bookings.map(({ count }) => count));
}

export function faresOf(bookings: readonly Booking[]): number {
  return sum(bookings.map(({ count, fare }) => count * fare));
}

function setBookings(draft: Draft, ref: Ref, bookings: readonly Booking[]): void {
  const books = draft.books(ref);
  const booked = (list: readonly Booking[], wanted: Passage): number =>
    headsIn(list.filter(({ passage }) => passage === wanted));
  const passengers = recordOf(
    PASSAGES,
    (passage) => books.ledger.passengers[passage] - booked(bookingsAboard(books), passage) + booked(bookings, passage),
  );
  draft.setLedger(ref, { passengers });
  draft.setVoyage(ref, { bookings });
}

export function embark(draft: Draft, ref: Ref, bookings: readonly Booking[]): void {
  setBookings(draft, ref, [...bookingsAboard(draft.books(ref)), ...bookings]);
}

/** Gives those who left. */
export function disembark(draft: Draft, ref: Ref, leaves: (booking: Booking) => boolean): Booking[] {
  const aboard = bookingsAboard(draft.books(ref));
  const staying = aboard.filter((booking) => !leaves(booking));
  setBookings(draft, ref, staying);
  return aboard.filter(leaves);
}
