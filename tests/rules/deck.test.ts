import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalogEntry, catalogShip, SHIP_SLUGS, type ShipSlug } from "../../src/exchange/catalog.ts";
import { deckPlanOf } from "../../src/rules/deck/draw-up.ts";
import { MOST_ROOMS, type DeckDesign } from "../../src/rules/deck/needs.ts";
import { boardersPlaces, defendersPlaces } from "../../src/rules/deck/places.ts";
import { holds, keyOf, sidesOf, squaresOf, type DeckPlan, type Square } from "../../src/rules/deck/plan.ts";
import { leaderOf, lossesAmong, MOST_HANDS, scaleOf, squadOf } from "../../src/rules/deck/squads.ts";
import { roomsBySquare, wallsOf } from "../../src/rules/deck/walls.ts";
import { sum } from "../../src/rules/numbers.ts";
import { CONFIGURATIONS } from "../../src/rules/ship/hull.ts";
import { MOUNT_KINDS } from "../../src/rules/ship/mount.ts";

/** As docs/rules/deck.md states it. */
const LARGEST = { width: 120, height: 50, rooms: 130 };

function stock(slug: ShipSlug): DeckDesign {
  const { staterooms, lowBerths } = catalogEntry(slug).particulars;
  return { ...catalogShip(slug), staterooms, lowBerths };
}

const designs = fc
  .record({
    tons: fc.integer({ min: 0, max: 70 }).map((power) => Math.round(10 ** (power / 10))),
    configuration: fc.constantFrom(...CONFIGURATIONS),
    jumpDrive: fc.constantFrom("", "A"),
    shares: fc.tuple(fc.nat(60), fc.nat(110)),
    mounts: fc.array(fc.record({ kind: fc.constantFrom(...MOUNT_KINDS) }), { maxLength: 12 }),
    components: fc.array(fc.record({ name: fc.constant("Laboratory"), tons: fc.nat(20) }), { maxLength: 5 }),
    staterooms: fc.oneof(fc.nat(14), fc.nat(5000)),
    lowBerths: fc.nat(3),
  })
  .map(({ shares: [fuel, cargo], ...design }): DeckDesign => {
    const capacity = { fuel: (design.tons * fuel) / 100, cargo: (design.tons * cargo) / 100, missiles: 0, sand: 0 };
    return { ...design, capacity };
  });

/** The squares that can be walked to, by the walls and doors alone. */
function walk(plan: DeckPlan, from: Square, doors: "open" | "shut"): Set<string> {
  const barriers = [...wallsOf(plan), ...(doors === "shut" ? plan.doors : [])].flatMap(sidesOf);
  const barred = new Set(barriers.flatMap(([a, b]) => [`${keyOf(a)}/${keyOf(b)}`, `${keyOf(b)}/${keyOf(a)}`]));
  const reached = new Map([[keyOf(from), from]]);
  for (const [key, { x, y }] of reached) {
    for (const next of [-1, 1].flatMap((by) => [
      { x: x + by, y },
      { x, y: y + by },
    ]))
      if (holds({ ...plan, x: 0, y: 0 }, next) && !barred.has(`${key}/${keyOf(next)}`)) reached.set(keyOf(next), next);
  }
  return new Set(reached.keys());
}

