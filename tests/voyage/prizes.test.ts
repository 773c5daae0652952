import { describe, expect, test } from "vitest";
import gear from "../../packs/gear.json" with { type: "json" };
import { catalogShip, SHIP_SLUGS } from "../../src/exchange/catalog.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { complementOf } from "../../src/rules/ship/complement.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { withLots } from "../../src/rules/ship/hold.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { authorityToDeal } from "../../src/voyage/deal.ts";
import { prizesOf } from "../../src/voyage/prizes/claims.ts";
import { STOCKS } from "../../src/voyage/prizes/stock.ts";
import { estimatedPrice, valueOf } from "../../src/voyage/prizes/value.ts";
import { NO_PRIZE } from "../../src/voyage/state/prize.ts";
import { booksOf, campaignOf, world } from "../support/campaign.ts";

const [PORT, WILDS] = ["s/0101", "s/0102"];
const WORLDS = [world("Port", "0101", "B564612-9"), world("Wilds", "0102", "X564000-0")];

function lot(id, tons, more = {}) {
  return { id, name: id, good: "", tons, cost: 0, fee: 0, origin: "", destination: "", ...more };
}

/** "ours" has beaten "prize", where both now lie. */
function won({ prize = {}, ours = {}, claim = {}, at = "", more = [] } = {}) {
  const record = { ...NO_PRIZE, of: "prize", by: ["ours"], at, ...claim };
  const ships = [
    booksOf("ours", { ...ours, voyage: { at } }),
    booksOf("prize", { ...prize, voyage: { prize: record } }),
  ];
  const campaign = campaignOf({ ships: [...ships, booksOf("other"), ...more], worlds: WORLDS });
  return {
    campaign,
    act: (type, fields = {}, dice = undefined) =>
      campaign.make({ type, ship: "ours", prize: "prize", ...fields }, dice),
    ours: () => campaign.books("ours"),
    prize: () => campaign.books("prize"),
    reasons: () => campaign.lines("ours").map(({ reason }) => reason.word.split(".").at(-1)),
  };
}

describe("stocking", () => {
  test("names only gear of the compendium", () => {
    const names = gear.map(({ name }) => name);
    expect(Object.values(STOCKS).flatMap((stock) => stock.gear.filter((name) => !names.includes(name)))).toEqual([]);
  });

  test.each(SHIP_SLUGS)("gives the %s cash, gear and no more cargo than fits, once", (slug) => {
    const ship = { ...catalogShip(slug), lots: [] };
    const { act, prize } = won({ prize: { ship: { ...ship, stores: { ...ship.stores, cargo: 0 } } } });
    expect(act("searchPrize").events).toEqual([]);
    const stocked = prize();
    expect(stocked.ledger.account).toBeGreaterThan(0);
    expect(stocked.locker.length).toBeGreaterThan(0);
    expect(stocked.ship.stores.cargo).toBeLessThanOrEqual(ship.capacity.cargo);
    expect(stocked.ship.lots.filter(({ tons }) => tons <= 0)).toEqual([]);
    act("searchPrize", {}, seededDice(2));
    expect(prize()).toEqual(stocked);
  });

  test.each([
    ["cash", { ledger: { account: 1 } }],
    ["a locker", { locker: [{ id: "g", name: "Knife", quantity: 1, ref: "g" }] }],
    ["cargo", { ship: withLots(newShip("prize"), [lot("a", 1)]) }],
    ["players", { isPlayers: true }],
  ])("leaves alone a ship with %s", (_, given) => {
    const { act, prize } = won({ prize: given });
    const { ship, ledger, locker } = prize();
    act("searchPrize");
    expect(prize()).toMatchObject({ ship, ledger, locker });
  });

  test.each([
    ["boarded", 36, 20_000],
    ["surrendered", 36, 20_000],
    ["disabled", 18, 10_000],
  ])("gives a ship that was %s %d tons and Cr%d on average rolls", (how, tons, cash) => {
    const { act, prize } = won({ claim: { how } });
    let thrown = 0;
    act("searchPrize", {}, () => 3 + (thrown++ % 2));
    expect([prize().ship.stores.cargo, prize().ledger.account]).toEqual([tons, cash]);
  });

  test("takes off what hits on the hold have destroyed", () => {
    const tonsAfter = (hits) => {
      const { act, prize } = won({ prize: { ship: harmed(newShip("prize"), { system: "hold", hits }) } });
      act(
        "searchPrize",
        {},
        (
          (faces) => () =>
            faces.shift() ?? 1
        )([3, 4]),
      );
      return prize().ship.stores.cargo;
    };
    expect([0, 1, 9].map(tonsAfter)).toEqual([36, 26, 0]);
  });
});

