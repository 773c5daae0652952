// The processor time of a page's tasks, from Chromium's trace. Other work on the machine disturbs it far less than the clock.
import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds of the thread's own time. */
  readonly tdur?: number;
}

/** For each page, the milliseconds of every task that its main thread ran during the work. */
export async function tasksDuring(browser: Browser, pages: Page[], work: () => Promise<void>): Promise<number[][]> {
  await browser.startTracing(undefined, { categories: ["toplevel", "blink.user_timing"] });
  for (const [index, page] of pages.entries()) await page.evaluate(`void performance.mark("page ${index}")`);
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return pages.map((_, index) => {
    const mark = traceEvents.find(({ name }) => name === `page ${index}`);
    const tasks = traceEvents.filter(
      ({ name, pid, tid }) => name === "ThreadControllerImpl::RunTask" && pid === mark?.pid && tid === mark.tid,
    );
    if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
    return tasks.map(({ tdur = 0 }) => tdur / 1000);
  });
}
