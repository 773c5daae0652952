import { describe, expect, test } from "vitest";
import { catalogEntry, catalogShip, SHIP_SLUGS } from "../../src/exchange/catalog.ts";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { sum } from "../../src/rules/numbers.ts";
import { lotsAboard, withLots } from "../../src/rules/ship/hold.ts";
import { isTradeCode } from "../../src/rules/worlds/trade-codes.ts";
import { authorityToDeal } from "../../src/voyage/deal.ts";
import { DAY, WEEK } from "../../src/voyage/state/calendar.ts";
import { crewStaterooms, freeBerths } from "../../src/voyage/trade/berths.ts";
import { brokerOf, haggleOdds } from "../../src/voyage/trade/broker.ts";
import { affordableFuel } from "../../src/voyage/trade/fuel.ts";
import { GOOD_IDS, GOODS } from "../../src/voyage/trade/goods.ts";
import { bestLoad, destinationsFrom, earningsOf, offersFor, tonsOf } from "../../src/voyage/trade/offers.ts";
import { portOf } from "../../src/voyage/trade/port.ts";
import { marketOf } from "../../src/voyage/trade/prices.ts";
import { booksOf, campaignOf, world } from "../support/campaign.ts";

const [HOME, MILL, HAMLET, BANNED, FAR, BARE] = ["0202", "0203", "0201", "0302", "0205", "0102"].map(
  (hex) => `s/${hex}`,
);
const WORLDS = [
  world("Home", "0202", "A867777-9", { codes: ["Ag"] }),
  world("Mill", "0203", "B547977-B", { codes: ["Hi", "In"] }),
  world("Hamlet", "0201", "C560233-5"),
  world("Banned", "0302", "B867977-9", { zone: "red" }),
  world("Far", "0205", "A867977-9"),
  world("Bare", "0102", "X100000-0"),
];
const WEEKS = Array.from({ length: 200 }, (_, week) => week * WEEK);
const lotOf = (more) => ({
  id: "l",
  name: "Crates",
  good: "",
  tons: 10,
  cost: 0,
  fee: 0,
  origin: "",
  destination: "",
  ...more,
});

function trader(ref, { lots = [], ship = {}, ledger = {}, voyage = {}, ...more } = {}) {
  const built = catalogShip("trader");
  return booksOf(ref, {
    ship: { ...withLots({ ...built, stores: { ...built.stores, cargo: 0 } }, lots), ...ship },
    particulars: catalogEntry("trader").particulars,
    ledger: { account: 1e6, ...ledger },
    voyage: { at: HOME, route: [MILL], ...voyage },
    ...more,
  });
}

function table(options = {}, { time = 0, others = [] } = {}) {
  const campaign = campaignOf({ ships: [trader("a", options), ...others], worlds: WORLDS, time });
  const port = (ref = "a") => portOf(campaign, campaign.books(ref));
  return {
    campaign,
    port,
    books: () => campaign.books("a"),
    lots: () => lotsAboard(campaign.books("a").ship),
    market: (ref) => marketOf(port(ref)),
    offers: (to = MILL, ref = "a") =>
      offersFor(
        port(ref),
        destinationsFrom(port(ref)).find(({ address }) => address === to),
      ),
    make: (type, fields = {}, faces) => campaign.make({ type, ship: "a", ...fields }, faces && scriptedDice(faces)),
    jump: (more) => campaign.make({ type: "jump", ship: "a", from: HOME, to: MILL, ...more }, () => 6),
  };
}

