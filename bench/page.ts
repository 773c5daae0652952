// Times two ways of drawing against each other, in a bare page that has PIXI.
import { readFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { build } from "vite";
import { findChromium } from "../scripts/chromium.ts";

type Pair<Each> = readonly [ours: Each, base: Each];

/** Before any is timed, so that the compiler has settled on both. */
const WARM_UP_ROUNDS = 6;
const ROUNDS = 21;

async function pageScript(entry: string): Promise<string> {
  const lib = { entry, name: "bench", formats: ["iife" as const] };
  const [built] = [await build({ configFile: false, logLevel: "warn", build: { write: false, lib } })].flat();
  if (!built || !("output" in built)) throw new Error("The benchmark's page did not build.");
  return built.output[0].code;
}

/** The two take turns. CPU time counts garbage collection, and leaves out whatever else the machine is doing. */
async function timeRedraws(page: Page, [ours, base]: Pair<string>, count: number): Promise<Pair<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const threadSeconds = async (): Promise<number> =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  const time = async (name: string): Promise<number> => {
    const start = await threadSeconds();
    const { exceptionDetails } = await session.send("Runtime.evaluate", { expression: `redraw("${name}", ${count})` });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return (((await threadSeconds()) - start) * 1000) / count;
  };
  const rounds: Pair<number>[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push([await time(ours), await time(base)]);
  const byRatio = rounds.slice(WARM_UP_ROUNDS).sort((a, b) => a[0] / a[1] - b[0] / b[1]);
  return byRatio[ROUNDS >> 1] ?? [NaN, NaN];
}

/**
 * Milliseconds of the page's thread for one redraw by each, in the round with the median ratio. The entry's
 * `prepare(input)` returns a function that draws the one that is named `count` times.
 */
export async function compareInPage(
  entry: string,
  input: unknown,
  names: Pair<string>,
  count: number,
): Promise<Pair<number>> {
  const i18n = `{
    const english = ${readFileSync("lang/en.json", "utf8")}, known = {};
    const find = (key) => key.split(".").reduce((at, name) => at?.[name], english);
    const localize = (key) => (known[key] ??= find(key));
    window.game = { i18n: { lang: "en", localize, has: (key) => typeof localize(key) === "string" } };
  }`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(error));
    await page.addScriptTag({ path: "node_modules/pixi.js/dist/pixi.min.js" });
    await page.addScriptTag({ content: i18n + (await pageScript(entry)) });
    await page.evaluate(`void (window.redraw = bench.prepare(${JSON.stringify(input)}))`);
    return await timeRedraws(page, names, count);
  } finally {
    await browser.close();
  }
}
