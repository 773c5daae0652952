import { describe, expect, test } from "vitest";
import { simulateBattle } from "../../src/autopilot/simulate.ts";
import { planHail } from "../../src/battle/endings/hail.ts";
import { planFire } from "../../src/battle/fire/plan.ts";
import { pilotModifiers } from "../../src/battle/flight/initiative.ts";
import { moveLimits } from "../../src/battle/flight/limits.ts";
import { sensorRefusal } from "../../src/battle/hunt/scan-plan.ts";
import { assistable, planJob } from "../../src/battle/jobs/plan.ts";
import { freeDefenders } from "../../src/battle/missiles/attack.ts";
import { switchesOf } from "../../src/rules/switches/presets.ts";
import { isBeaten } from "../../src/battle/state/roster.ts";
import { battleWithDefaults } from "../../src/battle/storage/defaults.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { planRepair } from "../../src/battle/upkeep/repair.ts";
import { CHARACTERISTICS } from "../../src/rules/character/characteristics.ts";
import { outdoneAt } from "../../src/rules/character/posting.ts";
import { crewmanFrom } from "../../src/rules/character/skills.ts";
import { FIRE_MODEL_IDS } from "../../src/rules/fire/models.ts";
import { recordOf } from "../../src/rules/numbers.ts";
import { postsOf } from "../../src/rules/readiness/posts.ts";
import { canStillFire } from "../../src/rules/ship/arms.ts";
import { BRIDGE_STATIONS, isUnmanned } from "../../src/rules/ship/crew.ts";
import { UNDAMAGED } from "../../src/rules/ship/damage.ts";
import { sharedStations } from "../../src/rules/ship/manning.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { shortfallsOf } from "../../src/rules/ship/shortfalls.ts";
import { strengthOf } from "../../src/rules/ship/strength.ts";
import { duel } from "../support/battle.ts";
import { guns } from "../support/staging.ts";

function hand(levels, scores = {}, more = []) {
  const items = Object.entries(levels).map(([kind, level]) => ({ kind, level }));
  const all = recordOf(CHARACTERISTICS, (each) => ({ value: 7, damage: 0, ...scores[each] }));
  return crewmanFrom("ana", "Ana", all, [...items, ...more]);
}

const hurt = (system, hits = 1) => ({ ...newShip("").damage, [system]: { ...UNDAMAGED, hits } });
const named = (modifiers) => modifiers.map(({ source, value }) => `${source} ${value}`);
const GUNNERS_OWN = [
  "skill",
  "unskilled",
  "efficiency",
  "untrained",
  "jackOfAllTrades",
  "characteristic",
  "gunnerInteract",
];
const shotOf = (state) => planFire(state, { ship: "a", target: "b" }).batteries[0].modifiers;
const gunnersPart = (state) => named(shotOf(state).filter(({ source }) => GUNNERS_OWN.includes(source)));
const TWO = [newMount("fore"), newMount("aft", { unmanned: true })];

describe("an unmanned mount", () => {
  test("is not waited for, and takes no part in fire, point defense or readiness", () => {
    const table = duel({ a: { sheet: { mounts: TWO } } }).goOf("a", "fire");
    const { state } = table;
    expect(awaited(state).map(({ station }) => station)).toEqual(["mount:fore"]);
    expect(table.refusal({ type: "fire", ship: "a", target: "b", mounts: ["aft"] })).toBe("mountUnmanned");
    expect(planFire(state, { ship: "a", target: "b" }).batteries[0].mounts).toEqual([TWO[0]]);
    expect(freeDefenders(state, "a")).toEqual([TWO[0]]);
    expect(postsOf(state.sheets.a).map(({ id }) => id)).toEqual(["pilot", "mount:fore"]);
    expect(assistable(state, "a", "medic")).toEqual(["mount:fore", "pilot"]);
  });

  test("returns no fire", () => {
    const answers = (unmanned) => {
      const b = { sheet: { mounts: [newMount("turret", { unmanned })] }, standing: { returnFire: "auto" } };
      const table = duel({
        a: { sheet: { crewSkill: 12, computer: { model: 4, bis: false } } },
        b: { ...b, sheet: { ...b.sheet, computer: { model: 4, bis: false } } },
      });
      table.goOf("a", "fire").do({ type: "fire", ship: "a", target: "b", dm: -20 });
      return table.event("returnFire") !== undefined;
    };
    expect([answers(false), answers(true)]).toEqual([true, false]);
  });

  test("is no damage, and a character can still serve it", () => {
    const ship = newShip("a", { mounts: TWO });
    expect([shortfallsOf(ship), strengthOf(ship).share]).toEqual([[], 1]);
    expect(isUnmanned({ ...ship, crew: { "mount:aft": hand({}) } }, "mount:aft")).toBe(false);
  });

  test("does not keep a ship in the fight, but a ship with no gunner at all fights as an unarmed one", () => {
    const wrecked = newMount("fore", { damage: { ...UNDAMAGED, hits: 1 } });
    const { state } = duel({ a: { sheet: { mounts: [wrecked, TWO[1]] } }, b: { sheet: { mounts: [TWO[1]] } } });
    expect([canStillFire(state.sheets.a), isBeaten(state, "a")]).toEqual([false, true]);
    expect([canStillFire(state.sheets.b), isBeaten(state, "b")]).toEqual([false, false]);
  });
});

