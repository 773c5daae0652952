// A player's frames while the autopilot's turn of 100 ships plays, against frames of the same map with nothing playing.
// docs/speed.md gives the method.
import { sum } from "../src/rules/numbers.ts";
import { withFleets, type FleetTable } from "./large/fleet-table.ts";
import { withBrowser } from "./large/seats.ts";
import { median, report, reportRatio } from "./measure.ts";
import { threadClock } from "./thread-clock.ts";

/** Milliseconds of the page's thread for a frame. */
type Costs = readonly [playing: number, still: number];
/** The same, with the wait that follows the frame. An empty frame is only the wait. */
type Timing = Readonly<Record<"playing" | "still" | "empty", number>>;

const GOAL = 2;
const SHIPS = 100;
/** After one in which the browser compiles the scripts. */
const TURNS = 5;
/** Before a turn's effects, and again after them. A turn of this battle plays for longer. */
const STILL_FRAMES = 150;

/**
 * Stops the tab's clock, and renders every frame as Foundry does. A step's events are held back until `play`, so that
 * all the work of its effects falls among the timed frames, and none of the work of receiving it.
 */
const BY_HAND = `{
  let now = performance.now();
  performance.now = () => now;
  canvas.app.ticker.update = () => {};
  canvas.app.ticker = new PIXI.Ticker();
  // Compositing the canvas in software would pad both kinds of frame.
  canvas.app.view.style.display = "none";

  const { callAll } = Hooks;
  let step;
  Hooks.callAll = (...args) => (args[0] === "vectorBroadside.battleEvents" ? (step = args) : callAll(...args));

  const asked = [];
  const draw = () => {
    now += 1000 / 60;
    canvas.app.ticker.update();
    for (const callback of asked.splice(0)) callback(now);
  };
  const run = async (frame, goesOn, isPaced) => {
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => asked.push(callback);
    let frames = 0;
    for (; goesOn(frames); frames++) {
      frame();
      await (isPaced && new Promise((resolve) => setTimeout(resolve, 1000 / 60)));
    }
    window.requestAnimationFrame = request;
    return frames;
  };
  window.runFrames = {
    empty: (isPaced) => run(() => {}, (frame) => frame < ${STILL_FRAMES}, isPaced),
    still: (isPaced) => run(draw, (frame) => frame < ${STILL_FRAMES}, isPaced),
    playing(isPaced) {
      callAll(...step);
      return run(draw, () => canvas.vectorBroadsideSpectacle.children.length > 0, isPaced);
    },
  };
}`;

/** The waits between frames would pad both kinds, so their cost is taken off. */
function netCosts(turns: readonly Timing[]): Costs[] {
  const waiting = median(turns.map(({ empty }) => empty));
  return turns.map(({ playing, still }) => [playing - waiting, still - waiting]);
}

/** The first turn is left out. */
function meanOf([, ...turns]: readonly Costs[]): Costs {
  return [sum(turns.map(([playing]) => playing)) / turns.length, sum(turns.map(([, still]) => still)) / turns.length];
}

async function measure({ player, call }: FleetTable): Promise<void> {
  const session = await player.context().newCDPSession(player);
  const threadMilliseconds = await threadClock(session);
  const timeTurn = async (isPaced: boolean): Promise<Timing> => {
    const time = async (kind: keyof Timing): Promise<number> => {
      const start = await threadMilliseconds();
      const frames = await player.evaluate<number>(`runFrames.${kind}(${isPaced})`);
      if (frames < STILL_FRAMES) throw new Error(`The turn's effects played for only ${frames} frames.`);
      return ((await threadMilliseconds()) - start) / frames;
    };
    const [empty, before] = [await time("empty"), await time("still")];
    const [playing, after] = [await time("playing"), await time("still")];
    return { empty, playing, still: (before + after) / 2 };
  };
  await player.evaluate(`${BY_HAND}; undefined`);
  const [paced, unpaced]: [Timing[], Timing[]] = [[], []];
  while (paced.length <= TURNS) {
    await call("autopilot.playNpcs");
    // With no effects too, the step leaves a changed map to upload and garbage to collect.
    await player.evaluate("runFrames.still(false)");
    await session.send("HeapProfiler.collectGarbage");
    paced.push(await timeTurn(true));
    unpaced.push(await timeTurn(false));
  }
  const ratio = ([playing, still]: Costs): string => `${(playing / still).toFixed(2)}x`;
  reportRatio("A frame while a 100-ship turn plays, against a still one", meanOf(netCosts(paced)), "ms", GOAL);
  report("Each turn, from the first, which is not counted", netCosts(paced).map(ratio).join(", "));
  report("Played again, with no wait between frames", ratio(meanOf(netCosts(unpaced))));
}

export function benchSpectacle(dist: string): Promise<void> {
  return withBrowser((browser) => withFleets(browser, { dist, ships: SHIPS }, measure));
}