describe("offers", () => {
  test("stay the same all week, and change with the next", () => {
    expect(table({}, { time: 6 * DAY }).offers()).toEqual(table().offers());
    expect(table({}, { time: 7 * DAY }).offers()).not.toEqual(table().offers());
  });

  test("grow with population and port, and there are none for a red zone or an empty world", () => {
    const tons = (to) => sum(WEEKS.map((time) => tonsOf(table({}, { time }).offers(to))));
    expect(tons(MILL)).toBeGreaterThan(1.5 * tons(HAMLET));
    for (const to of [BANNED, BARE]) expect(table().offers(to)).toEqual({ freight: [], passengers: [] });
  });

  test("are for worlds within reach, even while the tanks are dry", () => {
    const { make } = table({ ship: { stores: { fuel: 0, cargo: 0, missiles: 0, sand: 0 } } });
    expect(make("fillShip", { to: FAR }).code).toBe("trade.beyondReach");
    expect(make("fillShip").events[0].code).toBe("trade.loaded");
  });

  test("that one ship takes are gone for another", () => {
    const { campaign, make, offers } = table({}, { others: [trader("b")] });
    const [first] = offers().freight;
    make("takeFreight", { offer: first.index });
    expect(offers(MILL, "b").freight).not.toContainEqual(first);
    expect(campaign.make({ type: "takeFreight", ship: "b", offer: first.index }).code).toBe("trade.gone");
  });

  test("need a next stop, a world and no battle", () => {
    expect(table({ voyage: { route: [] } }).make("fillShip").code).toBe("trade.noNextStop");
    expect(table({ voyage: { at: "s/0808" } }).make("fillShip").code).toBe("trade.noWorld");
    expect(table({ isFighting: true }).make("haggle").code).toBe("books.inBattle");
  });
});

describe("loading", () => {
  test("the best load is the fullest hold, not the largest lot first, and the dearest fares", () => {
    const freight = [50, 42, 40].map((tons, index) => ({ index, tons, fee: 1000 }));
    const passengers = [
      { passage: "middle", count: 5, fare: 8000 },
      { passage: "high", count: 4, fare: 10_000 },
      { passage: "low", count: 30, fare: 1000 },
    ];
    expect(earningsOf(bestLoad(table().port(), { freight, passengers }))).toBe(82_000 + 40_000 + 16_000 + 20_000);
  });

  test("the crew sleeps two to a stateroom, and a character at two stations counts once", () => {
    const ana = { ref: "ana", name: "Ana", skills: {} };
    expect(freeBerths(table().books())).toEqual({ staterooms: 6, lowBerths: 20 });
    expect(freeBerths(table({ ship: { crew: { captain: ana, pilot: ana } } }).books()).staterooms).toBe(7);
  });

  test("passengers pay as they board and leave on arrival, where freight pays", () => {
    const { make, books, lots, port, offers, jump } = table();
    const load = bestLoad(port(), offers());
    const fares = earningsOf({ ...load, freight: [] });
    make("fillShip");
    expect(fares).toBeGreaterThan(0);
    expect(books().ledger.account).toBe(1e6 + fares);
    expect(books().ship.stores.cargo).toBe(tonsOf(load));
    expect(make("fillShip").code).toMatch(/nothingFits|noOffers/);
    jump();
    expect(books().ledger.account).toBe(1e6 + earningsOf(load) - 200);
    expect([lots(), books().ledger.passengers]).toEqual([[], { high: 0, middle: 0, low: 0 }]);
  });

  test("only the tons that survive a hit are paid for, and what is bound elsewhere stays", () => {
    const lots = [lotOf({ id: "x", fee: 1000, destination: FAR }), lotOf({ fee: 1000, destination: HOME })];
    const at = table({ lots, ship: { stores: { fuel: 30, cargo: 14, missiles: 0, sand: 0 } } });
    at.make("deliver");
    expect([at.books().ledger.account, at.lots()]).toEqual([1e6 + 4000, [lots[0]]]);
    expect(at.make("deliver").code).toBe("trade.nothingBound");
  });

  test("passengers who were entered by hand keep their staterooms, and stay aboard", () => {
    const { make, books, jump } = table({ ledger: { passengers: { high: 6, middle: 0, low: 0 } } });
    expect(make("takePassengers", { passage: "middle", count: 2 })).toMatchObject({
      code: "trade.stateroomsShort",
      values: { short: 2 },
    });
    make("fillShip");
    jump();
    expect(books().ledger.passengers).toEqual({ high: 6, middle: 0, low: 0 });
  });

  test("putting ashore pays the fares back, and the offers wait again", () => {
    const { make, books, lots, offers } = table();
    const before = offers();
    make("fillShip");
    make("putAshore", { to: MILL });
    expect([books().ledger.account, lots(), offers()]).toEqual([1e6, [], before]);
  });

  test("a ship that has loaded cannot cut its stay short", () => {
    const { make, jump } = table();
    make("fillShip");
    expect(jump({ start: "atOnce" })).toEqual({ code: "trade.stillLoading", values: { days: 6 } });
    make("putAshore", { to: MILL });
    expect(jump({ start: "atOnce" }).time).toBe(8 * DAY);
  });
});

