// Long work, done in slices of time so that the page goes on answering.

const SLICE_MS = 12;

/** One slice may hold several short pieces of work. */
let sliceEnds = 0;

/** A message and no timer, since a background tab's timers run once a second or less. */
function yieldToBrowser(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/** Runs work that yields whenever `pauses` says so, and gives the browser a turn at each pause. `null` if aborted. */
export async function inSlices<Progress, Done>(
  start: (pauses: () => boolean) => Generator<Progress, Done>,
  signal?: AbortSignal,
  onPause?: (progress: Progress) => void,
): Promise<Done | null> {
  const run = start(() => performance.now() > sliceEnds);
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return step.value;
    onPause?.(step.value);
    await yieldToBrowser();
    if (signal?.aborted) return null;
    sliceEnds = performance.now() + SLICE_MS;
  }
}