describe("plunder", () => {
  const lots = [lot("mail", 50, { fee: 1000, destination: PORT }), lot("pearl", 20, { good: "reefPearl", cost: 9 })];
  const prize = {
    ship: withLots(newShip("prize", { capacity: { fuel: 40, cargo: 100, missiles: 6, sand: 0 } }), lots),
    ledger: { account: 700 },
    locker: [{ id: "g", name: "Knife", quantity: 2, ref: "g" }],
  };
  const ours = { ship: { stores: { fuel: 27.5, cargo: 0, missiles: 0, sand: 0 } } };

  test("takes all that fits, the dearest cargo first, and makes freight the takers' own", () => {
    const table = won({ prize, ours });
    table.act("plunder");
    expect(table.ours()).toMatchObject({
      ledger: { account: 700 },
      locker: [{ name: "Knife", quantity: 2 }],
      ship: {
        stores: { fuel: 40, cargo: 60, missiles: 0 },
        lots: [
          { name: "pearl", tons: 20, cost: 0 },
          { name: "mail", tons: 40, fee: 0, destination: "" },
        ],
      },
    });
    expect(table.prize()).toMatchObject({
      ledger: { account: 0 },
      locker: [],
      ship: { stores: { fuel: 27.5, cargo: 10, missiles: 6 } },
    });
    expect(table.act("plunder")).toMatchObject({
      code: "prize.noRoom",
      values: { what: "mail", short: { values: { amount: 10 } } },
    });
  });

  test("takes only what is ticked, and is a line even with no cash", () => {
    const table = won({ prize, ours });
    table.act("plunder", { take: ["lot:mail"] });
    expect(table.ours()).toMatchObject({ ledger: { account: 0 }, locker: [], ship: { lots: [{ tons: 50 }] } });
    expect(table.reasons()).toEqual(["plunder"]);
    expect(table.act("plunder", { take: ["lot:mail"] }).code).toBe("prize.nothingLeft");
  });

  test.each([
    ["a ship that has not beaten her", {}, { ship: "other" }, "prize.notBeaten"],
    ["a copy of the prize", { claim: { of: "original" } }, {}, "prize.notBeaten"],
    ["a prize in a battle", { prize: { isFighting: true } }, {}, "books.inBattle"],
    ["a prize left elsewhere", { at: PORT, claim: { at: WILDS } }, {}, "prize.elsewhere"],
    ["a sold prize", { claim: { fate: "sold" } }, {}, "prize.sold"],
  ])("is refused to %s", (_, given, fields, code) => {
    expect(won(given).act("plunder", fields).code).toBe(code);
  });
});

describe("value", () => {
  test("is the price less the yard's bill, and the GM's own figure wins", () => {
    const ship = harmed(newShip("prize"), { system: "sensors", hits: 2 });
    const table = won({ prize: { ship, particulars: { price: 10_000_000 } } });
    expect(valueOf(table.prize())).toBe(9_960_000);
    table.campaign.make({ type: "appraise", prize: "prize", value: 5 });
    expect(valueOf(table.prize())).toBe(5);
  });

  test("is estimated from the design of a ship with no price", () => {
    expect(estimatedPrice(newShip("a"))).toBe(200 * (100_000 + 2 * 15_000 + 40_000) + 2 * 2_000_000 + 750_000);
    expect(valueOf(booksOf("a"))).toBe(38_750_000);
  });
});

