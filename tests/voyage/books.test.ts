import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { consequences } from "../../src/battle/damage/harm-report.ts";
import { chartOf, sampledIndices } from "../../src/foundry/features/voyage/ledger/chart.ts";
import { mortgagePayment } from "../../src/rules/index.ts";
import { wholeAgain } from "../../src/rules/port/quote.ts";
import { balanceText, readCredits } from "../../src/rules/port/typed-credits.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { lotsAboard } from "../../src/rules/ship/hold.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { isInRange } from "../../src/rules/numbers.ts";
import { placeNamed } from "../../src/rules/worlds/named.ts";
import { billOf, owedBy, totalOf } from "../../src/voyage/books/bill.ts";
import { profitOf } from "../../src/voyage/books/crew-money.ts";
import { authorityToDeal } from "../../src/voyage/deal.ts";
import { DAY } from "../../src/voyage/state/calendar.ts";
import { rangeOfRate } from "../../src/voyage/state/rate-range.ts";
import { DEFAULT_RATES } from "../../src/voyage/state/rates.ts";
import english from "../../lang/en.json" with { type: "json" };
import { booksOf, campaignOf, world } from "../support/campaign.ts";

const MONTH = 28 * DAY;
/** 8,200 of life support, wages of 6,000 and 4,000, and 2,000 of maintenance. */
const BILL = 20_200;
const crewman = (ref) => ({ ref, name: ref, skills: {} });

function trader({ account = 100_000, ship = {}, ledger = {}, at = "", uwp = "A000000-0" } = {}) {
  const crew = { pilot: crewman("ana"), medic: crewman("ana"), engineer: crewman("bo") };
  const campaign = campaignOf({
    ships: [
      booksOf("k", {
        ship: { crew, namedCrewOnly: true, ...ship },
        particulars: { price: 24_000_000, staterooms: 4, lowBerths: 2 },
        ledger: { account, nextBill: MONTH, ...ledger },
        voyage: { at },
      }),
    ],
    characters: ["ana", "bo"].map((ref) => ({
      ref,
      name: ref,
      credits: 0,
      gear: [{ id: `${ref}Kit`, name: "Kit", quantity: 3, likeness: ref, ref: "kit" }],
    })),
    worlds: [world("Home", "0101", uwp)],
  });
  const books = () => campaign.books("k");
  return {
    campaign,
    books,
    make: (type, fields = {}) => campaign.make({ type, ship: "k", ...fields }),
    purses: () => [books().ledger.account, ...["ana", "bo"].map((ref) => campaign.character(ref).credits)],
    owed: () => totalOf(owedBy(books(), campaign.rates, campaign.time)),
  };
}

test("the standard mortgage is a 240th of the price", () => {
  expect([mortgagePayment(36_000_000), mortgagePayment(1000), mortgagePayment(0)]).toEqual([150_000, 4, 0]);
  for (const price of [-1, NaN, "5", undefined]) expect(() => mortgagePayment(price)).toThrow(RangeError);
});

test.each([
  ["+45000", { add: 45_000 }],
  [" + 45,000 ", { add: 45_000 }],
  ["-300", { add: -300 }],
  ["45.000", { set: 45_000 }],
  ["Cr 1 250 000", { set: 1_250_000 }],
  ["=-300", { set: -300 }],
  [balanceText(-300), { set: -300 }],
  ["700+50", { add: 50 }],
  ["900-50", { set: 850 }],
  ...["", "+", "1.5", "45,00", "1e3", "--3", "lots"].map((text) => [text, null]),
])("typing %j over a balance of 700", (text, meaning) => {
  expect(readCredits(text, 700)).toEqual(meaning);
});

