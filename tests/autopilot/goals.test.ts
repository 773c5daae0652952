import { describe, expect, test } from "vitest";
import { playOn } from "../../src/autopilot/play.ts";
import { absentReferee } from "../../src/autopilot/simulate.ts";
import { distance } from "../../src/rules/flight/cell.ts";
import { catalogShip } from "../../src/exchange/catalog.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { at, extra, guns, NO_DRIVE, staged } from "../support/staging.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];
/** It flies as it would with its guns, which never hit, so that the dice do not decide these battles. */
const WILD = { effects: [{ source: "predict", applies: "attack", value: -20, on: "own", until: null }] };
const hull = (slug, more) => ({ sheet: catalogShip(slug), standing: { launch: "never" }, ...WILD, ...more });
const count = (things, holds) => things.filter(holds).length;

/** The autopilot plays every ship, to the end or for so many turns. */
function play({ state }, seed, turns = 30) {
  const crewing = { plays: () => true, referee: absentReferee };
  const played = playOn(state, seededDice(seed), crewing, ({ turn }) => turn > turns);
  expect(played.stall).toBeUndefined();
  return { ...played.state, codes: played.events.map(({ code }) => code), events: played.events };
}

/** The same battles, with the goals and without. */
function withAndWithout(setup, turns) {
  return [setup, { ...setup, goals: {} }].map((each) => SEEDS.map((seed) => play(staged(each), seed, turns)));
}

test.each(["square", "hex", "line"])("on the %s grid a trader runs for its jump point, and wins there", (grid) => {
  const reach = at(-14);
  const setup = { map: { grid }, a: hull("trader"), b: hull("corsair", { cell: at(30) }) };
  const [told, untold] = withAndWithout({ ...setup, goals: { a: { reach, within: 1 } } }, 8);
  const arrived = ({ vessels, ended }) => distance(grid, vessels.a.cell, reach) <= 1 && ended?.winner === "a";
  expect([count(told, arrived), count(untold, arrived)]).toEqual([6, 0]);
});

test("a ship that has only to last keeps away from a stronger enemy, and stays in the battle", () => {
  const setup = { a: hull("scout"), b: hull("corsair", { cell: at(35) }), goals: { a: { lastUntil: 7 } } };
  const [told, untold] = withAndWithout(setup, 7);
  const range = (ends) => ends.reduce((sum, { vessels: { a, b } }) => sum + distance("square", a.cell, b.cell), 0);
  expect(range(told)).toBeGreaterThan(2 * range(untold));
  expect(count(told, ({ ended, vessels }) => ended?.winner === "a" && vessels.a.status === "active")).toBe(6);
});

test("a ship that is to be protected gets away, while its escort stays", () => {
  const more = [{ id: "c", side: "a", cell: at(-1), ...hull("trader") }];
  const setup = { a: hull("gunboat"), b: hull("raider", { cell: at(30) }), more, goals: { a: { protect: "c" } } };
  const [told, untold] = withAndWithout(setup, 4);
  const gone = (id) => (end) => end.vessels[id].status === "gone";
  expect(count(told, (end) => gone("c")(end) && end.ended.winner === "a")).toBe(6);
  expect([count(untold, gone("c")), count(told, gone("a"))]).toEqual([0, 0]);
});

test("a side that is to take a ship passes a nearer enemy to board it", () => {
  const prize = { id: "c", side: "b", ...hull("trader", { cell: at(-14) }) };
  prize.sheet = harmed({ ...prize.sheet, jumpDrive: "" }, NO_DRIVE);
  const setup = { a: hull("corsair"), b: { ...WILD, cell: at(4) }, more: [prize], goals: { a: { take: "c" } } };
  const taken = ({ codes, ended }) => codes.includes("taken") && ended?.winner === "a";
  expect(withAndWithout(setup, 12).map((ends) => count(ends, taken))).toEqual([6, 0]);
});

test.each([{ take: "b" }, { reach: at(-9), within: 1 }, { lastUntil: 3 }, { protect: "a" }])(
  "in a hunt it plays for %j before it has found anybody",
  (goal) => {
    const end = play(staged({ switches: { hiddenMovement: true }, goals: { a: goal }, b: { cell: at(25) } }), 1, 8);
    expect("take" in goal ? end.codes : [end.ended?.winner]).toContain("take" in goal ? "scanned" : "a");
  },
);

test("a bystander keeps its course, and nobody fires on it", () => {
  const more = [extra("liner", "liner", at(3), { vector: at(0, 1) })];
  const end = play(staged({ sides: [{ id: "liner", bystander: true }], more }), 1, 4);
  const attacks = end.events.filter(({ code }) => code === "attack");
  expect(new Set(attacks.flatMap(({ ship, target }) => [ship, target]))).toEqual(new Set(["a", "b"]));
  expect(end.vessels.liner).toMatchObject({ vector: at(0, 1), status: "active" });
});

describe("the captain", () => {
  test("hails when the odds are even or better, and not before", () => {
    const from = (range) => staged({ a: { sheet: guns(2) }, b: { morale: "shaky", cell: at(range) } });
    const hails = (table) => play(table, 1, 1).codes.includes("hail");
    // 2D, with -2 each for a shaky crew, twice the guns and Leadership 2, and +2 for pride: 21 of 36 fail, or 10 from afar.
    expect([hails(from(30)), hails(from(4))]).toEqual([false, true]);
  });

  test.each([
    ["an armed carrier", {}, "attack", true],
    ["one with no guns of its own", { mounts: [] }, "attack", true],
    ["one that is told to flee", {}, "flee", false],
  ])("of %s launches its armed craft, or not", (_, sheet, stance, launches) => {
    const more = [
      extra("fighter", "a", at(0), { carrier: "a" }),
      extra("gig", "a", at(0), { carrier: "a", sheet: { mounts: [] } }),
    ];
    const { vessels } = play(staged({ a: { sheet, autopilot: { stations: "all", stance, ward: null } }, more }), 1, 1);
    expect([vessels.fighter.status, vessels.gig.status]).toEqual([launches ? "active" : "reserve", "reserve"]);
  });
});
