import { describe, expect, test } from "vitest";
import { verdictOf } from "../../src/battle/endings/verdict.ts";
import { planFire } from "../../src/battle/fire/plan.ts";
import { moveWorth } from "../../src/battle/flight/evasion.ts";
import { legalMoves } from "../../src/battle/flight/moves.ts";
import { launchOdds, planLaunch } from "../../src/battle/missiles/plan.ts";
import { FIRER_ID, temporaryBattle } from "../../src/battle/opening/out-of-battle.ts";
import { FIRE_MODEL_IDS, FIRE_MODELS } from "../../src/rules/fire/models.ts";
import { sameCell } from "../../src/rules/flight/cell.ts";
import { newMount, newShip } from "../../src/rules/ship/new-ship.ts";
import { duel } from "../support/battle.ts";
import { missiles } from "../support/fire.ts";
import { at } from "../support/staging.ts";

const [NORTH, EAST, WEST] = [0, 2, 6];
const OURS = ["jinking", "tracking", "abeam", "astern"];
const ours = (modifiers) =>
  Object.fromEntries(
    modifiers.filter(({ source }) => OURS.includes(source)).map(({ source, value }) => [source, value]),
  );

/** Ship `b` lies twelve cells east of `a`, points as it is told to, and has 6 G. */
function chase(facing, switches = {}, a = {}) {
  return duel({
    a: { facing: EAST, standing: { launch: "ask" }, ...a },
    b: { facing, sheet: { tons: 10, overrides: { thrust: 6 } } },
    switches: { initiative: "sizeTable", dogfighting: true, ...switches },
  }).goOf("b", "move");
}

function shotAfter(table, cell) {
  table.do({ type: "move", ship: "b", cell }).goOf("a", "fire");
  return ours(planFire(table.state, { ship: "a", target: "b" }).batteries[0].modifiers);
}

describe.each(FIRE_MODEL_IDS)("under %s fire", (fireModel) => {
  test.each([
    ["drifts bow on", WEST, at(12), {}],
    ["burns 2 G at the firer", WEST, at(10), { jinking: -2 }],
    ["burns 6 G at the firer", WEST, at(6), { jinking: -4 }],
    ["burns 1 G across", NORTH, at(12, 1), { jinking: -1, abeam: 1 }],
    ["burns 3 G away", EAST, at(15), { jinking: -3, astern: 3 }],
    ["drifts stern on", EAST, at(12), { astern: 3 }],
  ])("a target that %s", (_name, facing, cell, dms) => {
    expect(shotAfter(chase(facing, { fireModel }), cell)).toEqual(dms);
  });

  test("with the switch off a move is worth nothing", () => {
    expect(shotAfter(chase(EAST, { fireModel, dogfighting: false }), at(15))).toEqual({});
  });

  test("a burn spoils missiles too", () => {
    const meanAfter = (cell) => {
      const sheet = { mounts: [newMount("rack", { weapons: { missileRack: 1 } })] };
      const { state } = chase(WEST, { fireModel }, { sheet })
        .do({ type: "move", ship: "b", cell })
        .goOf("a", "ordnance");
      return launchOdds(state, planLaunch(state, { ship: "a", target: "b" })).mean;
    };
    expect(meanAfter(at(9))).toBeLessThan(meanAfter(at(11)));
  });
});

test.each([
  [1, 4, { jinking: -4 }],
  [3, 4, { jinking: -4, tracking: 1 }],
  [6, 6, { jinking: -4, tracking: 3 }],
  [6, 1, { jinking: -1, tracking: 1 }],
  [6, 0, {}],
])(
  "a firer that burns %i G at a target that burns %i wins back half its own G, and no more than the jink",
  (g, targetG, dms) => {
    const table = duel({
      a: { facing: EAST, sheet: { tons: 1000, overrides: { thrust: 6 } } },
      b: { cell: at(20), facing: WEST, sheet: { tons: 10, overrides: { thrust: 6 } } },
      switches: { initiative: "sizeTable", dogfighting: true },
    });
    table.goOf("a", "move").do({ type: "move", ship: "a", cell: at(g) });
    expect(shotAfter(table.goOf("b", "move"), at(20 - targetG))).toEqual(dms);
  },
);

test("a burn protects a ship for that turn only", () => {
  const table = chase(WEST).do({ type: "move", ship: "b", cell: at(10) });
  table.until(({ turn }) => turn === 2).goOf("b", "move");
  expect(shotAfter(table, at(8))).toEqual({});
});

test("what a lit cell promises is what the enemy's shot then gets", () => {
  for (const cell of [at(12), at(9), at(12, 2), at(15)]) {
    const table = chase(NORTH);
    const move = legalMoves(table.state, "b").find((each) => sameCell(each.cell, cell));
    const promised = ours(moveWorth(table.state, "b", move, "a").incoming);
    expect(shotAfter(table, cell)).toEqual(promised);
  }
});

test.each([
  [true, 25, 39, null],
  [true, 25, 40, { winner: null }],
  [true, 26, 20, { winner: null }],
  [false, 25, 20, { winner: null }],
])("with the switch %s, ships %i cells apart after %i quiet turns", (dogfighting, range, turn, verdict) => {
  const { state } = duel({ b: { cell: at(range) }, switches: { dogfighting } });
  expect(verdictOf({ ...state, turn, lastAction: 0 })).toEqual(verdict);
});

test("a shot with no battle has none of these DMs", () => {
  const switches = { dogfighting: true };
  const state = temporaryBattle({ ship: newShip("a"), target: newShip("b"), range: 2, side: "aft", switches });
  expect(ours(planFire(state, { ship: FIRER_ID }).batteries[0].modifiers)).toEqual({});
});

test("under gunnery fire a jink of 4 G leaves a warhead two faces of its die", () => {
  const jink = [{ source: "jinking", applies: "warhead", value: -4 }];
  const [still, jinking] = [[], jink].map((modifiers) => FIRE_MODELS.gunnery.odds(missiles(), modifiers));
  expect(jinking.hit).toBeCloseTo(2 / 6);
  // One hit and two, against 21 over the six faces.
  expect(jinking.mean / still.mean).toBeCloseTo(3 / 21);
});