describe("an unmanned station", () => {
  const switches = { stationJobs: true, sailingOrders: true, hiddenMovement: true };
  const sheet = { unmanned: BRIDGE_STATIONS, damage: hurt("maneuver") };

  test("does nothing that takes a person", () => {
    const table = duel({ a: { sheet, known: "spotted" }, b: { known: "spotted" }, switches });
    const { state } = table;
    const refusals = [
      moveLimits(state, "a").refused,
      sensorRefusal(state, "a", "visual"),
      planRepair(state, "a"),
      planHail(state, "a", "b"),
      planJob(state, { ship: "a", station: "sensors", job: "jam" }),
    ];
    expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill("unmanned"));
    expect(table.refusal({ type: "giveOrders", ship: "a", orders: [{ order: "evasiveAction" }] })).toBe("unmanned");
  });

  test("is never waited for", () => {
    const table = duel({ a: { sheet, protected: true }, switches: { ...switches, initiative: "skippedSteps" } });
    const waited = new Set();
    table.until((state) => {
      for (const { ship, station } of awaited(state)) if (ship === "a") waited.add(station);
      return state.turn > 2;
    });
    expect([...waited].filter((station) => BRIDGE_STATIONS.includes(station))).toEqual([]);
  });

  test("is shared by all aboard, as are the mounts of the ship's own crew", () => {
    const mounts = [...TWO, newMount("own")];
    const ship = newShip("a", { mounts, unmanned: ["captain"], crew: { "mount:own": hand({}) } });
    expect(sharedStations(ship)).toEqual(["captain", "mount:fore"]);
  });

  const STATIONS = [...BRIDGE_STATIONS, "mount:turret"];
  test.each(FIRE_MODEL_IDS)("stalls no battle of the autopilot's under %s fire", (fireModel) => {
    const weapons = { beamLaser: 1, missileRack: 1, sandcaster: 1 };
    for (const [seed, empty] of [...STATIONS.map((station) => [station]), STATIONS].entries()) {
      for (const preset of ["plain", "hunt", "fleetAction"]) {
        const held = STATIONS.filter((station) => !empty.includes(station));
        const crew = recordOf(held, () => hand({ gunnery: 1, jackOfAllTrades: 1 }));
        const mounts = [newMount("turret", { weapons })];
        const ships = [
          {
            id: "a",
            side: "a",
            cell: { x: 0, y: 0 },
            protected: true,
            sheet: newShip("a", { namedCrewOnly: true, crew, mounts }),
          },
          { id: "b", side: "b", cell: { x: 8, y: 0 }, sheet: newShip("b", { mounts }) },
        ];
        const rules = switchesOf(preset, { fireModel, plainRolls: preset === "plain" || seed % 2 === 0 });
        const result = simulateBattle({ switches: rules, sides: [{ id: "a" }, { id: "b" }], ships }, seed);
        expect(result.turns, `${preset} without ${empty.join()}`).toBeLessThan(200);
      }
    }
  });
});

describe("the ship's own crew among characters", () => {
  const crew = { pilot: hand({ pilot: 2, sensors: 1 }) };

  test("is pointed out where it outdoes one of them", () => {
    const ship = newShip("a", { crew });
    expect(outdoneAt(ship, "sensors")?.name).toBe("Ana");
    expect(outdoneAt(ship, "medic")).toBeUndefined();
    expect(outdoneAt({ ...ship, crewSkill: 1 }, "sensors")).toBeUndefined();
    expect(outdoneAt({ ...ship, namedCrewOnly: true }, "sensors")).toBeUndefined();
  });

  test("is named in its rolls", () => {
    const skillOf = (sheet) => shotOf(duel({ a: { sheet }, switches: { readiness: true } }).state)[0].values.skill.word;
    expect([skillOf({ crew }), skillOf({})]).toEqual(["ship.ownCrewSkill", "skill.gunnery"]);
    expect(shotOf(duel({ a: { sheet: { crew } } }).state)[0].values.level.word).toBe("ship.ownCrewLevel");
  });

  test.each(["mount:m0", "mount:m1"])("is not named for a battery in which a character serves %s", (station) => {
    const sheet = { ...guns(2), crew: { [station]: hand({ gunnery: 2 }) } };
    const { state } = duel({ a: { sheet }, switches: { plainRolls: true } });
    const { batteries } = planFire(state, { ship: "a", target: "b" });
    expect(batteries.map(({ modifiers }) => modifiers[0].values.skill.word)).toEqual(["skill.gunnery"]);
  });
});

