import { describe, expect, test } from "vitest";
import { playOn } from "../../src/autopilot/play.ts";
import { absentReferee } from "../../src/autopilot/simulate.ts";
import { apply } from "../../src/battle/apply.ts";
import { chanceOfTaking, oddsAfter, oddsFor } from "../../src/battle/boarding/standing.ts";
import { battleWithDefaults } from "../../src/battle/storage/defaults.ts";
import { eventsFor, view } from "../../src/battle/view.ts";
import { seededDice } from "../../src/rules/dice/sources.ts";
import { complementOf } from "../../src/rules/ship/complement.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel, Table } from "../support/battle.ts";

const HERE = { x: 0, y: 0 };
const DOCK = { type: "dock", ship: "a", target: "b" };
const BOARD = { type: "boardBeaten", ship: "a", target: "b" };
/** The boarders' two dice, and the defenders'. */
const [WIN, LOSE, TIE, ROUT] = [
  [4, 4, 3, 3],
  [3, 3, 4, 4],
  [3, 3, 3, 3],
  [6, 6, 1, 1],
];
const [GOOD, BAD] = [
  [6, 6],
  [1, 1],
];

const kit = { weapon: "Carbine", dice: 3, skill: "Gun Combat", level: 1, characteristic: "dex", armor: 4 };
const ADA = { ref: "ada", name: "Ada", skills: { leadership: 2 }, kit };
const BO = { ref: "bo", name: "Bo", skills: { engineering: 3, medic: 1 } };
const PLAYERS = { protected: true, sheet: { crew: { captain: ADA, pilot: ADA, engineer: BO } } };

const manned = (crew, marines, { sheet, ...rest } = {}) => ({
  ...rest,
  sheet: { complement: { crew, marines }, ...sheet },
});
const alongside = (a = manned(16, 0), b = manned(8, 0), rest = {}) => duel({ a, b: { cell: HERE, ...b }, ...rest });
const decide = (table, option, faces, at = 0) =>
  table.do({ type: "decide", decision: table.state.pending[at].id, option }, faces);
const settled = (table) => decide(table.do(DOCK), "settle");
const asked = ({ state }) => state.pending.map(({ kind, who, ship }) => `${kind} ${who ?? ship}`);
const handsOf = ({ state }) => ["a", "b"].map((id) => complementOf(state.sheets[id]).crew);
const edit = (table, id, change) => {
  table.state = { ...table.state, sheets: { ...table.state.sheets, [id]: change(table.state.sheets[id]) } };
  return table;
};

describe("a quick boarding", () => {
  test("is won in two rounds, costs both sides, and says who took the ship", () => {
    const table = decide(settled(alongside()), "fightOn", WIN);
    expect(handsOf(table)).toEqual([15, 6]);
    expect(table.event("boarding.round.boarders").results).toHaveLength(2);
    decide(table, "fightOn", WIN);
    expect(table.state.vessels.b).toMatchObject({ status: "surrendered", takenBy: "a" });
    expect(table.state.pending).toMatchObject([{ kind: "ending", verdict: { winner: "a" } }]);
  });

  test("goes to the defenders on a tie, and a rout costs the winner nothing", () => {
    expect(decide(settled(alongside()), "fightOn", TIE).state.pending[0].defenders.won).toBe(1);
    expect(handsOf(decide(settled(alongside()), "fightOn", ROUT))).toEqual([16, 4]);
  });

  test("holds the battle, and boarders who are driven off wait a turn to try again", () => {
    const table = settled(alongside());
    const move = { type: "move", ship: table.state.queue[0][0] };
    expect(table.refusal(move)).toBe("decisionPending");
    decide(decide(table, "fightOn", LOSE), "fightOn", LOSE);
    expect([table.state.pending, table.refusal(move), table.refusal(DOCK)]).toEqual([[], undefined, "justRepelled"]);
  });

  test("ends with no more losses when the boarders fall back or the defenders give up", () => {
    const back = decide(settled(alongside()), "fallBack");
    const up = decide(settled(alongside(manned(16, 0), manned(8, 0, { protected: true }))), "giveUp");
    expect([back, up].map((table) => [table.state.vessels.b.takenBy, ...handsOf(table)])).toEqual([
      [null, 16, 8],
      ["a", 16, 8],
    ]);
  });

  test("is given up by an NPC who has no hope", () => {
    const table = settled(alongside(manned(0, 40), manned(3, 0)));
    expect([!!table.event("boarding.giveUp"), table.state.vessels.b.takenBy]).toEqual([true, "a"]);
  });

  test("meets nobody on a surrendered ship, and few on a derelict", () => {
    const table = alongside(undefined, undefined, { more: [{ id: "c", side: "b", cell: HERE, sheet: newShip("c") }] });
    settled(table.do({ type: "surrender", ship: "b" }));
    expect([!!table.event("boarding.unopposed"), table.state.vessels.b.takenBy]).toEqual([true, "a"]);
    const hulk = edit(alongside(), "b", (ship) => harmed(ship, { system: "hull", level: "critical" }));
    expect(chanceOfTaking(hulk.state, "a", "b")).toBeGreaterThan(0.95);
  });

  test("is withdrawn with either ship", () => {
    const table = settled(alongside(manned(4, 0, PLAYERS))).do({ type: "removeShip", ship: "b" });
    expect(table.state.pending.filter((decision) => "boarder" in decision)).toEqual([]);
  });
});

