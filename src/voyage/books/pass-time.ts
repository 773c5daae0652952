// Days pass for one ship. The world's date follows whichever ship is farthest ahead.
import { profileOf } from "../../rules/worlds/profile.ts";
import { DAY } from "../state/calendar.ts";
import type { Books, Campaign, Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import type { Rates } from "../state/rates.ts";
import { billWhatFellDue } from "./billing.ts";

/** A calendar that is put forward by centuries must not send a bill for them. */
const MOST_IDLE_DAYS = 30;

export function hasPort({ atlas }: Campaign, { voyage }: Books): boolean {
  const world = voyage.jumpedOut ? null : atlas.worldAt(voyage.at);
  return world !== null && profileOf(world.uwp).starport !== "X";
}

/** For a whole stay of that many days. */
export function berthFee({ berth, berthDays, berthByDay }: Rates, days: number): number {
  return days <= 0 ? 0 : Math.round(berth + Math.max(0, Math.ceil(days - berthDays)) * berthByDay);
}

/**
 * The time from which the ship's next days count. If another ship has brought the date to where it stands, this one still
 * has those days to spend. If the GM has, it has lain idle through them.
 */
export function ownTime(campaign: Campaign, books: Books, now = campaign.time): { time: number; idleDays: number } {
  const clock = Math.min(now, books.voyage.clock ?? now);
  if (clock === now) return { time: now, idleDays: 0 };
  const leads = (ref: Ref): boolean => Math.abs(now - (campaign.books(ref)?.voyage.clock ?? Infinity)) < DAY;
  if (campaign.fleet().some((ref) => ref !== books.ref && leads(ref))) return { time: clock, idleDays: 0 };
  return { time: now, idleDays: Math.min(MOST_IDLE_DAYS, Math.floor((now - clock) / DAY)) };
}

function chargeBerth(draft: Draft, ref: Ref, days: number): void {
  const books = draft.books(ref);
  if (days === 0 || !hasPort(draft.campaign, books)) return;
  const { rates, atlas } = draft.campaign;
  const { daysBerthed, at } = books.voyage;
  const credits = berthFee(rates, daysBerthed + days) - berthFee(rates, daysBerthed);
  const values = { world: atlas.nameAt(at), days };
  draft.setVoyage(ref, { daysBerthed: daysBerthed + days });
  // A port lets the account go into the red, so that no fee strands a ship.
  draft.enter(ref, { credits: -credits, reason: { word: "ledger.reason.berth", values } });
  if (credits > 0) draft.emit("voyage.berthPaid", { ...values, credits });
}

/** Moves the date, charges for the berth unless the ship is `underWay`, and bills what falls due. */
export function passTime(draft: Draft, ref: Ref, days: number, { underWay = false } = {}): void {
  const books = draft.books(ref);
  const { time, idleDays } = ownTime(draft.campaign, books, draft.time);
  const clock = time + Math.round(days * DAY);
  draft.time = Math.max(draft.time, clock);
  if (books.voyage.at) draft.setVoyage(ref, { clock, daysHere: books.voyage.daysHere + idleDays + days });
  chargeBerth(draft, ref, idleDays + (underWay ? 0 : days));
  billWhatFellDue(draft, ref);
}