describe("the market", () => {
  test("goods name real trade codes, and are cheap where made and dear where wanted", () => {
    expect(GOOD_IDS.flatMap((id) => [...GOODS[id].made, ...GOODS[id].wanted]).every(isTradeCode)).toBe(true);
    const share = (at) =>
      sum(WEEKS.map((time) => table({ voyage: { at } }, { time }).market().price("buy", "highlandTea").credits)) /
      (WEEKS.length * 12_000 * 1.1);
    expect(share(HOME)).toBeCloseTo(0.85, 1);
    expect(share(MILL)).toBeCloseTo(1.15, 1);
  });

  test("a purchase takes the credits, the room and the stock, and says what is short", () => {
    const { make, books, lots, market } = table();
    const [stock, cost] = [market().stock("highlandTea"), market().price("buy", "highlandTea").credits];
    expect(make("buy", { good: "highlandTea", tons: stock + 3 }).values.short).toBe(3);
    make("buy", { good: "highlandTea", tons: 2 });
    expect(lots()).toMatchObject([{ good: "highlandTea", tons: 2, cost, origin: HOME }]);
    expect([books().ledger.account, market().stock("highlandTea")]).toEqual([1e6 - 2 * cost, stock - 2]);
    expect(table({ ledger: { account: cost - 7 } }).make("buy", { good: "highlandTea", tons: 1 }).values.short).toBe(7);
    expect(table({ lots: [lotOf({ tons: 81 })] }).make("buy", { good: "highlandTea", tons: 2 }).code).toBe(
      "books.noRoom",
    );
  });

  test.each([0, -1, 1.5, NaN, "2"])("%s is no number of tons to buy", (tons) => {
    expect(table().make("buy", { good: "highlandTea", tons }).code).toBe("malformedCommand");
  });

  test("part of a lot can be sold, and the card gives the profit", () => {
    const { make, books, lots, market } = table({ lots: [lotOf({ good: "hullPlate", cost: 100 })] });
    const price = market().price("sell", "hullPlate").credits;
    const { events } = make("sell", { lot: "l", tons: 4 });
    expect(events[0].results).toEqual([{ code: "trade.profit", values: { credits: 4 * (price - 100) } }]);
    expect([books().ledger.account, lots()[0].tons]).toEqual([1e6 + 4 * price, 6]);
    expect(make("sell", { lot: "l", tons: 8 }).values.short).toBe(2);
  });

  test("no week, roll or second ship sells a lot at a profit where it was bought", () => {
    const bought = lotOf({ good: "highlandTea", cost: 9000, origin: HOME });
    const prices = WEEKS.map((time) => {
      const { make, market } = table({ lots: [bought] }, { time });
      make("haggle", {}, [6, 6]);
      return market().priceOfLot(bought).credits;
    });
    expect(Math.max(...prices)).toBe(9000);
  });

  test("freight is not for sale, and odd lots and loose cargo are", () => {
    const lots = [lotOf({ id: "f", fee: 1000 }), lotOf({ id: "found" }), lotOf({ id: "made", cost: 500 })];
    const { make, books } = table({ lots, ship: { stores: { fuel: 30, cargo: 35, missiles: 0, sand: 0 } } });
    expect(make("sell", { lot: "f" }).code).toBe("trade.notOurs");
    expect(make("sellCargo").code).toBe("trade.nothingToSell");
    const fetched = ["found", "made", "loose"].map((lot) => make("sell", { lot }).events[0].values.credits);
    expect([fetched, books().ship.stores.cargo]).toEqual([[18_000, 4500, 9000], 10]);
  });

  test("one click sells what pays or is bound here, and keeps the rest", () => {
    const { make, lots } = table({
      lots: [
        lotOf({ id: "pays", good: "hullPlate", cost: 100 }),
        lotOf({ id: "loses", good: "hullPlate", cost: 90_000 }),
        lotOf({ id: "here", cost: 100, destination: HOME }),
        lotOf({ id: "onward", good: "hullPlate", destination: MILL }),
      ],
    });
    make("sellCargo");
    expect(lots().map(({ id }) => id)).toEqual(["loses", "onward"]);
  });

  test("only the GM sets a price, which holds until it is cleared", () => {
    const { campaign, make, market } = table();
    const [usual, fields] = [market().price("buy", "seedGrain"), { side: "buy", item: "seedGrain", credits: 5 }];
    expect(authorityToDeal(campaign, { type: "setPrice", ship: "a", ...fields })).toEqual([{ of: "gm" }]);
    make("setPrice", fields);
    expect(market().price("buy", "seedGrain")).toEqual({ credits: 5, setBy: "gm" });
    make("setPrice", { ...fields, credits: null });
    expect(market().price("buy", "seedGrain")).toEqual(usual);
  });

  test("an empty world has none", () => {
    expect(table({ voyage: { at: BARE } }).make("haggle").code).toBe("trade.noMarket");
  });
});

