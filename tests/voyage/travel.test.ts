import { describe, expect, test } from "vitest";
import { scriptedDice, seededDice } from "../../src/rules/dice/sources.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { ratingsOf } from "../../src/rules/ship/ratings.ts";
import { authorityToDeal } from "../../src/voyage/deal.ts";
import { DAY, dateOf } from "../../src/voyage/state/calendar.ts";
import { isContactWaiting } from "../../src/voyage/state/contact.ts";
import { DEFAULT_RATES } from "../../src/voyage/state/rates.ts";
import { stopsMissed } from "../../src/voyage/trade/deliver.ts";
import { planetOf } from "../../src/voyage/travel/contact-scene.ts";
import { contactChance, contactWeights } from "../../src/voyage/travel/contacts.ts";
import { groundedRefusal, jumpRefusal, planJump } from "../../src/voyage/travel/jump-plan.ts";
import { booksOf, campaignOf, world } from "../support/campaign.ts";

const [ALDER, BIRCH, CEDAR, DUNE, FAR] = ["s/0101", "s/0102", "s/0103", "s/0202", "s/0105"];
const WORLDS = [
  world("Alder", "0101", "A867656-9"),
  world("Birch", "0102", "C564612-9"),
  world("Cedar", "0103", "B564612-9", { gasGiants: 0 }),
  world("Dune", "0202", "X400000-0", { gasGiants: 0 }),
  world("Far", "0105", "A867656-9"),
];
const GOOD_ROLLS = [6, 6, 6, 6];

function shipAt(ref, { ship = {}, voyage = {}, ledger = {}, ...more } = {}) {
  return booksOf(ref, {
    ship,
    ledger: { account: 1000, ...ledger },
    voyage: { at: ALDER, clock: 0, ...voyage },
    ...more,
  });
}

function table(ships = [shipAt("A")], rates = {}) {
  return campaignOf({ ships, worlds: WORLDS, rates: { contactChance: 0, ...rates } });
}

function jump(campaign, ship, to, more = {}, faces = GOOD_ROLLS) {
  const from = campaign.books(ship).voyage.at;
  return campaign.make({ type: "jump", ship, from, to, ...more }, scriptedDice(faces));
}

const fuel = (tons) => ({ stores: { ...newShip("").stores, fuel: tons } });
const hurt = (system, damage) => ({
  damage: { ...newShip("").damage, [system]: { hits: 0, patched: 0, level: "none", rigged: false, ...damage } },
});
const codes = ({ events }) => events.map(({ code }) => code);

