// What a misjump does. None of it leaves a ship unable to go on.
import { pick, roll } from "../../rules/dice/dice.ts";
import type { Address } from "../../rules/worlds/world.ts";
import type { Ref } from "../state/campaign.ts";
import type { Draft } from "../state/draft.ts";
import { canRefuelAt, fuelToJump } from "./fuel.ts";
import { reachOf } from "./jump-plan.ts";

export interface Arrival {
  readonly at: Address;
  readonly daysLate: number;
}

const RESULTS = ["late", "late", "strain", "strain", "astray", "astray"] as const;

/** Worlds from which the ship can refuel and reach the one that it was bound for. */
function worldsAstray(draft: Draft, ref: Ref, to: Address): Address[] {
  const books = draft.books(ref);
  const { ship, voyage } = books;
  const { atlas } = draft.campaign;
  const tankReach = ship.capacity.fuel === 0 ? Infinity : Math.floor(ship.capacity.fuel / fuelToJump(ship, 1));
  const found = atlas.within(to, Math.min(reachOf(books), tankReach)).filter(({ world }) => canRefuelAt(ship, world));
  const elsewhere = found.filter(({ address }) => address !== voyage.at);
  return (elsewhere.length > 0 ? elsewhere : found).map(({ address }) => address);
}

/** The hit is patched at once, so the drive works on, at a risk, until a port mends it. */
function strainDrive(draft: Draft, ref: Ref): void {
  const { ship } = draft.books(ref);
  const { jump } = ship.damage;
  draft.setShip(ref, {
    ...ship,
    damage: { ...ship.damage, jump: { ...jump, hits: jump.hits + 1, patched: jump.patched + 1 } },
  });
}

export function misjump(draft: Draft, ref: Ref, to: Address): Arrival {
  const { atlas } = draft.campaign;
  const rolled = roll(draft.dice, 1);
  const wanted = RESULTS[rolled.total - 1] ?? "late";
  const astray = wanted === "astray" ? pick(draft.dice, worldsAstray(draft, ref, to)) : undefined;
  const result = wanted === "astray" && !astray ? "late" : wanted;
  const daysLate = result === "late" ? draft.dice() : 0;
  if (result === "strain") strainDrive(draft, ref);
  const values = {
    ship: draft.nameOf(ref),
    days: daysLate,
    world: atlas.nameAt(astray ?? to),
    bound: atlas.nameAt(to),
  };
  draft.emit(`voyage.misjump.${result}`, values, {
    throws: [{ ...rolled, label: "misjumpResult", outcome: `misjump.${result}` }],
  });
  return { at: astray ?? to, daysLate };
}
