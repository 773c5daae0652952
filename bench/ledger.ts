// A payment with a long ledger against one with a short one, in the browser. docs/speed.md gives the method.
import type { Browser } from "@playwright/test";
import { fleetText } from "../src/exchange/fleet.ts";
import { sum } from "../src/rules/numbers.ts";
import { DAY } from "../src/voyage/state/calendar.ts";
import { withBrowser, withGm } from "./large/seats.ts";
import { tasksDuring } from "./large/tasks.ts";
import { reportRatio } from "./measure.ts";

const PAYMENTS = 40;
const GOAL = 2;
const SHIP = 'game.actors.getName("Tern")';
/** Each waits for the window to show it, so that the redraw is counted. */
const PAY = `(async () => {
  const { voyage } = game.system.api;
  const shown = () => document.querySelector('[data-key="readout:account"] dd').textContent;
  for (let count = 0; count < ${PAYMENTS}; count++) {
    const before = shown();
    if (!(await voyage.deal({ type: "enter", ship: ${SHIP}.uuid, credits: -100 })).ok) throw new Error("Refused.");
    do await new Promise((resolve) => setTimeout(resolve, 60));
    while (shown() === before);
  }
})()`;

function payment(browser: Browser, dist: string, length: number): Promise<{ time: number; bytes: number }> {
  const lines = Array.from({ length }, (_, at) => ({ time: at * DAY, credits: 1000, reason: "Freight, 1 ton" }));
  const file = fleetText([{ name: "Tern", tons: 200, powerPlant: "A", books: { account: 1000 * length, lines } }]);
  return withGm(browser, dist, async ({ gm, bytesSent }) => {
    await gm.evaluate(`game.system.api.importShips(${JSON.stringify(file)}).then(() => undefined)`);
    // The trace tells the canvas's frames from the rest, so there must be a scene.
    await gm.evaluate('Scene.create({ name: "Space", active: true }).then(() => undefined)');
    await gm.evaluate(`game.system.api.voyage.open(${SHIP})`);
    await gm.locator('[data-key="page:ledger"]').click();
    // The first round has the browser compile the scripts.
    await gm.evaluate(PAY);
    const sent = bytesSent();
    const [tasks = []] = await tasksDuring(browser, [gm], () => gm.evaluate(PAY));
    const time = sum(tasks.map(({ milliseconds, isFrame }) => (isFrame ? 0 : milliseconds)));
    return { time: time / PAYMENTS, bytes: (bytesSent() - sent) / PAYMENTS };
  });
}

export function benchLedger(dist: string): Promise<void> {
  return withBrowser(async (browser) => {
    const [short, long] = [await payment(browser, dist, 50), await payment(browser, dist, 5000)];
    reportRatio("A payment with 5,000 ledger lines against 50", [long.time, short.time], "ms", GOAL);
    reportRatio("The bytes that it writes, the same", [long.bytes, short.bytes], "bytes", GOAL);
  });
}