describe("the monthly bill", () => {
  test("pays a character once, for their best station", () => {
    const { books, campaign } = trader();
    expect(billOf(books(), campaign.rates).map(({ kind, payee, credits }) => [payee || kind, credits])).toEqual([
      ["lifeSupport", 8200],
      ["ana", 6000],
      ["bo", 4000],
      ["maintenance", 2000],
    ]);
  });

  test("pays the ship's own crew for the stations that it serves", () => {
    const { books, campaign } = trader({ ship: { namedCrewOnly: false, unmanned: ["captain"] } });
    expect(billOf(books(), campaign.rates).find(({ kind }) => kind === "crew").credits).toBe(5000 + 1000);
  });

  test("is not sent to a ship that keeps no books, whose first month starts when it is placed", () => {
    const { campaign, make, owed, books } = trader({ ledger: { nextBill: null } });
    campaign.time = 500 * MONTH;
    expect([owed(), make("payBill").code]).toEqual([0, "books.nothingOwed"]);
    make("place", { at: "s/0101" });
    expect([owed(), books().ledger.nextBill]).toEqual([0, 501 * MONTH]);
  });

  test("reaches the characters, and a second click pays nothing", () => {
    const { campaign, make, purses } = trader();
    campaign.time = MONTH;
    make("payBill");
    expect(make("payBill").code).toBe("books.nothingOwed");
    expect(purses()).toEqual([100_000 - BILL, 6000, 4000]);
  });

  test("is paid early once, however many ask", () => {
    const { make, purses, books } = trader();
    make("payBill", { early: MONTH });
    expect(make("payBill", { early: MONTH }).code).toBe("books.nothingOwed");
    expect([purses()[0], books().ledger.nextBill]).toEqual([100_000 - BILL, 2 * MONTH]);
  });

  test("is paid as far as the account goes, and the rest is kept", () => {
    const { campaign, make, purses, owed } = trader({ account: 10_000 });
    campaign.time = MONTH;
    make("payBill");
    expect([purses(), owed()]).toEqual([[0, 1800, 0], BILL - 10_000]);
    expect(make("payBill")).toEqual({ code: "books.short", values: { name: "k", short: BILL - 10_000 } });
    make("enter", { credits: 50_000 });
    make("payBill");
    expect([purses(), owed()]).toEqual([[60_000 - BILL, 6000, 4000], 0]);
  });

  test("has a mortgage only for the months that are left", () => {
    const { campaign, make, owed, books } = trader({ account: 1e6 });
    make("setMortgage", { payment: 100_000, months: 2 });
    campaign.time = 3 * MONTH + DAY;
    expect(owed()).toBe(3 * BILL + 200_000);
    make("payBill");
    expect(books().ledger).toMatchObject({ mortgage: { months: 0 }, nextBill: 4 * MONTH, arrears: [] });
  });

  test("charges a month that has passed at the figures of that month", () => {
    const { campaign, make, owed } = trader();
    campaign.time = MONTH;
    make("setWage", { character: "ana", credits: 0 });
    make("setUpkeep", { kind: "maintenance", credits: 500 });
    campaign.time = 2 * MONTH;
    expect(owed()).toBe(2 * BILL - 6000 - 1500);
    make("writeOff");
    expect(owed()).toBe(0);
  });
});

