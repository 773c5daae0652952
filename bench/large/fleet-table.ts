// A practice table on which two fleets face each other, with the GM's tab and one player's open.
import type { Browser, Page } from "@playwright/test";
import type { ScenarioDraft } from "../../src/battle/scenario/format.ts";
import { withGm, type Seats } from "./seats.ts";

const SHIPS_IN_FILE = 10;
/** Ids break ties between ships, so they are seeded as the dice are. */
const SEEDED = `{
  const seeded = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  CONFIG.Dice.randomUniform = seeded(1);
  Math.random = seeded(2);
}`;
const REVISION = "game.system.api.battle.current()?.revision";

export interface FleetTable extends Pick<Seats, "gm" | "bytesSent"> {
  readonly player: Page;
  /** Calls a member of `game.system.api` in the GM's tab, and waits until both tabs have drawn all that follows. */
  call(member: string, ...args: unknown[]): Promise<void>;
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

export function withFleets<Value>(
  browser: Browser,
  { dist, ships }: { dist: string; ships: number },
  use: (table: FleetTable) => Promise<Value>,
): Promise<Value> {
  return withGm(browser, dist, async ({ gm, openPlayer, bytesSent }) => {
    const ask = async (member: string, args: unknown[]): Promise<void> => {
      const refusal = await gm.evaluate(`game.system.api.${member}(...${JSON.stringify(args)}).then((a) => a.refusal)`);
      if (refusal) throw new Error(`${member} was refused: ${JSON.stringify(refusal)}`);
    };
    await gm.evaluate(`${SEEDED}; undefined`);
    await ask("setUpScenario", [fleets(ships), { start: true }]);
    const player = await openPlayer();
    const allDrawn = async (): Promise<void> => {
      await drawn(gm, 1);
      await drawn(player, await gm.evaluate(REVISION));
    };
    await allDrawn();
    return use({
      gm,
      player,
      bytesSent,
      call: (member, ...args) => ask(member, args).then(allDrawn),
    });
  });
}
