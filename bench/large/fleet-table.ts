// A practice table on which two fleets face each other, with the GM's tab and one player's open.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { startTable } from "../../practice/server/table.ts";
import type { ScenarioDraft } from "../../src/battle/scenario/format.ts";

const SHIPS_IN_FILE = 10;
const PATIENCE_MS = 300_000;
/** Filling pixels in software would dwarf all else. PIXI still builds each frame, as in the browser tests. */
const NO_PIXELS = `for (const name of ["clear", "drawArrays", "drawElements"])
  WebGL2RenderingContext.prototype[name] = () => {};`;
/** Ids break ties between ships, so they are seeded as the dice are. */
const SEEDED = `{
  const seeded = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  CONFIG.Dice.randomUniform = seeded(1);
  Math.random = seeded(2);
}`;
const REVISION = "game.system.api.battle.current()?.revision";

export interface FleetTable {
  readonly gm: Page;
  readonly player: Page;
  /** Calls a member of `game.system.api` in the GM's tab, and waits until both tabs have drawn all that follows. */
  call(member: string, ...args: unknown[]): Promise<void>;
  /** All that the GM's tab has sent on its socket so far. */
  bytesSent(): number;
}

/** The ships of `mirror`, in files of ten abreast. No player is aboard, so one step plays a whole turn. */
function fleets(ships: number): ScenarioDraft {
  const fleet = (side: string, east: number): ScenarioDraft["ships"] =>
    Array.from({ length: ships / 2 }, (_, index) => ({
      ship: "corsair",
      side,
      cell: { x: east * (7 + Math.floor(index / SHIPS_IN_FILE)), y: (index % SHIPS_IN_FILE) - SHIPS_IN_FILE / 2 },
      opening: "inbound",
    }));
  const sides = [{ id: "a" }, { id: "b" }];
  return { format: 1, name: "Two fleets", sides, ships: [...fleet("a", -1), ...fleet("b", 1)] };
}

async function openSeat(browser: Browser, url: string, onSent?: (bytes: number) => void): Promise<Page> {
  // A profile each, so that the tabs share no thread.
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => onSent?.(Buffer.byteLength(payload))));
  await page.addInitScript(NO_PIXELS);
  await page.goto(url);
  await page.locator("body[data-state=ready]").waitFor({ state: "attached" });
  await page.evaluate("void ui.sidebar.expand()");
  return page;
}

/** Waits for that revision to be settled, and then for the redraws and the effects that it sets off. */
function drawn(page: Page, revision: unknown): Promise<void> {
  return page.evaluate(`(async () => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const battle = () => game.system.api.battle.current();
    const isSettled = ({ revision, settled }) => settled === revision && revision === battle().revision;
    while (!(${REVISION} >= ${revision} && isSettled(game.combats.get(battle().id).system))) await pause(100);
    do await pause(200);
    while (canvas.vectorBroadsideSpectacle.children.length > 0);
    await new Promise((resolve) => requestIdleCallback(resolve));
  })()`);
}

export async function withFleets<Value>(
  browser: Browser,
  { dist, ships }: { dist: string; ships: number },
  use: (table: FleetTable) => Promise<Value>,
): Promise<Value> {
  const world = mkdtempSync(join(tmpdir(), "broadside-bench-"));
  const server = await startTable({ dist, world });
  try {
    let sent = 0;
    const gm = await openSeat(browser, `${server.url}game?seat=gm`, (bytes) => (sent += bytes));
    const ask = async (member: string, args: unknown[]): Promise<void> => {
      const refusal = await gm.evaluate(`game.system.api.${member}(...${JSON.stringify(args)}).then((a) => a.refusal)`);
      if (refusal) throw new Error(`${member} was refused: ${JSON.stringify(refusal)}`);
    };
    await gm.evaluate(`${SEEDED}; undefined`);
    await ask("setUpScenario", [fleets(ships), { start: true }]);
    const player = await openSeat(browser, `${server.url}game?seat=player1`);
    const allDrawn = async (): Promise<void> => {
      await drawn(gm, 1);
      await drawn(player, await gm.evaluate(REVISION));
    };
    await allDrawn();
    return await use({
      gm,
      player,
      bytesSent: () => sent,
      call: (member, ...args) => ask(member, args).then(allDrawn),
    });
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.close();
    rmSync(world, { recursive: true });
  }
}
