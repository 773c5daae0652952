// The processor time of a page's tasks, from Chromium's trace. Other work on the machine disturbs it far less than the clock.
import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: its start and length by the clock, and its length in the thread's own time. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

export interface Task {
  readonly milliseconds: number;
  /** It ran the canvas's ticker. */
  readonly isFrame: boolean;
}

const MARK_FRAMES = 'void (window.markFrames ??= canvas.app.ticker.add(() => performance.mark("frame")))';

/** For each page, every task that its main thread ran during the work. */
export async function tasksDuring(browser: Browser, pages: Page[], work: () => Promise<void>): Promise<Task[][]> {
  for (const page of pages) await page.evaluate(MARK_FRAMES);
  await browser.startTracing(undefined, { categories: ["toplevel", "blink.user_timing"] });
  for (const [index, page] of pages.entries()) await page.evaluate(`void performance.mark("page ${index}")`);
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return pages.map((_, index) => {
    const mark = traceEvents.find(({ name }) => name === `page ${index}`);
    const named = (wanted: string): TraceEvent[] =>
      traceEvents.filter(({ name, pid, tid }) => name === wanted && pid === mark?.pid && tid === mark.tid);
    const [tasks, frames] = [named("ThreadControllerImpl::RunTask"), named("frame")];
    if (tasks.length === 0 || frames.length === 0) throw new Error("The trace holds no task or no frame of the page.");
    return tasks.map(({ ts, dur = 0, tdur = 0 }) => ({
      milliseconds: tdur / 1000,
      isFrame: frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur),
    }));
  });
}