describe("a jump", () => {
  test("spends the week in port, its berth, the week of the jump and a tenth of the tons, and moves along the route", () => {
    const campaign = table([shipAt("A", { voyage: { route: [BIRCH, CEDAR] } })]);
    const plan = planJump(campaign, campaign.books("A"), BIRCH, "routine");
    jump(campaign, "A", BIRCH);
    const { ship, ledger, voyage } = campaign.books("A");
    expect([campaign.time / DAY, ship.stores.fuel, ledger.account]).toEqual([14, 20, 800]);
    expect(plan).toMatchObject({ arrives: 14 * DAY, fuel: 20, berth: 200 });
    expect(voyage).toMatchObject({ at: BIRCH, route: [CEDAR], daysHere: 0 });
    expect(campaign.lines("A").at(-1)).toMatchObject({ credits: -200, time: 7 * DAY });
  });

  test("twice makes a month, and the bill falls due", () => {
    const campaign = table([shipAt("A", { ledger: { nextBill: DEFAULT_RATES.monthDays * DAY } })]);
    expect(codes(jump(campaign, "A", BIRCH))).not.toContain("books.fellDue");
    expect(codes(jump(campaign, "A", CEDAR))).toContain("books.fellDue");
  });

  test("delivers what was bound there", () => {
    const lot = { id: "l", name: "Crates", good: "", tons: 5, cost: 0, fee: 1000, origin: ALDER, destination: BIRCH };
    const campaign = table([shipAt("A", { ship: { lots: [lot], stores: { ...fuel(40).stores, cargo: 5 } } })]);
    jump(campaign, "A", BIRCH);
    expect(campaign.books("A").ledger.account).toBe(5800);
  });

  test("delivers nothing to a hex whose world has been removed", () => {
    const gone = "s/0201";
    const lot = { id: "l", name: "Crates", good: "", tons: 5, cost: 0, fee: 1000, origin: ALDER, destination: gone };
    const campaign = table([shipAt("A", { ship: { lots: [lot], stores: { ...fuel(40).stores, cargo: 5 } } })]);
    jump(campaign, "A", gone);
    expect(campaign.books("A")).toMatchObject({
      voyage: { at: gone },
      ledger: { account: 800 },
      ship: { lots: [lot] },
    });
  });

  test("knows the stops that its load is bound for and its course leaves out", () => {
    const bookings = [BIRCH, CEDAR, DUNE].map((to) => ({ to, passage: "low", count: 1, fare: 1000 }));
    const ledger = { passengers: { high: 0, middle: 0, low: 3 } };
    expect(stopsMissed(shipAt("A", { ledger, voyage: { bookings, route: [CEDAR] } }), BIRCH)).toEqual([DUNE]);
  });

  test("with no drive is refused before a stop is chosen", () => {
    const campaign = table([shipAt("A"), shipAt("B", { ship: hurt("jump", { hits: 1 }) })]);
    const codeFor = (ref) => groundedRefusal(campaign, campaign.books(ref))?.code;
    expect(["A", "B"].map(codeFor)).toEqual([undefined, "cannotJump"]);
  });

  test("that is sent twice is made once", () => {
    const campaign = table([shipAt("A", { voyage: { route: [BIRCH, CEDAR] } })]);
    const dealing = { type: "jump", ship: "A", from: ALDER, to: BIRCH };
    campaign.make(dealing, scriptedDice(GOOD_ROLLS));
    expect(campaign.make(dealing)).toEqual({ code: "voyage.hasLeft", values: { ship: "A", world: "Birch" } });
  });

  test.each([
    ["at once", "atOnce", [], 8],
    ["from close by", "near", [6, 6], 7],
  ])("%s skips the call and its berth", (_, start, faces, days) => {
    const campaign = table();
    jump(campaign, "A", BIRCH, { start }, [...GOOD_ROLLS, ...faces]);
    expect([campaign.time / DAY, campaign.books("A").ledger.account]).toEqual([days, 1000]);
  });

  test.each([
    ["too far", {}, FAR, "voyage.tooFar", { short: 3 }],
    ["short of fuel", { ship: fuel(12.5) }, BIRCH, "voyage.fuelShort", { tons: 20, short: 7.5 }],
    ["with dry tanks", { ship: fuel(0) }, BIRCH, "voyage.fuelShort", { short: 20 }],
    [
      "with small tanks",
      { ship: { ...fuel(15), capacity: fuel(15).stores } },
      BIRCH,
      "voyage.smallTanks",
      { short: 5 },
    ],
    ["with no drive", { ship: hurt("jump", { hits: 1 }) }, BIRCH, "cannotJump", {}],
    ["with no pilot", { ship: { unmanned: ["pilot"] } }, BIRCH, "unmanned", {}],
    ["in a battle", { isFighting: true }, BIRCH, "books.inBattle", {}],
    ["in an encounter", { isInEncounter: true }, BIRCH, "voyage.inEncounter", {}],
    ["to where it is", {}, ALDER, "voyage.alreadyThere", {}],
    ["off the map", {}, "t/0101", "voyage.offTheMap", {}],
    ["from nowhere", { voyage: { at: "" } }, BIRCH, "voyage.notPlaced", {}],
  ])("%s is refused", (_, books, to, code, values) => {
    expect(jump(table([shipAt("A", books)]), "A", to)).toMatchObject({ code, values });
  });

  test("gives the navigator and the engineer their rolls, by name and with their modifiers", () => {
    const crew = {
      sensors: { ref: "n", name: "Nadia", skills: { sensors: 2 } },
      pilot: { ref: "p", name: "Pell", skills: { navigation: 1 } },
      engineer: { ref: "e", name: "Eko", skills: {} },
    };
    const campaign = table([shipAt("A", { ship: { crew } })]);
    const rolls = jump(campaign, "A", BIRCH, {}, [2, 3, 4, 4, 6, 6]).events.filter(({ throws }) => throws);
    const told = rolls.map(({ values, modifiers, throws }) => [
      values.who,
      modifiers.map(({ source }) => source),
      throws[0].outcome,
    ]);
    expect(told).toEqual([
      ["Pell", ["skill", "jump.routine"], "success"],
      ["Eko", ["unskilled", "jump.routine"], "failure"],
      [undefined, ["jump.engineerFailed"], "holds"],
    ]);
  });

  test("is for the captain, the pilot or the navigator", () => {
    expect(authorityToDeal(table(), { type: "jump", ship: "A", from: ALDER, to: BIRCH })).toEqual([
      { of: "stationsOrCrew", ship: "A", stations: ["sensors", "pilot", "captain"] },
    ]);
  });

  test("out of a battle is completed with no more fuel, no stay and no berth", () => {
    const campaign = table([shipAt("A", { ship: fuel(0), voyage: { jumpedOut: true } })]);
    expect(campaign.make({ type: "wait", ship: "A", days: 1 }).code).toBe("voyage.inJump");
    jump(campaign, "A", BIRCH);
    expect(campaign.books("A")).toMatchObject({ voyage: { at: BIRCH, jumpedOut: false }, ledger: { account: 1000 } });
    expect(campaign.time).toBe(7 * DAY);
  });

  test("out of a battle pays for a second parsec, or may come out where it began", () => {
    const ships = ["A", "B"].map((ref) => shipAt(ref, { ship: { jumpDrive: "B" }, voyage: { jumpedOut: true } }));
    const campaign = table(ships);
    jump(campaign, "A", CEDAR);
    jump(campaign, "B", ALDER);
    expect(["A", "B"].map((ref) => campaign.books(ref).ship.stores.fuel)).toEqual([20, 40]);
    expect(campaign.books("B").voyage.jumpedOut).toBe(false);
  });
});