describe("the characters in a boarding", () => {
  const begun = () => settled(alongside(manned(8, 0, PLAYERS), manned(6, 0)));

  test("each choose once from any of their stations, and then the captain does", () => {
    const table = begun();
    expect(table.state.pending).toMatchObject([
      { who: "ada", stations: ["captain", "pilot"], options: ["cover", "storm", "rally"] },
      { who: "bo", stations: ["engineer"], options: ["doors", "cover", "storm"] },
    ]);
    expect(table.state.pending[0].chances).toEqual({ cover: 30 / 36, storm: 26 / 36, rally: 26 / 36 });
    decide(decide(table, "doors", BAD, 1), "storm", GOOD);
    expect(asked(table)).toEqual(["boardingRound a"]);
    const { modifiers, throws } = decide(table, "fightOn", TIE).event("boarding.round.boarders");
    expect([modifiers.map(({ value }) => value), throws[0].total]).toEqual([[-1, 2], 7]);
  });

  test("go down when a storm fails, until a medic brings them back", () => {
    const table = decide(decide(decide(begun(), "storm", BAD), "doors", GOOD), "fightOn", LOSE.toReversed());
    expect(asked(table)).toEqual(["boardingAct bo"]);
    expect(decide(table, "tend", GOOD).event("boarding.act.tend").results).toMatchObject([{ values: { who: "Ada" } }]);
    expect(table.state.pending[0].boarders.down).toEqual([]);
  });

  test("keep a rally for later rounds, and put a tended hand back on the sheet", () => {
    const table = decide(decide(decide(begun(), "rally", GOOD), "cover", BAD), "fightOn", [1, 2, 3, 3]);
    expect([table.state.pending[0].options, handsOf(table)[0]]).toEqual([["cover", "storm"], 6]);
    decide(decide(table, "tend", GOOD, 1), "cover", BAD);
    expect(handsOf(table)[0]).toBe(7);
    const { modifiers } = decide(table, "fightOn", WIN).event("boarding.round.boarders");
    expect(modifiers.map(({ source }) => source)).toContain("boarding.rallied");
  });

  test("all take their defaults when the GM pushes on", () => {
    const table = begun().do({ type: "pushOn" }, [...GOOD, ...GOOD]);
    expect(table.state.pending[0].boarders.edge.map(({ value }) => value)).toEqual([1, 2]);
  });

  test("stay out when they are unconscious", () => {
    const out = { value: 7, damage: 7 };
    const scores = { str: out, dex: { value: 7, damage: 0 }, end: out, int: out, edu: out, soc: out };
    const crew = { captain: ADA, engineer: { ...BO, scores } };
    expect(asked(settled(alongside(manned(8, 0, { protected: true, sheet: { crew } }))))).toEqual(["boardingAct ada"]);
  });

  test("are shown the odds that the dice bear out", () => {
    // Players on both sides, so that nobody gives up.
    const start = settled(alongside(manned(6, 1, PLAYERS), manned(9, 2, { protected: true })));
    const [fight] = start.state.pending;
    const stormed = oddsAfter(start.state, fight, "boarders", ADA, "storm");
    const cases = [
      ["cover", oddsFor(view(start.state, "a"), fight, "boarders")],
      ["storm", stormed],
    ];
    for (const [option, odds] of cases) {
      const [dice, runs, wins] = [seededDice(5), 400, { round: 0, ship: 0 }];
      for (let run = 0; run < runs; run++) {
        const table = Object.assign(new Table(start.state), { seeded: dice });
        decide(table, option).do({ type: "pushOn" }).do({ type: "pushOn" });
        wins.round += Number(!!table.event("boarding.round.boarders"));
        table.until(({ pending }) => !pending.some((decision) => "boarder" in decision));
        wins.ship += Number(table.state.vessels.b.takenBy === "a");
      }
      expect(Math.abs(wins.round / runs - odds.round)).toBeLessThan(0.06);
      expect(Math.abs(wins.ship / runs - odds.ship)).toBeLessThan(0.06);
    }
  });
});

test("a boarding that was played on foot returns its losses, up to those who were there", () => {
  const end = { type: "endBoarding", outcome: "defendersWin", boarders: { crew: 99 }, defenders: { crew: 3 } };
  expect(alongside().refusal(end)).toBe("noBoarding");
  const table = alongside().do(DOCK).do(end);
  expect([handsOf(table), table.state.vessels.a.takenBy]).toEqual([[0, 5], "b"]);
});

