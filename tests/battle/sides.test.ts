import { describe, expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { recapOf } from "../../src/battle/reports/recap.ts";
import { foesOf } from "../../src/battle/space/foes.ts";
import { isInTheOpen } from "../../src/battle/state/questions.ts";
import { publicPart } from "../../src/battle/storage/resume.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { eventsFor, GM, hindsight, placeOfSide, view } from "../../src/battle/view.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { at, extra, hurt, NO_GUN, outcomeBy, staged } from "../support/staging.ts";

const HUNT = { hiddenMovement: true };
const SPOTTED = { known: "spotted" };
const RACK = { mounts: [newMount("rack", { weapons: { missileRack: 1 } })] };
const fire = (ship, target) => ({ type: "fire", ship, target });
const sideOf = ({ state }, id) => state.sides.find((side) => side.id === id);
const shipsSeen = ({ state }, viewer) => view(state, viewer).order.toSorted();

function withPort({ more = [], sides = [], ...rest } = {}) {
  const port = extra("port", "port", at(2));
  return staged({ ...rest, sides: [{ id: "port", bystander: true }, ...sides], more: [port, ...more] });
}

describe("a bystander", () => {
  test("is nobody's foe, is not waited for to fire, and may not", () => {
    const table = withPort();
    expect([foesOf(table.state, "a"), foesOf(table.state, "port")]).toEqual([["b"], []]);
    const asked = new Set();
    table.until((state) => {
      for (const { ship, action } of awaited(state)) if (action === "fire") asked.add(ship);
      return state.turn === 2;
    });
    expect([...asked].sort()).toEqual(["a", "b"]);
    expect(table.refusal({ type: "hail", ship: "port", target: "a" })).toBe("bystander");
    const { state } = table.goOf("a", "fire");
    table.state = { ...state, queue: [["port"]] };
    expect(table.refusal(fire("port", "a"))).toBe("bystander");
  });

  test("neither wins nor keeps the battle going", () => {
    expect(outcomeBy(hurt(withPort(), "b", NO_GUN), 1)).toEqual({ turn: 1, winner: "a" });
    const bothBeaten = hurt(hurt(withPort(), "b", NO_GUN), "a", NO_GUN);
    expect(outcomeBy(bothBeaten, 1)).toEqual({ turn: 1, winner: null, why: "verdict.allBeaten" });
  });

  test.each([
    ["a beam", "fire", fire("a", "port"), {}],
    ["a missile", "ordnance", { type: "launch", ship: "a", target: "port" }, { sheet: RACK, cell: at(-30) }],
    ["boarders", "move", { type: "dock", ship: "a", target: "port" }, { cell: at(2) }],
  ])("that is attacked with %s joins the attacker's enemy", (_, phase, command, a) => {
    const table = withPort({ a: { ...a, standing: { launch: "ask" } } }).goOf("a", phase);
    expect(table.do(command).event("provoked").values).toEqual({ ship: "a", target: "port", side: "port" });
    expect(sideOf(table, "port")).toEqual({ id: "port", name: "port", team: "b" });
    expect(foesOf(table.state, "port")).toEqual(["a"]);
    expect(table.state.salvos).toHaveLength(command.type === "launch" ? 1 : 0);
  });

  test("joins its protector before a nearer side, and never one that has come to take it", () => {
    const third = { sides: [{ id: "c" }], more: [extra("c", "c", at(40))] };
    const teamAfter = (goals) =>
      sideOf(
        withPort({ ...third, goals })
          .goOf("a", "fire")
          .do(fire("a", "port")),
        "port",
      ).team;
    expect([{}, { c: { protect: "port" } }, { b: { take: "port" } }].map(teamAfter)).toEqual(["b", "c", "c"]);
  });

  test("is a foe to whoever would take it, and to its protector's enemies", () => {
    const hunters = (goals) => ["a", "b"].filter((id) => foesOf(withPort({ goals }).state, id).includes("port"));
    expect([{ a: { take: "port" } }, { a: { protect: "port" } }].map(hunters)).toEqual([["a"], ["b"]]);
  });

  test("is a foe in a side's view just when it is in the battle, whatever goals that side cannot see", () => {
    const late = { sides: [{ id: "c" }], more: [extra("c", "c", at(40), { status: "reserve", arrives: 5 })] };
    for (const setup of [
      { switches: HUNT, goals: { a: { protect: "port" } } },
      { ...late, goals: { c: { protect: "port" } } },
    ]) {
      const { state } = withPort(setup);
      expect(foesOf(view(state, "b"), "b")).toEqual(foesOf(state, "b"));
    }
  });

  test("can join a running battle, as a side of its own on autopilot", () => {
    const table = staged();
    table.state = { ...table.state, sheets: { ...table.state.sheets, liner: newShip("Liner") } };
    expect(table.refusal({ type: "addShip", ship: "liner", bystander: true, side: "a" })).toBe("badSides");
    const { vessels } = table.do({ type: "addShip", ship: "liner", bystander: true, cell: at(5, 5) }).state;
    expect(sideOf(table, vessels.liner.side)).toMatchObject({ name: "Liner", bystander: true });
    expect(vessels.liner.autopilot.stations).toBe("all");
  });

  describe("in a hunt", () => {
    test("is seen by all, and sees only what all do", () => {
      const table = withPort({ switches: HUNT, a: SPOTTED });
      const seen = ["a", "b", "port", null].map((viewer) => shipsSeen(table, viewer).join());
      expect(seen).toEqual(["a,port", "a,b,port", "a,port", "a,port"]);
    });

    test("gives its hidden attacker away to the team that it joins, and stays in the open", () => {
      const table = withPort({ switches: HUNT, goals: { a: { take: "port" } } }).goOf("a", "fire");
      table.do(fire("a", "port"));
      expect([shipsSeen(table, "a").join(), shipsSeen(table, "b").join()]).toEqual(["a,port", "a,b,port"]);
    });
  });
});

describe("changing sides", () => {
  const three = (setup) => staged({ more: [extra("c", "b", at(30), { sheet: RACK })], ...setup });
  const change = (side, more) => ({ type: "changeSide", ship: "c", side, ...more });

  test("is the GM's, and ends the aiming, the missiles and the goals that no longer make sense", () => {
    const escort = { autopilot: { stations: [], stance: "escort", ward: "c" } };
    const table = three({ a: { target: "c" }, b: escort, goals: { a: { take: "c" }, b: { protect: "c" } } });
    table.until(({ salvos }) => salvos.length > 0);
    expect(authorityFor(table.state, change("a"))).toEqual({ of: "gm" });
    const { state } = table.do(change("a"));
    expect([foesOf(state, "c"), state.salvos]).toEqual([["b"], []]);
    expect([state.vessels.a.target, state.vessels.c.target, state.vessels.b.autopilot.ward]).toEqual([
      null,
      null,
      null,
    ]);
    expect(state.sides.map(({ goal }) => goal)).toEqual([undefined, undefined]);
  });

  test("to a new side makes an enemy of all, or a bystander", () => {
    expect(foesOf(three().do(change("new", { name: "Mutineers" })).state, "c").sort()).toEqual(["a", "b"]);
    const aside = three().do(change("new", { name: "Neutrals", bystander: true }));
    expect([foesOf(aside.state, "a"), aside.events[0].code]).toEqual([["b"], "standsAside"]);
  });

  test.each([
    [change("new"), "noSuchSide"],
    [change("gm", { name: "GM" }), "badSides"],
    [change("new", { name: " " }), "malformedCommand"],
    [{ ...change("a"), ship: "nobody" }, "noSuchShip"],
  ])("%j is refused as %s", (command, code) => {
    expect(three().refusal(command)).toBe(code);
  });

  test("takes the craft that are aboard along", () => {
    const table = staged({ more: [extra("c", "b", at(6)), extra("boat", "b", at(6), { carrier: "c" })] });
    expect(table.do(change("a")).state.vessels.boat).toMatchObject({ side: "a", carrier: "c" });
  });

  test("in a hunt shows the ship to those who knew of it, and keeps the open ships in the open", () => {
    const table = three({ switches: HUNT, a: SPOTTED }).do(change("new", { name: "Mutineers" }));
    const seen = ["a", "b", "new", null].map((viewer) => shipsSeen(table, viewer).join());
    expect(seen).toEqual(["a", "a,b,c", "a,c", "a"]);
    expect(eventsFor(table.state, "a", table.events)).toEqual([]);
  });
});

describe.each([
  ["an ally", { team: "a" }],
  ["an enemy", { team: "b" }],
  ["a third party", {}],
])("a reinforcement that is %s", (_, team) => {
  const late = (switches, more = {}) =>
    staged({
      switches: { readiness: true, ...switches },
      a: SPOTTED,
      b: SPOTTED,
      sides: [
        { id: "patrol", name: "Patrol", ...team },
        { id: "port", bystander: true },
      ],
      goals: { patrol: { lastUntil: 9 } },
      more: [
        extra("patrol", "patrol", at(30), { status: "reserve", arrives: 3 }),
        extra("patrolBoat", "patrol", at(30), { carrier: "patrol" }),
        extra("port", "port", at(2)),
      ],
      ...more,
    });

  test.each([{}, HUNT])("is in no player's view or events until its turn, under %j", (switches) => {
    const table = late(switches);
    const asides = [
      { type: "place", ship: "patrol", cell: at(25) },
      { type: "setAutopilot", ship: "patrol", on: true },
      { type: "setStanding", ship: "patrol", matter: "sand", answer: "never" },
      { type: "setMorale", ship: "patrol", morale: "fierce" },
      { type: "rollReadiness", ship: "patrol" },
      { type: "setGoal", side: "a", goal: team.team === "a" ? { protect: "patrol" } : { take: "patrol" } },
    ];
    for (; table.state.turn < 3; table.do(asides.pop() ?? { type: "pushOn" })) {
      for (const viewer of ["a", "b", "port", null]) {
        const told = JSON.stringify([view(table.state, viewer), eventsFor(table.state, viewer, table.events)]);
        expect(told).not.toMatch(/patrol/i);
      }
      expect(isInTheOpen(table.state, "a")).toBe(true);
    }
    expect(table.state.vessels.patrol).toMatchObject({ status: "active", cell: at(25) });
    expect(shipsSeen(table, "patrol")).toEqual(["a", "b", "patrol", "patrolBoat", "port"]);
    expect(view(table.state, "a").sides.map(({ id }) => id)).toContain("patrol");
  });

  test("leaves the other sides their places, and is kept for a battle that loses its secrets", () => {
    const { state } = late();
    expect([GM, "a"].map((viewer) => placeOfSide(view(state, viewer), "port"))).toEqual([3, 3]);
    expect(publicPart(state).battle.sides.map(({ id }) => id)).toEqual(["a", "b", "patrol", "port"]);
  });

  test.each([{}, HUNT])("is in a replay from its arrival on, under %j", (switches) => {
    const table = late(switches).do({ type: "place", ship: "patrol", cell: at(25) });
    const replayed = () => {
      const { view, events } = hindsight(table.state, table.events);
      return JSON.stringify([view.sides, view.vessels, view.sheets, events]);
    };
    expect(hindsight(table.state, []).view.order.toSorted()).toEqual(["a", "b", "port"]);
    expect(replayed()).not.toMatch(/patrol/i);
    table.until(({ turn }) => turn === 3);
    expect(replayed()).toMatch(/patrolBoat/);
  });

  test("stays unknown if the battle is won in the turn before its own, and comes if the GM plays on", () => {
    const table = late().do({ type: "setGoal", side: "a", goal: { lastUntil: 2 } });
    expect(outcomeBy(table, 3)).toMatchObject({ turn: 2, winner: "a" });
    expect(JSON.stringify([view(table.state, "a"), eventsFor(table.state, "a", table.events)])).not.toMatch(/patrol/i);
    table.do({ type: "decide", decision: table.state.pending[0].id, option: "playOn" });
    expect(table.state).toMatchObject({ turn: 3, vessels: { patrol: { status: "active" } } });
  });

  test("that never came has no part in the ending or the recap", () => {
    const table = late().do({ type: "end", winner: "a" });
    const seen = view(table.state, "a");
    expect(JSON.stringify([seen, table.events, recapOf(seen, table.events)])).not.toMatch(/patrol/i);
  });
});

test("a reinforcement that is due keeps its beaten team in the battle, and one that waits for the GM does not", () => {
  const relief = (arrives) =>
    hurt(staged({ more: [extra("c", "a", at(30), { status: "reserve", arrives })] }), "a", NO_GUN);
  expect(outcomeBy(relief(4), 5)).toBeUndefined();
  expect(outcomeBy(relief(null), 5)).toEqual({ turn: 1, winner: "b" });
});

test("a player's own ship in reserve is known to its side alone", () => {
  const table = staged({ more: [extra("c", "a", at(30), { status: "reserve", protected: true })] });
  expect([shipsSeen(table, "a"), shipsSeen(table, "b")]).toEqual([
    ["a", "b", "c"],
    ["a", "b"],
  ]);
});

test("in a hunt a side knows its own goal, though it has not found the ship, and not the enemy's", () => {
  const { state } = staged({ switches: HUNT, a: SPOTTED, goals: { a: { take: "b" }, b: { lastUntil: 5 } } });
  expect(view(state, "a").sides.map(({ goal }) => goal)).toEqual([{ take: "b" }, undefined]);
  expect(view(state, "b").sides.map(({ goal }) => goal)).toEqual([undefined, { lastUntil: 5 }]);
});
