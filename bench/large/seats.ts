// A browser, and a practice table with a new world in it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Browser, type Page } from "@playwright/test";
import { startTable } from "../../practice/server/table.ts";
import { findChromium } from "../../scripts/chromium.ts";

const PATIENCE_MS = 300_000;
/** Filling pixels in software would dwarf all else. PIXI still builds each frame, as in the browser tests. */
const NO_PIXELS = `for (const name of ["clear", "drawArrays", "drawElements"])
  WebGL2RenderingContext.prototype[name] = () => {};`;

export interface Seats {
  readonly gm: Page;
  openPlayer(): Promise<Page>;
  /** All that the GM's tab has sent on its socket so far. */
  bytesSent(): number;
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

export async function withBrowser(use: (browser: Browser) => Promise<void>): Promise<void> {
  const args = ["--disable-background-networking", "--disable-gpu"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}

export async function withGm<Value>(
  browser: Browser,
  dist: string,
  use: (seats: Seats) => Promise<Value>,
): Promise<Value> {
  const world = mkdtempSync(join(tmpdir(), "broadside-bench-"));
  const server = await startTable({ dist, world });
  try {
    let sent = 0;
    return await use({
      gm: await openSeat(browser, `${server.url}game?seat=gm`, (bytes) => (sent += bytes)),
      openPlayer: () => openSeat(browser, `${server.url}game?seat=player1`),
      bytesSent: () => sent,
    });
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.close();
    rmSync(world, { recursive: true });
  }
}
