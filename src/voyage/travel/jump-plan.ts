// What a jump would take and risk. The panel shows it, and the dealing carries it out.
import type { Modifier } from "../../rules/modifier.ts";
import { tidy } from "../../rules/numbers.ts";
import { unmannedRefusal } from "../../rules/ship/manning.ts";
import { refusal, type Refusal } from "../../rules/words.ts";
import type { Address } from "../../rules/worlds/world.ts";
import { berthFee, hasPort, ownTime } from "../books/pass-time.ts";
import { DAY } from "../state/calendar.ts";
import type { Books, Campaign } from "../state/campaign.ts";
import { engagedRefusal } from "../state/engaged.ts";
import { fuelToJump, ratingsFueled } from "./fuel.ts";
import { jumpChecks, misjumpChance, standingRisks, type JumpCheck } from "./risk.ts";

/** After the usual stay in port, after only the run to a safe distance, or from where the ship lies. */
export const STARTS = ["routine", "atOnce", "near"] as const;
export type Start = (typeof STARTS)[number];

export interface JumpPlan {
  readonly parsecs: number;
  readonly fuel: number;
  /** Before the jump itself. */
  readonly stayDays: number;
  readonly berth: number;
  /** The world's time once it is over, unless it misjumps. */
  readonly arrives: number;
  readonly checks: readonly JumpCheck[];
  readonly risks: readonly Modifier[];
  readonly misjumpChance: number;
}

function isByWorld({ atlas }: Campaign, { voyage }: Books): boolean {
  return !voyage.jumpedOut && atlas.worldAt(voyage.at) !== null;
}

/** A ship with no thrust cannot get clear of the world. */
export function startsNear(campaign: Campaign, books: Books, start: Start): boolean {
  return isByWorld(campaign, books) && (start === "near" || ratingsFueled(books.ship).thrust === 0);
}

/** The run to a safe distance is the last part of a stay. */
function daysToLeave(campaign: Campaign, books: Books, start: Start, daysHere: number): number {
  if (start === "near" || !isByWorld(campaign, books)) return 0;
  const { portDays, runOutDays } = campaign.rates;
  const rest = Math.max(0, portDays - daysHere);
  return start === "routine" && hasPort(campaign, books) ? rest : Math.min(rest, runOutDays);
}

export function planJump(campaign: Campaign, books: Books, to: Address, start: Start): JumpPlan {
  const { rates, atlas } = campaign;
  const { ship, voyage } = books;
  const parsecs = atlas.parsecs(voyage.at, to) ?? 0;
  const { time, idleDays } = ownTime(campaign, books);
  const stayDays = daysToLeave(campaign, books, start, voyage.daysHere + idleDays);
  const berthed = hasPort(campaign, books) ? idleDays + (start === "routine" ? stayDays : 0) : 0;
  const [checks, risks] = [jumpChecks(ship), standingRisks(books, rates, startsNear(campaign, books, start))];
  return {
    parsecs,
    // The battle took the fuel for one parsec.
    fuel: fuelToJump(ship, Math.max(0, parsecs - Number(voyage.jumpedOut))),
    stayDays,
    berth: berthFee(rates, voyage.daysBerthed + berthed) - berthFee(rates, voyage.daysBerthed),
    arrives: Math.max(campaign.time, time + Math.round((stayDays + rates.jumpDays) * DAY)),
    checks,
    risks,
    misjumpChance: misjumpChance(checks, risks, rates),
  };
}

/** A ship that has jumped out of a battle can always make one parsec, whatever has become of it since. */
export function reachOf({
  ship,
  voyage,
}: Pick<Books, "ship"> & { voyage: Pick<Books["voyage"], "jumpedOut"> }): number {
  return Math.max(Number(voyage.jumpedOut), ratingsFueled(ship).jump);
}

function driveRefusal(books: Books): Refusal | null {
  const { ship } = books;
  if (reachOf(books) > 0) return null;
  return unmannedRefusal(ship, "pilot") ?? refusal("cannotJump", { ship: ship.name });
}

function rangeRefusal(campaign: Campaign, books: Books, to: Address): Refusal | null {
  const { ship, voyage } = books;
  const { parsecs, fuel } = planJump(campaign, books, to, "routine");
  const [world, reach] = [campaign.atlas.nameAt(to), reachOf(books)];
  if (parsecs === 0 && !voyage.jumpedOut) return refusal("voyage.alreadyThere", { ship: ship.name, world });
  if (parsecs > reach) return refusal("voyage.tooFar", { world, parsecs, reach, short: parsecs - reach });
  const short = tidy(fuel - ship.stores.fuel);
  if (short <= 0) return null;
  const lacking = tidy(fuel - ship.capacity.fuel);
  return refusal(lacking > 0 ? "voyage.smallTanks" : "voyage.fuelShort", {
    tons: fuel,
    short: lacking > 0 ? lacking : short,
  });
}

export function placeRefusal({ atlas }: Campaign, { ship, voyage }: Books): Refusal | null {
  return atlas.hexAt(voyage.at) ? null : refusal("voyage.notPlaced", { ship: ship.name });
}

/** Why it can jump nowhere. */
export function groundedRefusal(campaign: Campaign, books: Books): Refusal | null {
  return engagedRefusal(books) ?? placeRefusal(campaign, books) ?? driveRefusal(books);
}

export function jumpRefusal(campaign: Campaign, books: Books, to: Address): Refusal | null {
  return (
    groundedRefusal(campaign, books) ??
    (campaign.atlas.hexAt(to) ? null : refusal("voyage.offTheMap")) ??
    rangeRefusal(campaign, books, to)
  );
}
