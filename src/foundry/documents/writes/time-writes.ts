// A write of Foundry's world time, which belongs to no document.
import type { Write } from "./write.ts";

const WORLD = "World";

export function timeWrites(before: number, after: number): Write[] {
  return before === after ? [] : [{ uuid: WORLD, path: "time", before, after }];
}

export function isTimeWrite({ uuid }: Write): boolean {
  return uuid === WORLD;
}

/** A module may keep the clock running, so the write is due while the time is anywhere on its way. */
export async function applyTimeWrites(writes: readonly Write[]): Promise<void> {
  for (const write of writes.filter(isTimeWrite)) {
    const [before, after, now] = [Number(write.before), Number(write.after), game.time.worldTime];
    const share = (now - before) / (after - before);
    if (share >= 0 && share < 1) await game.time.advance(after - now);
  }
}