function isInside({ outline }: DeckPlan, { x, y }: Square): boolean {
  const crossed = outline.filter((a, index) => {
    const b = outline.at(index - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

function expectSound(design: DeckDesign): void {
  const plan = deckPlanOf(design);
  const rooms = roomsBySquare(plan);
  const count = (...kinds: string[]): number => plan.rooms.filter(({ kind }) => kinds.includes(kind)).length;
  const built = [...plan.rooms, ...plan.tanks].flatMap(squaresOf).map(keyOf);
  expect(new Set(built).size, "nothing overlaps").toBe(built.length);

  const [lock = { x: 0, y: 0 }] = boardersPlaces(plan);
  expect(rooms.get(keyOf(lock))?.kind).toBe("airlock");
  const reached = [...walk(plan, lock, "open")];
  expect([reached.length, reached.every((key) => rooms.has(key))], "all rooms, and no space").toEqual([
    rooms.size,
    true,
  ]);
  expect([...walk(plan, lock, "shut")].every((key) => rooms.get(key)?.kind === "airlock")).toBe(true);
  const joins = plan.doors.flatMap(sidesOf).map((pair) => pair.map((square) => rooms.get(keyOf(square))));
  expect(joins.filter(([one, other]) => !one || !other || one === other)).toEqual([]);

  const hulled = plan.rooms.filter(({ kind }) => kind !== "tube");
  const corners = hulled.flatMap(({ x, y, width, height }) =>
    [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down }))),
  );
  expect(corners.filter((corner) => !isInside(plan, corner))).toEqual([]);

  expect([count("bridge", "cockpit"), count("drives"), count("airlock")]).toEqual([1, 1, 1]);
  expect(count("hold") > 0).toBe(design.capacity.cargo > 0);
  expect(count("stateroom")).toBeGreaterThanOrEqual(Math.min(design.staterooms, MOST_ROOMS.staterooms));
  const guns = design.mounts.filter(({ kind }) => kind !== "fixed").length;
  expect(count("turret", "gunRoom")).toBe(Math.min(guns, MOST_ROOMS.guns));
  expect(plan.width).toBeLessThanOrEqual(LARGEST.width);
  expect(plan.height).toBeLessThanOrEqual(LARGEST.height);
  expect(plan.rooms.length).toBeLessThanOrEqual(LARGEST.rooms);

  const doorways = new Set(plan.doors.flatMap(sidesOf).flat().map(keyOf));
  expect(plan.furniture.flatMap(squaresOf).filter((square) => doorways.has(keyOf(square)))).toEqual([]);
  const party = MOST_HANDS + 6;
  const places = [...boardersPlaces(plan).slice(0, party), ...defendersPlaces(plan, party, 4)].map(keyOf);
  expect(new Set(places.filter((key) => rooms.has(key))).size, "a square for each").toBe(2 * party);
}

describe("a deck plan", () => {
  test("is sound for any design, from one ton to ten million", () => {
    fc.assert(fc.property(designs, expectSound), { seed: 21, numRuns: 80 });
  });

  test("is sound for every ship of the compendium", () => {
    for (const slug of SHIP_SLUGS) expectSound(stock(slug));
  });

  test("is the same whatever the ship's name, damage and cargo", () => {
    const ship = catalogShip("trader");
    const worn = {
      ...stock("trader"),
      name: "Another",
      crippled: true,
      stores: { fuel: 0, cargo: 50, missiles: 0, sand: 0 },
      mounts: ship.mounts.map((mount) => ({ ...mount, name: "Old Faithful", damage: { ...mount.damage, hits: 3 } })),
    };
    expect(deckPlanOf(worn)).toEqual(deckPlanOf(stock("trader")));
  });

  test("grows with the ship's tons, up to a limit", () => {
    const squares = (tons: number): number => {
      const capacity = { fuel: tons / 5, cargo: tons / 5, missiles: 0, sand: 0 };
      return roomsBySquare(deckPlanOf({ ...stock("raider"), tons, capacity })).size;
    };
    const sizes = [10, 200, 1000, 1e5].map(squares);
    expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => a - b));
    expect(squares(1e6)).toBe(squares(1e5));
  });

  test("gives a large fitting a room by its own name", () => {
    expect(deckPlanOf(stock("prospector")).rooms.flatMap(({ name }) => name ?? [])).toEqual(["Ore refinery"]);
  });
});

describe("the parties on a deck", () => {
  const hands = fc.record({ crew: fc.oneof(fc.nat(10), fc.nat(5000)), marines: fc.oneof(fc.nat(10), fc.nat(500)) });

  test("stand for every hand, with at most eight tokens", () => {
    const property = fc.property(hands, hands, (ours, theirs) => {
      const squad = squadOf(ours, scaleOf([ours, theirs]), "warship", false);
      expect(squad.length).toBeLessThanOrEqual(MOST_HANDS);
      expect(squad.filter(({ count }) => count < 1)).toEqual([]);
      expect(lossesAmong(squad.map((figure) => ({ ...figure, isStanding: false })))).toEqual(ours);
    });
    fc.assert(property, { seed: 21 });
  });

  test("keep the odds when they are scaled down", () => {
    const parties = [40, 20].map((crew) => ({ crew, marines: 0 }));
    const squads = parties.map((party) => squadOf(party, scaleOf(parties), "civil", false));
    expect(squads.map((squad) => [squad.length, sum(squad.map(({ count }) => count))])).toEqual([
      [8, 40],
      [4, 20],
    ]);
  });

  test("have an officer only when no character leads them", () => {
    const roles = (isLed: boolean): string[] =>
      squadOf({ crew: 2, marines: 0 }, 1, "raider", isLed).map(({ role }) => role);
    expect([roles(false), roles(true)]).toEqual([
      ["pirateCaptain", "pirate"],
      ["pirate", "pirate"],
    ]);
  });

  test.each([
    ["11", "11", null],
    ["10", "100", "boarders"],
    ["10", "1", "defenders"],
    ["1", "", "boarders"],
    ["0", "0", "defenders"],
  ])("with %s standing against %s, the lead is with %s", (boarders, defenders, leader) => {
    const party = (marks: string) => [...marks].map((mark) => ({ rank: null, count: 1, isStanding: mark === "1" }));
    expect(leaderOf(party(boarders), party(defenders))).toBe(leader);
  });
});
