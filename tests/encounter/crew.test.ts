import { describe, expect, test } from "vitest";
import { withDefaults } from "../../src/encounter/defaults.ts";
import { diceOf } from "../../src/encounter/dice.ts";
import { bestPool } from "../../src/rules/character/skills.ts";
import { taskDms } from "../../src/rules/character/task.ts";
import { poolText } from "../../src/rules/pools/pool.ts";
import { member, Voyage } from "../support/encounter.ts";

const { scores } = member("", []);
const ana = member("ana", ["captain", "sensors"], {
  skills: { sensors: 1, leadership: 2, jackOfAllTrades: 1 },
  scores: { ...scores, int: { value: 9, damage: 0 }, edu: { value: 9, damage: 0 }, end: { value: 7, damage: 1 } },
  points: 1,
});
const plain = (options = {}) => new Voyage({ plainRolls: true, crew: [ana], ...options });
const named = ({ modifiers }) => modifiers.map(({ source, value }) => `${source} ${value}`);

describe("an encounter of plain rolls", () => {
  test("throws two dice with skill and characteristic, and a 6 is not rolled again", () => {
    const { last } = plain().to("detection").roll("ana", "detect", [6, 1]);
    expect(last).toMatchObject({ pool: { dice: 2, pips: 2 }, total: 9, target: 4, result: "success" });
    expect(named(last)).toEqual(["skill 1", "characteristic 1"]);
  });

  test("names the untrained penalty, what eases it and a Progress Point, and adds no level for a wound", () => {
    const { last } = plain()
      .to("detection")
      .roll("ana", "detect", [1, 1])
      .to("determination")
      .roll("ana", "search:0", [4, 3], { point: true });
    expect(named(last)).toEqual(["unskilled -3", "jackOfAllTrades 1", "characteristic 1", "encounter.point 2"]);
    expect(last).toMatchObject({ total: 8, target: 8, result: "success" });
  });

  test("has an exceptional result at 6 from the target", () => {
    const results = [2, 3, 7, 8, 13, 14].map((total) =>
      diceOf(plain().state).result({ wild: [], others: [] }, total, 2),
    );
    expect(results).toEqual(["autoFailure", "failure", "failure", "success", "success", "autoSuccess"]);
  });

  test("shows the chance that its 36 throws give", () => {
    const start = () => plain().to("preparation");
    const { pool, level } = start().task("command");
    const throws = [1, 2, 3, 4, 5, 6].flatMap((a, _, faces) => faces.map((b) => [a, b]));
    const passed = throws.filter((faces) => /success/i.test(start().roll("ana", "command", faces).last.result));
    expect(diceOf(start().state).chance(pool, level)).toBeCloseTo(passed.length / 36, 12);
  });

  test("keeps its dice once a check is made, and one that was saved without them keeps its pools", () => {
    const voyage = new Voyage({ crew: [ana] }).do({ type: "set", change: { plainRolls: true } });
    voyage.to("detection").roll("ana", "detect", [3, 3]);
    expect(voyage.refusal({ type: "set", change: { plainRolls: false } })).toBe("diceChosen");
    const { plainRolls: _, ...saved } = voyage.state;
    expect(withDefaults(saved).plainRolls).toBe(false);
  });
});

test("anyone aboard may make the check of an unmanned station, and the ship's own crew makes none there", () => {
  const crew = [member("bo", ["pilot"]), member("cy", ["mount:turret"])];
  const sweepers = (ship) =>
    new Voyage({ ship, crew })
      .to("detection")
      .view()
      .tasks.map(({ by }) => by);
  expect(sweepers({})).toEqual(["crew"]);
  expect(sweepers({ unmanned: ["sensors"] })).toEqual(["bo", "cy"]);
  expect(sweepers({ namedCrewOnly: true })).toEqual(["bo", "cy"]);
});

test("an encounter with nobody aboard can be played to its end", () => {
  const voyage = new Voyage({ ship: { namedCrewOnly: true }, crew: [] }).to("resolution");
  expect(voyage.view().tasks).toEqual([]);
});

test("Jack-of-all-Trades adds a pip a level to an untrained pool, and 1 a level to an untrained task", () => {
  const pools = [0, 1, 2, 3, 4].map((level) =>
    poolText(bestPool([{ kind: "jackOfAllTrades", level, pool: "" }], "pilot")),
  );
  expect(pools).toEqual(["2D", "2D+1", "2D+2", "3D", "3D"]);
  const task = { skill: { name: "", level: null }, jack: 2, characteristic: "", difficulty: "average", dm: 0 };
  expect(taskDms(scores, task).map(({ name, value }) => [name.word, value])).toEqual([
    ["task.untrained", -3],
    ["modifier.jackOfAllTrades", 2],
    ["difficulty.average", 0],
  ]);
});
