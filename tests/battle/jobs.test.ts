import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { planFire } from "../../src/battle/fire/plan.ts";
import { jobsOpenTo, planJob } from "../../src/battle/jobs/plan.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { harmed } from "../../src/rules/ship/harm.ts";
import { newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";

const person = (name, skills) => ({ ref: name, name, skills });
const doctor = person("Doctor", { medic: 2, sensors: 1 });
const crew = {
  captain: person("Captain", { leadership: 2 }),
  sensors: doctor,
  medic: doctor,
  engineer: person("Chief", { engineering: 3 }),
};
const turret = `mount:${newShip("a").mounts[0].id}`;
const SUCCESS = [6, 6];

function crewed({ sheet = {}, switches = {}, ...rest } = {}) {
  const a = { protected: true, target: "b", sheet: { crew, ...sheet }, ...rest };
  return duel({ a, b: { target: "a" }, switches: { stationJobs: true, ...switches } });
}
const order = (station, job, more = {}) => ({ type: "job", ship: "a", station, job, ...more });
function jobDms(table, ship = "a", target = undefined) {
  const { modifiers } = planFire(table.state, { ship, target }).batteries[0];
  return modifiers
    .filter(({ source }) => source.startsWith("job."))
    .map(({ source, applies, value }) => [source, applies, value]);
}
const toTurn = (table, turn) => table.until((state) => state.turn === turn);

describe("a job", () => {
  test.each([
    ["captain", "inspire", "a", "attack", 1],
    ["sensors", "lockOn", "a", "attack", 1],
    ["sensors", "jam", "b", "attack", -1],
    ["engineer", "boost", "a", "damage", 1],
    ["captain", "assist", "a", "attack", 1],
  ])("%s: %s gives a named modifier for this turn only", (station, job, firer, applies, value) => {
    const table = crewed().do(order(station, job), SUCCESS);
    expect(jobDms(table, firer)).toEqual([[`job.${job}`, applies, value]]);
    expect(jobDms(toTurn(table, 2), firer)).toEqual([]);
  });

  test("needs 8 on 2D and skill, and its odds say so", () => {
    expect(planJob(crewed().state, order("captain", "inspire")).chance).toBeCloseTo(26 / 36);
    expect(jobDms(crewed().do(order("captain", "inspire"), [3, 3]))).toHaveLength(1);
    expect(jobDms(crewed().do(order("captain", "inspire"), [2, 3]))).toEqual([]);
  });

  test("done after the shooting is good for the next turn, and never stacks", () => {
    const table = crewed().goOf("a", "upkeep").do(order("captain", "inspire"), SUCCESS);
    toTurn(table, 2).do(order("captain", "inspire"), SUCCESS);
    expect(jobDms(table)).toHaveLength(1);
    expect(jobDms(toTurn(table, 3))).toHaveLength(1);
    expect(jobDms(toTurn(table, 4))).toEqual([]);
  });

  test("is one a turn for a character, however many stations they hold", () => {
    const table = crewed().do(order("sensors", "jam"), [1, 1]);
    expect(table.refusal(order("medic", "assist"))).toBe("jobDone");
    expect(toTurn(table, 2).refusal(order("medic", "assist"))).toBeUndefined();
  });

  test("takes the place of the engineer's repair, either way round", () => {
    const sheet = { damage: harmed(newShip("a"), { system: "hull", hits: 2 }).damage };
    expect(crewed({ sheet }).do(order("engineer", "boost")).refusal({ type: "repair", ship: "a" })).toBe("repairSpent");
    expect(crewed({ sheet }).do({ type: "repair", ship: "a" }).refusal(order("engineer", "boost"))).toBe("jobDone");
  });

  test("belongs to its station", () => {
    const table = crewed();
    expect(table.refusal(order("pilot", "inspire"))).toBe("notThatStationsJob");
    expect(table.refusal(order("mount:none", "assist"))).toBe("notThatStationsJob");
    expect(table.refusal(order(turret, "assist", { helps: turret }))).toBe("nobodyToAssist");
    expect(authorityFor(table.state, order("sensors", "jam"))).toEqual({
      of: "stations",
      ship: "a",
      stations: ["sensors"],
    });
    expect(crewed({ switches: { stationJobs: false } }).refusal(order("sensors", "jam"))).toBe("jobsOff");
  });

  test("a lock holds only against its target", () => {
    const more = [{ id: "c", side: "b", cell: { x: 0, y: 9 }, sheet: newShip("c") }];
    const table = duel({ more, switches: { stationJobs: true } }).do(
      order("sensors", "lockOn", { target: "b" }),
      SUCCESS,
    );
    expect([jobDms(table, "a", "b").length, jobDms(table, "a", "c").length]).toEqual([1, 0]);
  });

  test("the medic sees to casualties, and has nobody to treat on a healthy ship", () => {
    expect(crewed().refusal(order("medic", "treat"))).toBe("nobodyToTreat");
    const table = crewed({ sheet: { damage: harmed(newShip("a"), { system: "crew", hits: 1 }).damage } });
    expect(table.do(order("medic", "treat"), SUCCESS).state.sheets.a.damage.crew).toMatchObject({
      hits: 1,
      patched: 1,
    });
  });

  test("the medic otherwise steadies the shakiest post", () => {
    const table = crewed({ switches: { readiness: true } });
    table.state = {
      ...table.state,
      sheets: { ...table.state.sheets, a: { ...table.state.sheets.a, readiness: { pilot: -1, [turret]: -3 } } },
    };
    // Nobody is named at that mount, and the patient is its gunner.
    const mount = table.state.sheets.a.mounts[0].name;
    expect(planJob(table.state, order("medic", "treat")).subject).toEqual({ word: "job.gunnerOf", values: { mount } });
    expect(table.do(order("medic", "treat"), SUCCESS).state.sheets.a.readiness).toEqual({ pilot: -1, [turret]: -2 });
  });
});

describe("the end of a turn", () => {
  test("waits once for each character with a job left, and never for the GM's ships", () => {
    const table = crewed().do(order("captain", "inspire")).goOf("a", "upkeep");
    const jobs = awaited(table.state).filter(({ action }) => action === "job");
    expect(jobs.map(({ ship, station }) => `${ship} ${station}`)).toEqual(["a sensors", "a engineer"]);
    expect(jobsOpenTo(table.state, "a", "sensors").map(({ job }) => job)).toEqual(["lockOn", "jam", "assist"]);
    table.do(order("medic", "assist")).do({ type: "pass", ship: "a", stations: ["engineer"] });
    expect(table.state.turn).toBe(2);
  });

  test("does the jobs itself under a standing setting", () => {
    const table = toTurn(crewed({ standing: { jobs: "auto" } }), 2);
    const tried = table.events.map(({ code }) => code).filter((code) => code.startsWith("tries."));
    expect(tried).toEqual(["tries.inspire", "tries.lockOn", "tries.boost"]);
  });
});
