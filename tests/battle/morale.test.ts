import { describe, expect, test } from "vitest";
import { apply, authorityFor } from "../../src/battle/apply.ts";
import { planHail } from "../../src/battle/endings/hail.ts";
import { fateOf } from "../../src/battle/reports/recap.ts";
import { eventsFor, view } from "../../src/battle/view.ts";
import { scriptedDice } from "../../src/rules/dice/sources.ts";
import { at, extra, guns, hurt, lost, NO_DRIVE, NO_GUN, outcomeBy, staged } from "../support/staging.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));
const HAIL = { type: "hail", ship: "a", target: "b" };
/** Nothing else rolls as the turn ends, so the first two dice are the morale throw. */
const CALM = { repair: "never", returnFire: "never" };
const WAITS = { protected: true, standing: { ...CALM, repair: "ask" } };

function crewed(morale, { a, b, ...rest } = {}) {
  // A nameless captain's Leadership is the crew's skill.
  const sheet = { crewSkill: 0, ...a?.sheet };
  return staged({ a: { standing: CALM, ...a, sheet }, b: { morale, standing: CALM, cell: at(2), ...b }, ...rest });
}

/** Ship `a` has a hit to mend, so the battle waits just before the turn ends. */
function beforeTurnEnds(morale, harms = [], { a, ...setup } = {}) {
  const table = hurt(crewed(morale, { ...setup, a: { ...WAITS, ...a } }), "a", { system: "hull", hits: 1 });
  return hurt(table.goOf("a", "upkeep"), "b", ...harms);
}

/** Of the 36 throws, those after which this holds. */
function countOf({ state }, command, holds) {
  return THROWS.filter((faces) => {
    const dice = scriptedDice([...faces, ...Array(50).fill(3)]);
    return holds(apply(state, command, dice).state.vessels.b);
  }).length;
}

const breaks = (table) => countOf(table, { type: "pushOn" }, ({ morale }) => morale.broken);
const yields = (table) => countOf(table, HAIL, ({ status }) => status === "surrendered");
const TWO_GUNS = { b: { sheet: guns(2) } };
const ONE_LOST = [lost("mount", "m0")];

describe("the throw at the end of a turn, 4 or more on 2D", () => {
  // 2D is under 4 in 3 throws of 36, under 5 in 6, under 6 in 10, under 7 in 15, under 8 in 21 and under 10 in 30.
  test.each([
    ["is not made by an unharmed crew, however outgunned", "shaky", [], { a: { sheet: guns(9) } }, 0],
    ["is not made with morale off", "off", [NO_GUN], {}, 0],
    ["has -2 for half the guns lost", "steady", ONE_LOST, TWO_GUNS, 10],
    ["has -2 more for a shaky crew", "shaky", ONE_LOST, TWO_GUNS, 21],
    ["has +3 for a fierce one", "fierce", ONE_LOST, TWO_GUNS, 1],
    ["has -2 more when outgunned", "steady", ONE_LOST, { ...TWO_GUNS, a: { sheet: guns(2) } }, 21],
    ["has -4 when disarmed, and so outgunned", "steady", [NO_GUN], {}, 30],
    ["has -2 for a lost drive", "steady", [NO_DRIVE], {}, 10],
    ["has +2 for twice the enemy's guns", "steady", [NO_DRIVE], TWO_GUNS, 3],
    ["has -1 for a damaged drive", "steady", [{ system: "maneuver", hits: 1 }], {}, 6],
    ["has -1 for casualties", "steady", [{ system: "crew", hits: 1 }], {}, 6],
  ])("%s", (_, morale, harms, setup, count) => {
    expect(breaks(beforeTurnEnds(morale, harms, setup))).toBe(count);
  });

  test("has -2 for half the team's tons beaten, which an unarmed station is not", () => {
    const ally = (sheet) => ({ more: [extra("c", "b", at(14), { sheet, standing: CALM })] });
    expect(breaks(hurt(beforeTurnEnds("steady", [], ally({ tons: 200 })), "c", NO_GUN))).toBe(10);
    expect(breaks(hurt(beforeTurnEnds("steady", [], ally({ tons: 100 })), "c", NO_GUN))).toBe(0);
    expect(breaks(beforeTurnEnds("steady", [], ally({ tons: 5000, mounts: [], maneuverDrive: "" })))).toBe(0);
  });

  test("is made again only when things get worse", () => {
    const table = beforeTurnEnds("steady", ONE_LOST, TWO_GUNS).do({ type: "pushOn" }, [6, 6]);
    expect(eventsFor(table.state, "a", table.events).map(({ code }) => code)).not.toContain("moraleHeld");
    expect(breaks(table.goOf("a", "upkeep"))).toBe(0);
    expect(breaks(hurt(table, "b", { system: "crew", hits: 1 }))).toBe(15);
  });

  test("is not made before an enemy who is beaten", () => {
    expect(breaks(hurt(beforeTurnEnds("shaky", [NO_DRIVE]), "a", NO_GUN))).toBe(0);
  });
});

