import * as v from "valibot";
import { refuse, refuseIf } from "../../battle/state/refused.ts";
import { TASK_TARGET } from "../../rules/character/task.ts";
import { roll } from "../../rules/dice/dice.ts";
import { totalOf, type Modifier } from "../../rules/modifier.ts";
import type { Address } from "../../rules/worlds/world.ts";
import { ownTime, passTime } from "../books/pass-time.ts";
import { dateWord } from "../state/calendar.ts";
import type { Ref } from "../state/campaign.ts";
import { ADDRESS, dealingRule, REF } from "../state/dealing.ts";
import type { Draft } from "../state/draft.ts";
import { freshAt } from "../state/voyage.ts";
import { deliver } from "../trade/deliver.ts";
import { loadingRefusal } from "../trade/loading-time.ts";
import { leaveContact, mayMeetContact } from "./contacts.ts";
import { fuelToJump, withFuel } from "./fuel.ts";
import { jumpRefusal, planJump, STARTS, type JumpPlan } from "./jump-plan.ts";
import { misjump } from "./misjump.ts";
import { failureRisk, NAVIGATING, safeTotal, type JumpCheck } from "./risk.ts";

const LEAST_2D = 2;

/** Gives what a failure adds to the risk. */
function rollCheck(draft: Draft, check: JumpCheck): Modifier[] {
  const { role, who, modifiers } = check;
  const rolled = roll(draft.dice, 2, totalOf(modifiers, "job"));
  const outcome = rolled.total >= TASK_TARGET ? "success" : "failure";
  const throws = [{ ...rolled, label: role, outcome, values: { target: TASK_TARGET } }] as const;
  draft.emit(`voyage.${role}`, { who }, { modifiers, throws });
  return outcome === "success" ? [] : failureRisk(check, draft.campaign.rates);
}

function jumpHolds(draft: Draft, { checks, risks: standing }: JumpPlan): boolean {
  const modifiers = [...standing, ...checks.flatMap((check) => rollCheck(draft, check))];
  const target = safeTotal(modifiers);
  if (target <= LEAST_2D) return true;
  const rolled = roll(draft.dice, 2);
  const outcome = rolled.total >= target ? "holds" : "misjumps";
  draft.emit("voyage.risk", {}, { modifiers, throws: [{ ...rolled, label: "misjump", outcome, values: { target } }] });
  return outcome === "holds";
}

function burnFuel(draft: Draft, ref: Ref, tons: number): void {
  const { ship } = draft.books(ref);
  const burnt = withFuel(ship, ship.stores.fuel - tons);
  draft.setShip(ref, burnt);
  if (burnt.stores.fuel < fuelToJump(ship, 1) || ship.capacity.fuel === 0) draft.setVoyage(ref, { unrefined: false });
}

/** A ship that went astray still has its next stop ahead, and within reach. One that has left its route has none. */
function routeAfter(route: readonly Address[], to: Address, at: Address): readonly Address[] {
  const ahead = route.includes(to) ? route.slice(route.indexOf(to)) : [to];
  return ahead.slice(ahead.indexOf(at) + 1);
}

/** It names both ends, so a second press finds the ship gone and cannot take it a stop farther. */
export const jump = dealingRule({
  schema: v.object({ ship: REF, from: ADDRESS, to: ADDRESS, start: v.optional(v.picklist(STARTS)) }),
  authority: ({ ship }) => [{ of: "stationsOrCrew", ship, stations: NAVIGATING }],
  run(draft, { ship: ref, from, to, start = "routine" }) {
    const { campaign } = draft;
    const books = draft.books(ref);
    const [ship, { voyage }] = [books.ship.name, books];
    const nameAt = (address: Address): string => campaign.atlas.nameAt(address);
    if (voyage.at && voyage.at !== from) refuse("voyage.hasLeft", { ship, world: nameAt(voyage.at) });
    refuseIf(jumpRefusal(campaign, books, to));
    const plan = planJump(campaign, books, to, start);
    if (start !== "routine")
      refuseIf(loadingRefusal(campaign, books, voyage.daysHere + ownTime(campaign, books).idleDays + plan.stayDays));
    const { parsecs, fuel: tons } = plan;
    const values = { ship, from: nameAt(from), to: nameAt(to), parsecs, tons };
    draft.emit(voyage.jumpedOut && tons === 0 ? "voyage.jumpCompleted" : "voyage.jumped", values);
    passTime(draft, ref, plan.stayDays, { underWay: start !== "routine" });
    const { at, daysLate } = jumpHolds(draft, plan) ? { at: to, daysLate: 0 } : misjump(draft, ref, to);
    burnFuel(draft, ref, tons);
    passTime(draft, ref, campaign.rates.jumpDays + daysLate, { underWay: true });
    draft.setVoyage(ref, { ...freshAt(at, draft.time), route: routeAfter(voyage.route, to, at) });
    draft.emit("voyage.arrived", { ship, world: nameAt(at), date: dateWord(draft.time) });
    deliver(draft, ref);
    leaveContact(draft, ref);
    mayMeetContact(draft, ref, false);
  },
});
