import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { startTable, type Table, type TableOptions } from "../../../practice/server/table.ts";
import { SEATS, type Generation, type Operation, type SeatName } from "../../../practice/shared/protocol.ts";
import { holdPixels, withPixels } from "./paint.ts";
import { whenReady, whenStarted } from "./seat.ts";

export { expect };
export * from "./seat.ts";

/** Each seat's user id. */
export const USER = Object.fromEntries(SEATS.map(({ seat, _id }) => [seat, _id])) as Record<SeatName, string>;

/** A practice table with a world of its own, and the tabs open on it. */
export class TestTable {
  /** Console errors and uncaught exceptions from every tab. Any left when the test ends fail it. */
  errors: string[] = [];
  /** Sees each write before the server makes it; returning false drops the write and its sender's connection. */
  beforeWrite: TableOptions["beforeWrite"];
  #server!: Table;
  #restarting = false;

  constructor(
    private readonly context: BrowserContext,
    private readonly options: TableOptions,
  ) {}

  get url() {
    return this.#server.url;
  }

  /** The folder that holds `world.json`. */
  get world() {
    return this.options.world;
  }

  async start() {
    const beforeWrite: TableOptions["beforeWrite"] = (...write) => this.beforeWrite?.(...write) ?? true;
    this.#server = await startTable({ ...this.options, port: this.#server?.port, beforeWrite });
  }

  async stop() {
    await this.#server.close();
  }

  /** Opens a seat in a new tab and waits until its game is ready. Opening a seat twice gives one user two tabs. */
  async open(seat: SeatName, profile = this.context): Promise<Page> {
    const page = await this.openCollapsed(seat, profile);
    await whenReady(page);
    return page;
  }

  /** Like `open`, but the sidebar is left as Foundry starts it. */
  async openCollapsed(seat: SeatName, profile = this.context): Promise<Page> {
    const page = await profile.newPage();
    page.on("pageerror", (error) => this.errors.push(`${seat}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      if (message.type() !== "error" || (this.#restarting && message.text().startsWith("WebSocket connection"))) return;
      this.errors.push(`${seat}: ${message.text()} (${message.location().url})`);
    });
    await page.goto(`${this.url}game?seat=${seat}`);
    await whenStarted(page);
    return page;
  }

  /** Stops the host, starts it again from its saved world, and waits for every open tab to come back. */
  async restart(changes: Partial<TableOptions> = {}) {
    const pages = this.context.pages();
    this.#restarting = true;
    await this.stop();
    for (const page of pages) await expect(page.locator("body")).toHaveAttribute("data-state", "offline");
    Object.assign(this.options, changes);
    await this.start();
    await Promise.all(pages.map(whenReady));
    this.#restarting = false;
  }

  /** The GM's tab is cut off at the next write that fits each test in turn, and reloads. It gives the cuts still to come. */
  cutGmOffAt(...cuts: ((operation: Operation) => boolean)[]) {
    this.beforeWrite = (operation, userId) => !(userId === USER.gm && cuts[0]?.(operation) && cuts.shift());
    return cuts;
  }

  /** Waits for a console error that the test means to cause, and forgives it. */
  async expectError(pattern: RegExp) {
    await expect.poll(() => this.errors.join("\n")).toMatch(pattern);
    this.errors = this.errors.filter((error) => !pattern.test(error));
  }
}

interface Options {
  /** Which Foundry the table stands in for. `PROFILE=13` changes the default. */
  generation: Generation;
  /** What the first GM's tab sets up. Without one the world is empty. */
  scenario: string | undefined;
  /** A saved `world.json` to start from. */
  savedWorld: string | undefined;
  latency: number | undefined;
  /** The folder of a module to enable. `table.restart({ modules })` enables several. */
  module: string | undefined;
  /** Steps play on the map and are heard, as they do for a new user. Without it, the map shows each step at once. */
  spectacle: boolean;
}

function switchOffSpectacle() {
  const seat = new URLSearchParams(location.search).get("seat");
  for (const key of seat ? ["animation", "sound"] : [])
    localStorage.setItem(`${seat}:vector-broadside.${key}`, '"off"');
}

export const test = base.extend<Options & { table: TestTable }>({
  generation: [process.env.PROFILE === "13" ? 13 : 14, { option: true }],
  scenario: [undefined, { option: true }],
  savedWorld: [undefined, { option: true }],
  latency: [undefined, { option: true }],
  module: [undefined, { option: true }],
  spectacle: [false, { option: true }],
  table: async ({ context, generation, scenario, savedWorld, latency, module, spectacle }, use, testInfo) => {
    const world = mkdtempSync(join(tmpdir(), "broadside-world-"));
    if (savedWorld) cpSync(savedWorld, join(world, "world.json"));
    const modules = module ? [module] : [];
    const table = new TestTable(context, { dist: resolve("dist"), world, generation, scenario, latency, modules });
    await table.start();
    await context.addInitScript(holdPixels);
    if (!spectacle) await context.addInitScript(switchOffSpectacle);
    await use(table);
    const errors = [...table.errors];
    for (const [index, page] of context.pages().entries()) {
      const path = testInfo.outputPath(`tab-${index + 1}.png`);
      if (testInfo.errors.length > 0) await withPixels(page, () => page.screenshot({ path }));
    }
    await Promise.all(context.pages().map((page) => page.close()));
    await table.stop();
    rmSync(world, { recursive: true });
    expect(errors, "console errors").toEqual([]);
  },
});