describe("plain rolls", () => {
  const plain = (sheet, switches = {}) => duel({ a: { sheet }, switches: { plainRolls: true, ...switches } }).state;
  const nimble = hand({ gunnery: 1, pilot: 2, engineering: 0 }, { dex: { value: 12 }, edu: { value: 4 } });

  test.each(FIRE_MODEL_IDS)("give a gunner skill and characteristic under %s fire, with no program", (fireModel) => {
    const state = plain({ crew: { "mount:turret": nimble } }, { fireModel, readiness: true });
    expect(gunnersPart(state)).toEqual(["skill 1", "characteristic 2"]);
    expect(state.vessels.a.loaded).not.toContain("gunnerInteract");
    expect([state.switches.readiness, state.sheets.a.readiness]).toEqual([false, {}]);
  });

  test("count for the pilot, repairs and jobs", () => {
    const state = plain({ crew: { pilot: nimble, engineer: nimble }, damage: hurt("maneuver") }, { stationJobs: true });
    expect(named(pilotModifiers(state, "a"))).toEqual(["skill 2", "characteristic 2"]);
    expect(named(planRepair(state, "a").modifiers)).toEqual(["characteristic -1"]);
    expect(planJob(state, { ship: "a", station: "engineer", job: "boost" }).chance).toBeCloseTo(10 / 36);
  });

  test("count for the target's pilot under salvo fire", () => {
    const { state } = duel({
      b: { sheet: { crew: { pilot: nimble } } },
      switches: { plainRolls: true, fireModel: "salvo" },
    });
    expect(named(shotOf(state))).toContain("targetPilot -4");
  });

  test("use a skill's own characteristic, as wounds have left it", () => {
    const gunner = hand({}, { str: { value: 12, damage: 3 } }, [{ kind: "gunnery", level: 1, characteristic: "str" }]);
    expect(gunnersPart(plain({ crew: { "mount:turret": gunner } }))).toEqual(["skill 1", "characteristic 1"]);
  });

  test("never let an untrained operator fail a sound computer", () => {
    const table = duel({
      a: { sheet: { crew: { sensors: hand({}, { int: { value: 0 } }) } } },
      switches: { plainRolls: true },
    });
    expect(table.events.filter(({ code }) => code.startsWith("computer"))).toEqual([]);
  });

  test("are off in a battle that was saved without them, where characteristics count for nothing", () => {
    const { state } = duel({ a: { sheet: { crew: { pilot: nimble } } } });
    const { plainRolls: _, ...switches } = state.switches;
    expect(battleWithDefaults({ ...state, switches }).switches.plainRolls).toBe(false);
    expect(named(pilotModifiers(state, "a"))).toEqual(["skill 2"]);
  });
});

describe("Jack-of-all-Trades", () => {
  const gunnerWith = (levels, switches) =>
    gunnersPart(duel({ a: { sheet: { crew: { "mount:turret": hand(levels) } } }, switches }).state);

  test.each([
    [1, { plainRolls: true }, ["unskilled -3", "jackOfAllTrades 1"]],
    [5, { plainRolls: true }, ["unskilled -3", "jackOfAllTrades 3"]],
    [1, { readiness: true }, ["untrained -4", "jackOfAllTrades 1"]],
    [3, { readiness: true }, ["untrained -4", "jackOfAllTrades 2"]],
    [3, {}, []],
  ])("at level %i under %o is never better than level 0", (jackOfAllTrades, switches, expected) => {
    expect(gunnerWith({ jackOfAllTrades }, switches)).toEqual(expected);
  });

  test("adds nothing to a skill that the character has", () => {
    expect(gunnerWith({ gunnery: 1, jackOfAllTrades: 2 }, { plainRolls: true })).toEqual(["skill 1"]);
  });

  test.each(["Jack-of-all-Trades", "Jack of all trades", "Jack-o-T", "JoT"])("is known by the name %s", (name) => {
    const pilot = hand({}, {}, [{ name, kind: "", level: 2 }]);
    const { state } = duel({ a: { sheet: { crew: { pilot } } } });
    expect(named(pilotModifiers(state, "a"))).toEqual(["unskilled -3", "jackOfAllTrades 2"]);
  });
});