describe("a crew that breaks", () => {
  const ally = { ...TWO_GUNS, more: [extra("c", "b", at(14), { standing: CALM })] };
  const broken = (harms, setup) => beforeTurnEnds("shaky", harms, setup).do({ type: "pushOn" }, [1, 1]);

  test("runs and is beaten, or strikes if it cannot run", () => {
    const running = broken(ONE_LOST, TWO_GUNS);
    expect([fateOf(running.state, "b"), outcomeBy(running, 1)]).toEqual(["fleeing", { turn: 1, winner: "a" }]);
    expect(broken([NO_DRIVE]).state.vessels.b.status).toBe("surrendered");
  });

  test("strikes once it loses its drive", () => {
    const table = hurt(broken(ONE_LOST, ally), "b", NO_DRIVE).until(({ turn }) => turn === 3);
    expect(table.state.vessels.b.status).toBe("surrendered");
  });

  test("attacks nobody until the GM sets its morale again", () => {
    const [table, hail] = [broken(ONE_LOST, ally), { type: "hail", ship: "b", target: "a" }];
    const rally = { type: "setMorale", ship: "b", morale: "steady" };
    expect([table.refusal(hail), authorityFor(table.state, rally)]).toEqual(["running", { of: "gm" }]);
    expect(table.do(rally).goOf("b", "fire").refusal({ type: "fire", ship: "b", target: "a" })).toBeUndefined();
  });
});

describe("a hail", () => {
  const leader = { crew: { captain: { name: "Ash", uuid: "", skills: { leadership: 2 } } } };
  const FAST = { overrides: { thrust: 4 } };

  // The throw has +2 for pride, so an unharmed steady crew cannot fail it.
  test.each([
    ["between equals", "steady", [], {}, 0],
    ["to a shaky crew", "shaky", [], {}, 3],
    ["from twice the guns", "shaky", [], guns(2), 10],
    ["from a faster ship too", "shaky", [], { ...guns(2), ...FAST }, 15],
    ["by a captain with Leadership 2", "shaky", [], leader, 10],
    ["to a disarmed ship", "steady", [NO_GUN], {}, 21],
    ["to one that is adrift as well", "steady", [NO_GUN, NO_DRIVE], {}, 33],
  ])("%s has the odds that the hailer's view shows", (_, morale, harms, sheet, count) => {
    const table = hurt(crewed(morale, { a: { sheet } }), "b", ...harms);
    expect(yields(table)).toBe(count);
    expect(planHail(view(table.state, "a"), "a", "b").chance).toBeCloseTo(count / 36, 12);
  });

  test("has +2 from beyond the hailer's medium band", () => {
    // Plant B reaches 11 cells.
    const from = (range) => yields(crewed("shaky", { a: { sheet: guns(2) }, b: { cell: at(range) } }));
    expect([from(11), from(12)]).toEqual([10, 3]);
  });

  test("is made once a turn, and each refusal adds 1", () => {
    const table = crewed("shaky", { a: { sheet: guns(2) } });
    expect(table.do(HAIL, [6, 6]).refusal(HAIL)).toBe("hailedAlready");
    expect(yields(table.until(({ turn }) => turn === 2))).toBe(6);
  });

  test.each([
    [{ ...HAIL, target: "c" }, "hailsAlly"],
    [{ ...HAIL, target: "far" }, "outOfRange"],
    [{ ...HAIL, target: "late" }, "noSuchTarget"],
  ])("%j is refused as %s", (command, code) => {
    const more = [extra("c", "a", at(1)), extra("far", "b", at(91)), extra("late", "b", at(1), { status: "reserve" })];
    expect(crewed("steady", { more }).refusal(command)).toBe(code);
  });

  test.each([
    ["refuse", "active"],
    ["surrender", "surrendered"],
  ])("to a ship with no morale asks its captain, who may %s", (option, status) => {
    const table = crewed("off").do(HAIL);
    const decide = { type: "decide", decision: table.state.pending[0].id, option };
    expect(authorityFor(table.state, decide)).toMatchObject({ ship: "b", stations: ["captain"] });
    expect(table.do(decide).state.vessels.b.status).toBe(status);
  });

  test("does not provoke a bystander, which weighs the hailer's guns alone", () => {
    const more = [extra("port", "port", at(2), { morale: "shaky" })];
    const table = crewed("off", { b: { sheet: guns(9) }, sides: [{ id: "port", bystander: true }], more });
    expect(planHail(table.state, "a", "port").chance).toBeCloseTo(3 / 36, 12);
    expect(table.do({ ...HAIL, target: "port" }, [6, 6]).state.sides[2].bystander).toBe(true);
  });

  test("in a hunt gives the hailer away, but neither side's hidden ships, and its odds are still exact", () => {
    const more = [
      extra("ours", "a", at(1), { sheet: guns(3) }),
      extra("theirs", "b", at(20), { sheet: guns(9) }),
      extra("late", "b", at(20), { sheet: guns(9), status: "reserve", arrives: 3 }),
    ];
    const table = crewed("shaky", { switches: { hiddenMovement: true }, b: { known: "spotted" }, more });
    expect(yields(table)).toBe(10);
    expect(planHail(view(table.state, "a"), "a", "b").chance).toBeCloseTo(10 / 36, 12);
    const told = (side) => JSON.stringify(eventsFor(table.state, side, table.events));
    expect(view(table.do(HAIL, [6, 6]).state, "b").order).toContain("a");
    expect([told("a"), told("b")].map((text) => text.includes("morale.outgunned"))).toEqual([true, false]);
  });
});
