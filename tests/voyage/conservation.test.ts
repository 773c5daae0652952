import fc from "fast-check";
import { expect, test } from "vitest";
import { shippedSector } from "../../src/exchange/sectors/shipped.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { isRefusal } from "../../src/rules/words.ts";
import { booksOf, campaignOf } from "../support/campaign.ts";
import { balancesAcross, DEALING_TYPES, dealingFor, HEXES, steps } from "../support/conservation.ts";

const [SHIPS, CHARACTERS] = [
  ["Tern", "Gull"],
  ["Pilot", "Engineer"],
];

function newCampaign() {
  const crewman = (ref) => ({ ref, name: ref, skills: {} });
  const gear = (ref) => [{ id: ref, name: "Rope", quantity: 4, ref }];
  const stores = { fuel: 60, cargo: 0, missiles: 0, sand: 0 };
  const ship = {
    ...{ tons: 200, jumpDrive: "A", stores, capacity: { ...stores, cargo: 80 } },
    crew: { pilot: crewman("Pilot"), engineer: crewman("Engineer") },
  };
  const particulars = { price: 30_000_000, staterooms: 8, lowBerths: 6 };
  const campaign = campaignOf({
    ships: SHIPS.map((ref) => booksOf(ref, { ship, particulars, locker: gear(ref) })),
    characters: CHARACTERS.map((ref) => ({ ref, name: ref, credits: 3000, gear: gear(ref) })),
    worlds: shippedSector().worlds,
  });
  for (const ref of SHIPS) {
    campaign.make({ type: "place", ship: ref, at: `s/${HEXES[0]}` });
    campaign.make({ type: "setAccount", ship: ref, credits: 200_000 });
  }
  return campaign;
}

function holdingsOf(campaign) {
  const ships = SHIPS.map((ref) => {
    const { ship, ledger, voyage, locker: gear } = campaign.books(ref);
    const { lots = [], stores, capacity } = ship;
    const [{ account: credits, nextBill }, lines] = [ledger, campaign.lines(ref)];
    return { ref, credits, nextBill, lines, lots, ...stores, room: capacity.cargo, at: voyage.at, gear };
  });
  return structuredClone({ ships, characters: CHARACTERS.map(campaign.character) });
}

// Undo belongs to the table, and tests/e2e/books/conservation.spec.ts plays it there.
test("credits, tons and gear are conserved over any sequence of dealings", () => {
  const made = new Set();
  fc.assert(
    fc.property(steps(60), fc.nat(), (sequence, seed) => {
      const [campaign, dice] = [newCampaign(), seededDice(seed)];
      for (const step of sequence.filter(({ type }) => type !== "undo")) {
        const before = holdingsOf(campaign);
        const dealing = dealingFor(step, before);
        const dealt = campaign.make(dealing, dice);
        const after = holdingsOf(campaign);
        if (isRefusal(dealt)) expect(after, dealt.code).toEqual(before);
        else {
          made.add(dealing.type);
          const { found, expected } = balancesAcross(before, after, dealing, dealt.events);
          expect(found, JSON.stringify(dealing)).toEqual(expected);
        }
      }
    }),
    { numRuns: 60, endOnFailure: true },
  );
  expect([...made].sort()).toEqual(DEALING_TYPES.toSorted());
});
