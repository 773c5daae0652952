import { describe, expect, test } from "vitest";
import { fleetText } from "../../src/exchange/fleet.ts";
import { fleetDocuments } from "../../src/exchange/foundry-data/fleet-documents.ts";
import { shipInputOf } from "../../src/exchange/foundry-data/from-documents.ts";
import { replacementOf } from "../../src/exchange/foundry-data/replacement.ts";
import { shipData } from "../../src/exchange/foundry-data/to-documents.ts";
import { readAll } from "../../src/exchange/read/importers.ts";

function read(content) {
  const { ships, problems } = readAll([{ name: "", content }]);
  expect(problems).toEqual([]);
  return { ...ships[0].entry, notices: ships[0].remarks.assumed.map(({ code }) => code) };
}

const twodsix = (system, items = []) =>
  read(JSON.stringify({ name: "Tern", type: "ship", system: { shipStats: { mass: { max: 200 } }, ...system }, items }));

describe("a Twodsix ship", () => {
  test.each(["150000", "150,000", "150.000", "150\u202f000", 150000])("has the mortgage %s", (mortgageCost) => {
    const { books, notices } = twodsix({ mortgageCost, maintenanceCost: "3,000" });
    expect(books).toMatchObject({ mortgage: { payment: 150_000, months: 480 }, upkeep: { maintenance: 3000 } });
    expect(notices).toContain("mortgageMonths");
  });

  test("brings its cash, lots and gear, and its hold is no lot", () => {
    const cargo = (name, quantity, purchasePrice) => ({
      name,
      type: "component",
      system: { subtype: "cargo", weight: 1, quantity, purchasePrice },
    });
    const items = [cargo("Cargo bay", 60, 0), cargo("Tea", 20, 50_000), { name: "Rope", type: "storage", system: {} }];
    const { books, capacity, notes } = twodsix(
      { financeValues: { cash: -1200 }, cargo: "<p>A crate</p>", financeNotes: "Owes a favor" },
      items,
    );
    expect(books).toMatchObject({
      account: -1200,
      manifest: "A crate",
      cargo: [{ name: "Tea", tons: 20, cost: 2500 }],
      locker: [{ name: "Rope" }],
    });
    expect([capacity.cargo, notes]).toEqual([80, "Owes a favor"]);
  });

  test("had its cash in megacredits", () => expect(twodsix({ commonFunds: 1.5 }).books.account).toBe(1_500_000));

  test("with no finances has no books", () => {
    expect(twodsix({ mortgageCost: "0", maintenanceCost: "0" })).not.toHaveProperty("books");
  });
});

test("an mgt2e ship brings its cash, mortgage, freight, goods and passengers", () => {
  const system = {
    spacecraft: { dtons: 200, cargo: 80 },
    finance: { cash: "9000", mortage: 190_000 },
    crewed: { passengers: { a: { passage: "high" }, b: { passage: "basic" }, c: { passage: "low" } } },
  };
  const items = [
    { name: "Mail", type: "cargo", system: { quantity: 5, cargo: { freight: true, price: 1600 } } },
    { name: "Ore", type: "cargo", system: { quantity: 30, cost: 1000, cargo: { meta: { purchasePrice: 850 } } } },
  ];
  expect(read(JSON.stringify({ name: "Tern", type: "spacecraft", system, items })).books).toMatchObject({
    account: 9000,
    mortgage: { payment: 190_000 },
    passengers: { high: 1, middle: 1, low: 1 },
    cargo: [
      { name: "Mail", tons: 5, fee: 1600, cost: 0 },
      { name: "Ore", tons: 30, fee: 0, cost: 850 },
    ],
  });
});

describe("a description", () => {
  const described = (line) => read(`Name: Tern\nTons: 200\nThrust: 1\nJump: 1\n${line}\n`);

  test.each([
    ["Maintenance: Cr3,000 per month", 3000, false],
    ["Maintenance Cost: Cr3778/month", 3778, false],
    ["Annual maintenance: Cr36,000", 3000, false],
    ["Maintenance: 36,000 credits a year", 3000, false],
    ["Maintenance: Cr3,000", 3000, true],
  ])("gives %s", (line, maintenance, isAssumed) => {
    const { books, notices } = described(line);
    expect([books.upkeep.maintenance, notices.includes("monthly.maintenance")]).toEqual([maintenance, isAssumed]);
  });

  test.each(["Crew: pilot, 2 maintenance\nPrice: MCr36", "Maintenance: 2 drones", "Mortgage: none"])(
    "gives no cost in %j",
    (line) => expect(described(line)).not.toHaveProperty("books"),
  );
});

describe("a fleet file", () => {
  const scores = { str: 7, dex: 7, end: 7, int: 7, edu: 7, soc: 7 };
  const crew = [{ name: "Pilot", id: "old", characteristics: scores, stations: ["pilot"] }];
  const reason = { word: "ledger.reason.byHand" };
  const lines = Array.from({ length: 250 }, (_, at) => ({ time: at, credits: 2, reason, party: "Actor.old" }));
  const books = { account: 500, lines, wages: [{ payee: "Actor.old", credits: 9 }], cargo: [{ name: "Tea", tons: 3 }] };
  const entryOf = (more) => {
    const { notices: _notices, ...entry } = read(fleetText([{ name: "Tern", tons: 200, powerPlant: "A", ...more }]));
    return entry;
  };

  test("carries a long ledger, and its wages follow the crew to their new actors", () => {
    let ids = 0;
    const destination = { idFor: () => `id${ids++}`, uuidFor: (id) => `Actor.${id}`, folderDepth: 4 };
    const [pilot, ship] = fleetDocuments([entryOf({ crew, books })], [], destination).actors;
    const pages = ship.items.filter(({ type }) => type === "ledgerPage");
    expect(pages.map(({ _id }) => _id)).toEqual(["ledger0000000000", "ledger0000000001", "ledger0000000002"]);
    expect(JSON.parse(pages[2].system.lines.line249)).toMatchObject({ index: 249, balance: 500 });
    expect(shipInputOf(ship, { books: true }).books).toMatchObject({
      account: 500,
      wages: [{ payee: `Actor.${pilot._id}`, credits: 9 }],
      lines: lines.map((line) => ({ ...line, party: `Actor.${pilot._id}` })),
    });
    expect(shipInputOf(ship)).not.toHaveProperty("books");
  });

  test("gives its books to a ship that has none, and leaves a campaign's alone", () => {
    const storedOf = (entry) => {
      const data = shipData(entry);
      return { ...data, items: data.items.map((item, at) => ({ _id: `item${at}`, ...item })) };
    };
    const theirs = shipData(entryOf({ books }));
    const filled = replacementOf(storedOf(entryOf({})), theirs);
    expect([filled.system.ledger.account, filled.added.length]).toEqual([500, 4]);

    const kept = replacementOf(storedOf(entryOf({ books: { locker: [{ name: "Rope" }] } })), theirs);
    expect([kept.system.ledger, kept.added, kept.removed]).toEqual([undefined, [], []]);
  });
});