describe("a misjump", () => {
  const RISKY = { ship: { ...hurt("jump", { hits: 1, patched: 1 }), crewSkill: 0 }, voyage: { unrefined: true } };

  test("is made likelier by unrefined fuel, a damaged drive and a near start", () => {
    const chance = (books, start = "routine") => {
      const campaign = table([shipAt("A", books)]);
      return planJump(campaign, campaign.books("A"), BIRCH, start).misjumpChance;
    };
    // Each roll fails 3 times in 36, and adds 2 to the risk that 2D must beat.
    const [none, one, both] = [(33 / 36) ** 2, 2 * (33 / 36) * (3 / 36), (3 / 36) ** 2];
    expect(chance({})).toBeCloseTo((one * 1 + both * 6) / 36, 12);
    expect(chance({ voyage: { unrefined: true } })).toBeCloseTo((none * 1 + one * 6 + both * 15) / 36, 12);
    expect(chance({ ship: { damage: RISKY.ship.damage } })).toBe(chance({ voyage: { unrefined: true } }));
    expect(chance({}, "near")).toBeCloseTo((none * 6 + one * 15 + both * 26) / 36, 12);
  });

  test("happens as often as the odds said, and always leaves a way on", () => {
    const [trials, dice] = [3000, seededDice(7)];
    const seen = new Map();
    for (let trial = 0; trial < trials; trial++) {
      const campaign = table([shipAt("A", RISKY)]);
      const dealt = campaign.make({ type: "jump", ship: "A", from: ALDER, to: BIRCH }, dice);
      const code = codes(dealt).find((each) => each.startsWith("voyage.misjump"));
      if (code) seen.set(code, (seen.get(code) ?? 0) + 1);
      const books = campaign.books("A");
      expect([BIRCH, CEDAR]).toContain(books.voyage.at);
      if (books.voyage.at !== BIRCH) expect(books.voyage.route).toEqual([BIRCH]);
      expect(jumpRefusal(campaign, books, books.voyage.at === BIRCH ? CEDAR : BIRCH)).toBeNull();
    }
    const campaign = table([shipAt("A", RISKY)]);
    const { misjumpChance } = planJump(campaign, campaign.books("A"), BIRCH, "routine");
    expect(seen.size).toBe(3);
    expect(Math.abs([...seen.values()].reduce((a, b) => a + b) / trials - misjumpChance)).toBeLessThan(0.03);
  });

  test("that is late takes 1D days more, and one that strains the drive leaves it working", () => {
    const campaign = table([shipAt("A"), shipAt("B")]);
    jump(campaign, "A", BIRCH, { start: "near" }, [...GOOD_ROLLS, 1, 1, 1, 5]);
    expect(campaign.time).toBe(12 * DAY);
    jump(campaign, "B", BIRCH, { start: "near" }, [...GOOD_ROLLS, 1, 1, 3]);
    const { ship } = campaign.books("B");
    expect([ship.damage.jump.hits, ratingsOf(ship).jump]).toEqual([1, 1]);
  });
});