describe("haggling", () => {
  const crew = {
    captain: { ref: "a", name: "Ana", skills: { broker: 1 } },
    medic: { ref: "b", name: "Bo", skills: { broker: 2 } },
  };

  test("the best Broker aboard rolls, at the odds that are shown", () => {
    const broker = brokerOf(table({ ship: { crew } }).books().ship);
    const edges = Array.from({ length: 36 }, (_, index) => {
      const { make, market } = table({ ship: { crew } });
      expect(make("haggle", {}, [1 + (index % 6), 1 + Math.floor(index / 6)]).events[0].modifiers).toEqual(
        broker.modifiers,
      );
      return market().edge;
    });
    expect(broker).toMatchObject({ name: "Bo", dm: 2 });
    for (const { edge, chance } of haggleOdds(broker))
      expect(edges.filter((each) => each === edge).length / 36).toBeCloseTo(chance);
  });

  test("it moves both prices, once for each port and week", () => {
    const { campaign, make, market } = table();
    const prices = () => ["buy", "sell"].map((side) => market().price(side, "lensCrystal").credits);
    const [buy, sell] = prices();
    make("haggle", {}, [6, 6]);
    expect(prices()[0] / buy).toBeCloseTo(1.04 / 1.1, 3);
    expect(prices()[1] / sell).toBeCloseTo(0.96 / 0.9, 3);
    expect(make("haggle").code).toBe("trade.haggled");
    campaign.time += WEEK;
    make("haggle", {}, [1, 1]);
    expect([market().edge, campaign.portCalls().length]).toEqual([-3, 1]);
  });
});

describe("fuel", () => {
  const low = (more) => table({ ship: { stores: { fuel: 10, cargo: 0, missiles: 0, sand: 0 } }, ...more });

  test.each([
    [HOME, undefined, 10_000, false],
    [HOME, "unrefined", 2000, true],
    [HAMLET, undefined, 2000, true],
  ])("at %s, %s fuel fills the tanks for %i", (at, fuel, credits, unrefined) => {
    const { make, books } = low({ voyage: { at } });
    make("buyFuel", { fuel });
    expect(books()).toMatchObject({
      ship: { stores: { fuel: 30 } },
      ledger: { account: 1e6 - credits },
      voyage: { unrefined },
    });
    expect(make("buyFuel").code).toBe("trade.tanksFull");
  });

  test("the port's class and the account limit it", () => {
    expect(low({ voyage: { at: HAMLET } }).make("buyFuel", { fuel: "refined" }).code).toBe("trade.noFuel.refined");
    expect(low({ voyage: { at: BARE } }).make("buyFuel").code).toBe("trade.noFuel.unrefined");
    const poor = low({ ledger: { account: 5200 } });
    expect(poor.make("buyFuel").values.short).toBe(4800);
    expect(affordableFuel(poor.port(), "refined")).toBe(10);
  });
});

test("every compendium ship has a price, and every starship staterooms", () => {
  for (const slug of SHIP_SLUGS) {
    const { tons, particulars } = catalogEntry(slug);
    expect(particulars.price, slug).toBeGreaterThan(0);
    if (tons >= 100)
      expect(particulars.staterooms, slug).toBeGreaterThanOrEqual(Math.min(2, crewStaterooms(catalogShip(slug))));
  }
});