test("a battle that was saved with the first release's question goes on", () => {
  const { state } = alongside().do(DOCK);
  const pending = [{ ...state.pending[0], options: ["castOff", "boardersWin", "defendersWin"] }];
  const vessels = JSON.parse(JSON.stringify(state.vessels, (key, value) => (key === "takenBy" ? undefined : value)));
  const saved = () => new Table(battleWithDefaults({ ...state, vessels, pending }));
  expect(saved().do({ type: "pushOn" }).state.vessels.b).toMatchObject({ status: "active", takenBy: null });
  expect(decide(saved(), "boardersWin").state.vessels.b.takenBy).toBe("a");
  expect(asked(decide(saved(), "settle"))).toEqual(["boardingRound a"]);
});

test("what is left of a fight on foot is settled quickly, less its fallen, and only once", () => {
  const settle = { type: "endBoarding", outcome: "settle", defenders: { crew: 3 } };
  const table = alongside().do(DOCK).do(settle);
  expect([asked(table), table.state.pending[0].defenders.hands.crew]).toEqual([["boardingRound a"], 5]);
  expect(table.refusal(settle)).toBe("alreadyDecided");
});

test("in a hunt, a side that sees only one of the ships learns nothing of the other", () => {
  const third = { id: "c", side: "c", cell: { x: 30, y: 0 }, sheet: newShip("c") };
  const table = alongside(manned(8, 0, PLAYERS), manned(8, 0, { known: "spotted" }), {
    switches: { hiddenMovement: true },
    sides: [{ id: "a" }, { id: "b" }, { id: "c" }],
    more: [third],
  });
  const heard = [];
  settled(table);
  while (table.state.pending.some((decision) => "boarder" in decision)) {
    expect(view(table.state, "c").pending).toEqual([]);
    table.do({ type: "pushOn" }, ROUT.with(1, 1).with(2, 1).with(3, 2));
    heard.push(...eventsFor(table.state, "c", table.events).map(({ code }) => code));
  }
  expect(heard).toEqual(["taken"]);
  expect([view(table.state, "c").vessels.b.takenBy, view(table.state, "b").vessels.b.takenBy]).toEqual([null, "a"]);
  expect([table.state.sheets.a.losses.crew, view(table.state, "a").sheets.a.losses.crew > 0]).toEqual([0, true]);
});

describe("once the fight is won", () => {
  const disarm = (ship) => harmed(ship, { system: "mount", mount: "turret", level: "destroyed" });
  const far = { cell: { x: 9, y: 3 }, vector: { x: 1, y: 0 } };
  const won = (b = {}, a = {}) =>
    edit(
      duel({ a: manned(16, 2, a), b: manned(8, 0, { ...far, sheet: { maneuverDrive: "A" }, ...b }) }),
      "b",
      disarm,
    ).until(({ pending }) => pending[0]?.kind === "ending");

  test("the winner comes alongside at once, and the end is proposed again whatever comes of it", () => {
    const table = won().do(BOARD);
    const { a, b } = table.state.vessels;
    expect([a.cell, a.vector, asked(table)]).toEqual([b.cell, b.vector, ["boarding null"]]);
    expect(asked(decide(decide(table, "settle"), "fallBack"))).toEqual(["ending null"]);
  });

  test.each([
    ["repelled", true],
    ["castOff", false],
  ])("after a GM has played on, %s proposes the end again, and has held out: %s", (outcome, heldOut) => {
    const table = decide(won(), "playOn").do(BOARD).do({ type: "endBoarding", outcome });
    expect([asked(table), table.state.vessels.b.heldOut]).toEqual([["ending null"], heldOut]);
  });

  test("a surrendered ship is taken in one step, also after the GM has played on", () => {
    const table = decide(duel().do({ type: "surrender", ship: "b" }), "playOn").do(BOARD);
    expect([table.state.vessels.b.takenBy, table.refusal(BOARD)]).toEqual(["a", "notBeaten"]);
  });

  test("nobody boards before that, nor the loser, nor a ship that is too slow", () => {
    expect(duel().refusal(BOARD)).toBe("fightNotOver");
    expect(won().refusal({ ...BOARD, ship: "b", target: "a" })).toBe("fightNotOver");
    expect(apply(won({ sheet: {} }).state, BOARD, seededDice(1))).toMatchObject({
      code: "cannotRunDown",
      values: { own: 2, their: 2 },
    });
  });

  test.each([
    ["board", 2, true],
    ["board", 60, false],
    ["attack", 2, false],
  ])("the autopilot in the stance %s, against %i crew, boards: %s", (stance, crew, boards) => {
    const table = won({ sheet: { maneuverDrive: "A", complement: { crew, marines: 0 } } });
    table.do({ type: "setAutopilot", ship: "a", stance });
    const { state, events } = playOn(
      table.state,
      seededDice(1),
      { plays: () => true, referee: absentReferee },
      () => false,
    );
    expect([events.some(({ code }) => code === "docked"), state.ended]).toEqual([boards, { winner: "a" }]);
  });
});