describe("reversing", () => {
  const who = (campaign, line) => authorityToDeal(campaign, { type: "reverse", ship: "k", line }).map(({ of }) => of);

  test("happens once, and not to a reversal", () => {
    const { make, purses } = trader({ account: 0 });
    make("enter", { credits: 500, reason: "Salvage" });
    make("reverse", { line: 0 });
    expect([0, 1, 2].map((line) => make("reverse", { line }).code)).toEqual([
      "books.reversedAlready",
      "books.isReversal",
      "books.noSuchLine",
    ]);
    expect(purses()[0]).toBe(0);
  });

  test("wages takes them back with their player's say, and owes them again", () => {
    const { campaign, make, purses, books } = trader();
    make("payBill", { early: MONTH });
    const line = campaign.lines("k").findIndex(({ party }) => party === "ana");
    expect(who(campaign, line)).toEqual(["crew", "owner"]);
    make("transfer", { character: "ana", credits: -1 });
    expect(make("reverse", { line })).toEqual({ code: "books.short", values: { name: "ana", short: 1 } });
    make("transfer", { character: "ana", credits: 1 });
    make("reverse", { line });
    expect(purses()).toEqual([106_000 - BILL, 0, 4000]);
    expect(books().ledger.arrears).toEqual([{ kind: "wages", payee: "ana", name: "ana", credits: 6000 }]);
  });

  test("a purchase is for the GM", () => {
    const { campaign, make } = trader({ ship: harmed(newShip("k"), { system: "hull", hits: 1 }) });
    make("repair");
    expect(who(campaign, 1)).toEqual(["gm"]);
  });

  test("never changes what the ship and crew hold together, nor parts the account from its lines", () => {
    const step = fc.oneof(
      fc.record({ type: fc.constant("reverse"), line: fc.integer({ min: 1, max: 8 }) }),
      fc.record({ type: fc.constant("shareOut"), credits: fc.nat(900) }),
      fc.record({
        type: fc.constant("transfer"),
        character: fc.constantFrom("ana", "bo"),
        credits: fc.integer({ min: -600, max: 600 }),
      }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
        const { campaign, make, purses } = trader({ account: 0 });
        make("enter", { credits: 1000 });
        for (const { type, ...fields } of steps) make(type, fields);
        expect(purses().reduce((a, b) => a + b)).toBe(1000);
        expect(Math.min(...purses())).toBeGreaterThanOrEqual(0);
        expect(totalOf(campaign.lines("k"))).toBe(purses()[0]);
      }),
    );
  });
});

test("profit is what the next bill leaves, and its odd credit stays aboard", () => {
  const { campaign, make, purses, books } = trader({ account: BILL + 1001 });
  make("shareOut", { credits: profitOf(books(), campaign) });
  expect(purses()).toEqual([BILL + 1, 500, 500]);
  expect(make("shareOut", { credits: BILL + 100 }).values.short).toBe(99);
});

test("two who share out the profit at once share it once", () => {
  const { make, purses } = trader({ account: BILL + 1001 });
  make("shareOut", {});
  expect(make("shareOut", {})).toMatchObject({ code: "books.noProfit" });
  expect(purses()).toEqual([BILL + 1, 500, 500]);
});

describe("the hold", () => {
  test("refuses what does not fit, and says by how much", () => {
    const { make, books } = trader();
    make("addLot", { name: "Ore", tons: 50 });
    const [{ id }] = books().ship.lots;
    const refusals = [
      make("addLot", { name: "Ice", tons: 10.5 }),
      make("editLot", { lot: id, change: { tons: 62 } }),
      make("setLooseCargo", { tons: 13 }),
    ];
    expect(refusals.map(({ values }) => values.short)).toEqual([0.5, 2, 3]);
    make("setLooseCargo", { tons: 10 });
    make("jettison", { lot: id, tons: 20 });
    expect(books().ship).toMatchObject({ stores: { cargo: 40 }, lots: [{ tons: 30 }] });
  });

  test("loses loose cargo and then its newest lots, which the card names and no repair brings back", () => {
    const { make, books } = trader();
    make("addLot", { name: "Ore", tons: 20 });
    make("addLot", { name: "Silk", tons: 3 });
    make("setLooseCargo", { tons: 5 });
    const hit = harmed(books().ship, { system: "hold", hits: 1 });
    expect(consequences(books().ship, hit).flatMap(({ code, values }) => (code === "lotLost" ? values : []))).toEqual([
      { lot: "Ore", tons: 2 },
      { lot: "Silk", tons: 3 },
    ]);
    expect(lotsAboard(wholeAgain(hit))).toMatchObject([{ name: "Ore", tons: 18 }]);
  });

  test("has a locker, to which only a character's player can give their gear", () => {
    const { campaign, books } = trader();
    const stow = { type: "moveGear", from: "ana", to: "k", gear: "anaKit", quantity: 2 };
    expect(authorityToDeal(campaign, stow)).toEqual([{ of: "owner", character: "ana" }]);
    campaign.make(stow);
    expect([books().locker, campaign.character("ana").gear]).toMatchObject([[{ quantity: 2 }], [{ quantity: 1 }]]);
  });

  test("stacks gear that is alike, and keeps apart a namesake that differs", () => {
    const { campaign, books } = trader();
    const move = (from, to, gear) => campaign.make({ type: "moveGear", from, to, gear, quantity: 1 });
    for (const from of ["ana", "ana", "bo"]) move(from, "k", `${from}Kit`);
    expect(books().locker.map(({ quantity }) => quantity)).toEqual([2, 1]);
    move("k", "ana", books().locker[0].id);
    expect(campaign.character("ana").gear).toMatchObject([{ id: "anaKit", quantity: 2 }]);
  });

  test("knows a world by its name, and keeps any other name as it is", () => {
    const { atlas } = trader().campaign;
    const places = [" home ", "Far Tortuga", ""].map((name) => placeNamed(atlas, name, ""));
    expect(places).toEqual(["s/0101", "Far Tortuga", ""]);
    expect(places.map((place) => atlas.nameAt(place))).toEqual(["Home", "Far Tortuga", ""]);
  });
});

