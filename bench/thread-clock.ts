import type { CDPSession } from "@playwright/test";

/** Reads the milliseconds that a page's thread has run. That counts garbage collection, and not the machine's other work. */
export async function threadClock(session: CDPSession): Promise<() => Promise<number>> {
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
}