describe("the date", () => {
  test("counts days waited toward the call, and the berth by the whole stay", () => {
    const campaign = table();
    campaign.make({ type: "wait", ship: "A", days: 3 });
    expect(campaign.books("A").ledger.account).toBe(900);
    jump(campaign, "A", BIRCH);
    expect([campaign.time / DAY, campaign.books("A").ledger.account]).toEqual([14, 800]);
    campaign.make({ type: "wait", ship: "A", days: 10 });
    jump(campaign, "A", CEDAR);
    expect([campaign.time / DAY, campaign.books("A").ledger.account]).toEqual([31, 300]);
  });

  test("moves once for two players who press Wait at once", () => {
    const campaign = table();
    const dealing = { type: "wait", ship: "A", days: 3, after: 0 };
    campaign.make(dealing);
    expect([campaign.make(dealing).code, campaign.time]).toEqual(["voyage.hasWaited", 3 * DAY]);
  });

  test("moves once for two ships that travel together, and each pays its berths", () => {
    const campaign = table([shipAt("A"), shipAt("B")]);
    campaign.make({ type: "wait", ship: "A", days: 2 });
    for (const [ship, to] of [
      ["B", BIRCH],
      ["A", BIRCH],
      ["A", CEDAR],
      ["B", CEDAR],
    ])
      jump(campaign, ship, to);
    expect(campaign.time).toBe(28 * DAY);
    expect(["A", "B"].map((ref) => campaign.books(ref).ledger.account)).toEqual([600, 600]);
  });

  test("that a module has put forward finds the ship in its berth, for a month at most", () => {
    const campaign = table([shipAt("A", { ledger: { account: 10_000 } })]);
    campaign.time = 5000 * DAY;
    jump(campaign, "A", BIRCH);
    expect([campaign.time / DAY, campaign.books("A").ledger.account]).toEqual([5007, 7500]);
  });

  test("that the GM sets brings no bill and no berth fee", () => {
    const campaign = table([shipAt("A", { ledger: { nextBill: 28 * DAY } })]);
    campaign.make({ type: "setDate", day: 100, year: 1105 });
    expect(codes(jump(campaign, "A", BIRCH))).not.toContain("books.fellDue");
    expect([dateOf(campaign.time), campaign.books("A").ledger.account]).toEqual([{ day: 114, year: 1105 }, 800]);
  });

  test.each([
    ["voyage.inEncounter", { isInEncounter: true }],
    ["voyage.inJump", { voyage: { jumpedOut: true } }],
  ])("runs through no repairs while the ship is away from its port: %s", (code, books) => {
    const campaign = table([shipAt("A", { ship: hurt("computer", { hits: 1 }), ledger: { account: 1e7 }, ...books })]);
    expect(campaign.make({ type: "repair", ship: "A" }).code).toBe(code);
  });

  test("runs on for a ship that cannot pay its berth", () => {
    const campaign = table([shipAt("A", { ledger: { account: 0 } })]);
    jump(campaign, "A", BIRCH);
    expect(campaign.books("A")).toMatchObject({ voyage: { at: BIRCH }, ledger: { account: -200 } });
  });

  test("needs no week and no berth at a world with no port", () => {
    const campaign = table([shipAt("A", { voyage: { at: DUNE } })]);
    jump(campaign, "A", BIRCH);
    expect([campaign.time / DAY, campaign.books("A").ledger.account]).toEqual([8, 1000]);
  });
});