describe("repairs", () => {
  const holed = harmed(newShip("k"), { system: "hull", hits: 2 });
  const ship = { ...holed, crippled: true, stores: { ...holed.stores, fuel: 30 } };

  test("take no days for a ship whose sector has been deleted", () => {
    const { campaign, make, books } = trader({ account: 1_000_000, ship, at: "gone/0101" });
    make("repair", {});
    expect([books().ship.crippled, campaign.time]).toEqual([false, 0]);
  });

  test.each([
    ["A", 295_000, 9],
    ["C", 40_000, 2],
    ["D", 40_000, 2],
  ])("at a class %s port cost %i and take %i days", (starport, credits, days) => {
    const { campaign, make } = trader({ account: 1e6, ship, at: "s/0101", uwp: `${starport}000000-0` });
    make("repair");
    expect([campaign.lines("k")[1].credits, campaign.time]).toEqual([-credits, days * DAY]);
    expect(make("repair").code).toBe("yard.nothingToDo");
  });

  test("say what a poor port lacks", () => {
    const { make } = trader({ account: 1e6, ship, at: "s/0101", uwp: "E000000-0" });
    expect(["hull", "crippled", "store:fuel"].map((id) => make("repair", { lines: [id] }))).toEqual([
      { code: "yard.needsClass", values: { starport: "D" } },
      { code: "yard.needsClass", values: { starport: "B" } },
      { code: "yard.noFuel", values: {} },
    ]);
  });

  test("are all on offer to a ship that is nowhere, and leave the date alone", () => {
    const { campaign, make, purses } = trader({ account: 300_000, ship });
    make("repair");
    expect([purses()[0], campaign.time]).toEqual([5000, 0]);
  });
});

test("the chart reads the same number of lines however long the ledger is, with its first and last", () => {
  expect(sampledIndices(5000)).toHaveLength(sampledIndices(50).length);
  expect([sampledIndices(5000).at(0), sampledIndices(5000).at(-1), sampledIndices(3)]).toEqual([0, 4999, [0, 1, 2]]);
  const lines = [300, -100].map((balance) => ({ time: 0, balance }));
  expect(chartOf(lines, 0)).toEqual({ path: "M0 75H0.0V0H50.0V100H100V75", zero: 75, low: -100, high: 300 });
});

test.each(Object.entries(DEFAULT_RATES))("the rate %s has a label, and a range that holds it", (key, usual) => {
  expect(english.VB.rate).toHaveProperty(key);
  expect(isInRange(usual, rangeOfRate(key))).toBe(true);
});
