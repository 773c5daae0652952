// The layer's redraw of 100 ships and 100 salvos with every overlay on, against bare PIXI drawing 200 arrows.
import type { Page } from "@playwright/test";
import { layOut } from "../src/battle/setup.ts";
import type { Salvo } from "../src/battle/state/salvo.ts";
import { GM, view, type BattleView } from "../src/battle/view.ts";
import { seededDice } from "../src/rules/dice/sources.ts";
import { minus, type Cell } from "../src/rules/flight/cell.ts";
import { newShip } from "../src/rules/ship/new-ship.ts";
import { inBarePage } from "./bare-page.ts";
import { threadClock } from "./thread-clock.ts";

const PIECES = 100;
/** Before any is timed, so that the compiler has settled on both. */
const WARM_UP_ROUNDS = 6;
const ROUNDS = 21;
const REDRAWS = 100;

/** Of a body that has thrust on every other turn. */
function trailOf(cell: Cell, vector: Cell, turns: number): Cell[] {
  const before = minus(cell, vector);
  return turns === 0 ? [] : [...trailOf(before, minus(vector, { x: 0, y: turns % 2 }), turns - 1), before];
}

function fleetAction(): BattleView {
  const ships = Array.from({ length: PIECES }, (_, index) => ({
    id: `s${index}`,
    side: index % 2 ? "a" : "b",
    sheet: newShip(`Ship ${index}`),
    cell: { x: (index % 10) * 6 - 27, y: Math.floor(index / 10) * 4 - 18 },
    vector: { x: index % 2 ? 2 : -2, y: (index % 3) - 1 },
    target: `s${(index + 1) % PIECES}`,
  }));
  const { battle } = layOut({ sides: [{ id: "a" }, { id: "b" }], ships }, seededDice(1));
  const vessels = Object.values(battle.vessels).map((each) => ({ ...each, trail: trailOf(each.cell, each.vector, 6) }));
  const salvos = ships.map(({ id, side, target, vector, ...ship }): Salvo => {
    const cell = { x: ship.cell.x + 3, y: ship.cell.y + 2 };
    const flight = { cell, vector, trail: trailOf(cell, vector, 2), flown: 2, manual: false, steered: null };
    return {
      id,
      ship: id,
      side,
      target,
      mount: "m1",
      mounts: 1,
      count: 3,
      missile: "standard",
      houseMissile: null,
      adjustments: {},
      ...flight,
    };
  });
  return view({ ...battle, vessels: Object.fromEntries(vessels.map((each) => [each.id, each])), salvos }, GM);
}

/** The two take turns. */
async function timeRedraws(page: Page): Promise<{ layer: number; bare: number }> {
  const session = await page.context().newCDPSession(page);
  const threadMilliseconds = await threadClock(session);
  const time = async (name: string): Promise<number> => {
    const start = await threadMilliseconds();
    const { exceptionDetails } = await session.send("Runtime.evaluate", {
      expression: `redraw("${name}", ${REDRAWS})`,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return ((await threadMilliseconds()) - start) / REDRAWS;
  };
  const rounds = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push({ layer: await time("layer"), bare: await time("bare") });
  const byRatio = rounds.slice(WARM_UP_ROUNDS).sort((a, b) => a.layer / a.bare - b.layer / b.bare);
  return byRatio[ROUNDS >> 1] ?? { layer: NaN, bare: NaN };
}

/** Milliseconds of the page's thread for one redraw by each, in the round with the median ratio. */
export function measureLayer(): Promise<{ layer: number; bare: number }> {
  return inBarePage("bench/browser/layer.ts", ["node_modules/pixi.js/dist/pixi.min.js"], async (page) => {
    await page.evaluate(`void (window.redraw = bench.prepare(${JSON.stringify(fleetAction())}))`);
    return timeRedraws(page);
  });
}