describe("skimming", () => {
  test("fills dry tanks with unrefined fuel in a day, for nothing, and that fuel is gone when the tanks are", () => {
    const campaign = table([shipAt("A", { ship: fuel(0) })]);
    campaign.make({ type: "skim", ship: "A" });
    expect(campaign.books("A")).toMatchObject({
      ship: fuel(40),
      voyage: { unrefined: true },
      ledger: { account: 1000 },
    });
    expect(campaign.time).toBe(DAY);
    const left = [BIRCH, CEDAR].map((to) => {
      jump(campaign, "A", to, {}, [...GOOD_ROLLS, 6, 6]);
      return campaign.books("A").voyage.unrefined;
    });
    expect(left).toEqual([true, false]);
  });

  test.each([
    ["voyage.noGasGiant", { ship: fuel(1), voyage: { at: CEDAR } }],
    ["voyage.cannotSkim", { ship: { ...fuel(1), streamlining: "simple" } }],
    ["voyage.noThrust", { ship: { ...fuel(1), maneuverDrive: "" } }],
    ["voyage.nothingToSkim", {}],
    ["voyage.inEncounter", { ship: fuel(1), isInEncounter: true }],
  ])("is refused: %s", (code, books) => {
    expect(table([shipAt("A", books)]).make({ type: "skim", ship: "A" }).code).toBe(code);
  });
});

describe("a contact", () => {
  const arrive = (rates, seed = 1) => {
    const campaign = table([shipAt("A")], { riskFailedRoll: 0, ...rates });
    const dealt = campaign.make({ type: "jump", ship: "A", from: ALDER, to: BIRCH }, seededDice(seed));
    return { campaign, dealt, isMet: isContactWaiting(campaign.books("A").voyage) };
  };

  test("leaves no trace in the events", () => {
    const [met, unmet] = [arrive({ contactChance: 100 }), arrive({ contactChance: 0 })];
    expect([met.isMet, unmet.isMet]).toEqual([true, false]);
    expect(met.dealt.events).toEqual(unmet.dealt.events);
  });

  test("comes as often as the rate says at a class C port", () => {
    const met = Array.from({ length: 1000 }, (_, seed) => arrive({ contactChance: 30 }, seed)).filter(
      ({ isMet }) => isMet,
    );
    expect(Math.abs(met.length - 300)).toBeLessThan(50);
  });

  test("is closed by the GM without a card, and the next one waits again", () => {
    const { campaign } = arrive({ contactChance: 100 });
    expect(campaign.make({ type: "closeContact", ship: "A", number: 1 }).events).toEqual([]);
    expect(isContactWaiting(campaign.books("A").voyage)).toBe(false);
    campaign.make({ type: "skim", ship: "A" });
    expect(campaign.books("A").voyage.contact).toMatchObject({ number: 2, isSkimming: true });
    expect(isContactWaiting(campaign.books("A").voyage)).toBe(true);
  });

  test("stays behind when the ship moves on", () => {
    const { campaign } = arrive({ contactChance: 100 });
    campaign.make({ type: "place", ship: "A", at: ALDER });
    expect(isContactWaiting(campaign.books("A").voyage)).toBe(false);
  });

  test("goes by the world's port, law and zone", () => {
    const weights = (uwp, zone = "green", isSkimming = false) =>
      Object.fromEntries(contactWeights(world("", "", uwp, { zone }), isSkimming));
    expect([
      weights("A867656-9").pirates,
      weights("E867656-9").customs,
      weights("A867656-9", "green", true).customs,
    ]).toEqual([0, 0, 0]);
    expect(weights("C867651-9").pirates).toBeGreaterThan(weights("C86765A-9").pirates);
    expect([weights("C867656-9").warships, weights("C867656-9", "red").warships]).toEqual([0, 6]);
    const chances = ["green", "amber", "red"].map((zone) =>
      contactChance(world("", "", "C867656-9", { zone }), DEFAULT_RATES),
    );
    expect(chances.map((chance) => Math.round(chance * 100))).toEqual([15, 28, 48]);
  });

  test.each([
    ["A867656-9", { look: "garden", gravity: 1, atmosphere: true, large: false }],
    ["E200000-0", { look: "moon", gravity: 0.25, atmosphere: false, large: false }],
    ["BC9A000-0", { look: "ocean", gravity: 1.5, atmosphere: true, large: true }],
    ["???????-?", { look: "garden", gravity: 1, atmosphere: true, large: false }],
  ])("at %s has its planet", (uwp, planet) => {
    expect(planetOf(world("", "", uwp))).toEqual(planet);
  });
});