describe("her fate", () => {
  const priced = { particulars: { price: 1_000_000 }, ledger: { account: 30 }, isPirate: true };

  test("a sale pays a share and her cash, once, and the bounty once after it", () => {
    const { act, ours, campaign, reasons } = won({ prize: priced });
    act("sellPrize");
    expect(ours().ledger.account).toBe(100_030);
    expect(act("sellPrize").code).toBe("prize.sold");
    expect(prizesOf(campaign, "ours")).toHaveLength(1);
    act("collectBounty");
    expect(ours().ledger.account).toBe(150_030);
    expect(act("collectBounty").code).toBe("prize.bountyPaid");
    expect(prizesOf(campaign, "ours")).toEqual([]);
    expect(reasons()).toEqual(["plunder", "prizeSold", "bounty"]);
  });

  test.each(["sellPrize", "collectBounty"])("%s needs a starport", (type) => {
    expect(won({ prize: priced, at: WILDS }).act(type).code).toBe("prize.noPort");
  });

  test("letting her go gives up the bounty", () => {
    const { act, reasons } = won({ prize: priced });
    act("freePrize");
    expect([act("collectBounty").code, act("plunder").code, reasons()]).toEqual([
      "prize.noBounty",
      "prize.freed",
      ["prizeFreed"],
    ]);
  });

  test("one that is kept is put on the star map, and pays no second bounty if she is named again", () => {
    const { act, prize } = won({ prize: priced, at: PORT });
    for (const type of ["collectBounty", "keepPrize"]) act(type);
    expect(prize().voyage).toMatchObject({ at: PORT, prize: { fate: "kept", keeper: "ours" } });
    act("namePrize");
    expect(act("collectBounty").code).toBe("prize.bountyPaid");
  });

  test.each(["namePrize", "appraise"])("%s is the GM's", (type) => {
    expect(authorityToDeal(won().campaign, { type, ship: "ours", prize: "prize" })).toEqual([{ of: "gm" }]);
  });
});

describe("a prize crew", () => {
  const jump = { type: "jump", ship: "ours", from: WILDS, to: PORT };
  const lucky = () => 6;

  test("comes from the complement, takes her along, and is back when she is sold", () => {
    const { act, ours, prize, campaign, reasons } = won({ at: WILDS });
    const { crew } = complementOf(ours().ship);
    act("crewPrize");
    expect(complementOf(ours().ship).crew).toBe(crew - 1);
    expect(act("crewPrize").code).toBe("prize.crewedAlready");
    campaign.make(jump, lucky);
    expect(prize().voyage.prize.at).toBe(PORT);
    act("sellPrize");
    expect(complementOf(ours().ship).crew).toBe(crew);
    expect(reasons()).toEqual(expect.arrayContaining(["prizeCrew", "prizeSold"]));
  });

  test("leaves a prize that cannot jump, and one with no crew stays too", () => {
    const lame = won({ at: WILDS, prize: { ship: { jumpDrive: "" } } });
    lame.act("crewPrize");
    for (const { campaign, act, ours } of [lame, won({ at: WILDS })]) {
      campaign.make(jump, lucky);
      expect(act("sellPrize")).toMatchObject({ code: "prize.elsewhere", values: { world: "Wilds" } });
      expect(ours().ship.losses.crew).toBe(0);
    }
  });

  test("is refused with how many hands are short", () => {
    const { act } = won({ ours: { ship: { complement: { crew: 2, marines: 0 } } }, prize: { ship: { tons: 3600 } } });
    expect(act("crewPrize")).toMatchObject({ code: "prize.fewHands", values: { count: 3, short: 2 } });
  });

  test("gives its ship the say among several captors", () => {
    const { act } = won({ claim: { by: ["ours", "other"] } });
    act("crewPrize");
    expect(act("sellPrize", { ship: "other" }).code).toBe("prize.othersCrew");
  });
});

describe("by hand", () => {
  const knife = { id: "k", name: "Knife", quantity: 1, ref: "k" };
  const person = (ref, isBody, credits = 0, carried = []) => ({ ref, name: ref, isBody, credits, gear: carried });
  const deck = () =>
    campaignOf({
      ships: [booksOf("a", { ship: withLots(newShip("a"), [lot("mail", 5, { fee: 9 })]) }), booksOf("b")],
      characters: [person("ana", false), person("dead", true, 40, [knife]), person("guard", false, 40, [knife])],
    });

  test("a body gives up its credits and gear once, and one who is standing nothing", () => {
    const campaign = deck();
    const loot = (body) => campaign.make({ type: "lootBody", body, to: "ana" }).code;
    expect([loot("guard"), loot("dead"), loot("dead")]).toEqual(["prize.notABody", undefined, "prize.nothingLeft"]);
    expect(campaign.character("ana")).toMatchObject({ credits: 40, gear: [{ name: "Knife" }] });
  });

  test("a lot moves between ships as it is", () => {
    const campaign = deck();
    campaign.make({ type: "moveLot", from: "a", to: "b", lot: "mail" });
    expect(["a", "b"].map((ref) => campaign.books(ref).ship.lots)).toMatchObject([[], [{ tons: 5, fee: 9 }]]);
  });
});
