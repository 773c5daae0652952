// The writer does one thing at a time.
import { refuseIf } from "../../../battle/state/refused.ts";
import type { Refusal } from "../../../rules/words.ts";
import { NoLongerWriter, type Election } from "./election.ts";
import type { RelayHost } from "./host.ts";

/** A new writer waits this long, for the previous writer's last update to arrive. */
const HANDOVER_MS = 250;

type Work<Success = void> = () => Promise<Success>;

export interface Queue {
  /** Runs after all earlier work. If this tab is not the writer by then, it is rejected with `NoLongerWriter`. */
  enqueue<Success>(work: Work<Success>): Promise<Success>;
  /** For the writer's own work, which nobody waits for. Any other tab skips it. */
  inBackground(work: Work): void;
  /** The writer takes no request, and does no background work, while this gives a refusal. */
  guardWork(refusal: () => Refusal | null): void;
  /** Runs whenever this tab becomes the writer, first of all, and whatever `guardWork` gives. */
  beforeAnyWork(prepare: Work): void;
  /** Runs whenever this tab becomes the writer, before any request: the place to finish what was left half done. */
  onTakeover(recover: Work): void;
  /** Runs all that was given to `onTakeover` again, as when the writer has been given the key to something sealed. */
  recover(): void;
  writerChanged(): void;
}

export function createQueue(host: RelayHost, { isWriter, assertWriter }: Election): Queue {
  const preparations: Work[] = [() => new Promise((resolve) => host.clock.after(HANDOVER_MS, resolve))];
  const recoveries: Work[] = [];
  let worldRefusal = (): Refusal | null => null;
  let last: Promise<unknown> = Promise.resolve();

  function inTurn<Success>(work: Work<Success>): Promise<Success> {
    const result = last.then(() => {
      assertWriter();
      return work();
    });
    last = result.catch(() => undefined);
    return result;
  }

  function report(error: unknown): void {
    if (!(error instanceof NoLongerWriter)) host.showError(error);
  }

  function inBackground(work: Work): void {
    if (isWriter()) inTurn(async () => worldRefusal() ?? work()).catch(report);
  }

  function recover(): void {
    recoveries.forEach(inBackground);
  }

  return {
    inBackground,
    recover,
    enqueue: (work) =>
      inTurn(() => {
        refuseIf(worldRefusal());
        return work();
      }),
    guardWork: (refusal) => void (worldRefusal = refusal),
    beforeAnyWork: (prepare) => void preparations.push(prepare),
    onTakeover: (work) => void recoveries.push(work),
    writerChanged() {
      if (!isWriter()) return;
      for (const prepare of preparations) inTurn(prepare).catch(report);
      recover();
    },
  };
}
