// Long work is done in slices of time, so that the page goes on answering.

const SLICE_MS = 12;

/** A message and no timer, since a background tab's timers run once a second or less. */
export function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

export interface Slices {
  isOver(): boolean;
  /** Lets the browser run, and starts the next slice. */
  next(): Promise<void>;
}

/** The first slice starts now. */
export function startSlices(): Slices {
  let until = performance.now() + SLICE_MS;
  return {
    isOver: () => performance.now() > until,
    async next() {
      await yieldToBrowser();
      until = performance.now() + SLICE_MS;
    },
  };
}

/** Shared, so that one slice may hold several short pieces of work, such as the battles of a forecast. */
const shared = startSlices();

/** Runs work that yields whenever `pauses` says so, and gives the browser a turn at each pause. `null` if aborted. */
export async function inSlices<Progress, Done>(
  start: (pauses: () => boolean) => Generator<Progress, Done>,
  signal?: AbortSignal,
  onPause?: (progress: Progress) => void,
): Promise<Done | null> {
  const run = start(shared.isOver);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return step.value;
    onPause?.(step.value);
    await shared.next();
    if (signal?.aborted) return null;
  }
}
