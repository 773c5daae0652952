import { refuseIf } from "../../../battle/refused.ts";
import type { Refusal } from "../../../rules/words.ts";
import { notify, t } from "../words/words.ts";
import { assertWriter, isWriter, NoLongerWriter, onWriterChanged } from "./election.ts";

/** Long enough for the last write of the tab before to arrive. */
const HANDOVER_MS = 250;

let last: Promise<unknown> = Promise.resolve();
const preparations: (() => Promise<void>)[] = [() => new Promise((resolve) => setTimeout(resolve, HANDOVER_MS))];
const recoveries: (() => Promise<void>)[] = [];

let worldRefusal = (): Refusal | null => null;

/** The writer takes no request, and does no housekeeping, while this gives a refusal. */
export function guardWork(refusal: () => Refusal | null): void {
  worldRefusal = refusal;
}

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = last.then(() => {
    assertWriter();
    return work();
  });
  last = result.catch(() => undefined);
  return result;
}

/** The writer does one thing at a time. In any other tab the work is rejected with `Deposed`. */
export function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
  return inTurn(() => {
    refuseIf(worldRefusal());
    return work();
  });
}

export function reportWriterError(error: unknown): void {
  if (error instanceof NoLongerWriter) return;
  console.error(error);
  notify("error", t("refusal.writerFault", { reason: error instanceof Error ? error.message : String(error) }));
}

/** For the writer's own housekeeping, which nobody waits for. */
export function inBackground(work: () => Promise<void>): void {
  if (isWriter()) inTurn(async () => worldRefusal() ?? work()).catch(reportWriterError);
}

/** Runs whenever this tab becomes the writer, first of all, and even in a world of another format. */
export function beforeAnyWork(prepare: () => Promise<void>): void {
  preparations.push(prepare);
}

/** Runs whenever this tab becomes the writer, before any request: the place to finish what was left half done. */
export function onTakeover(recover: () => Promise<void>): void {
  recoveries.push(recover);
}

/** Also for when the writer has been given the key to something sealed. */
export function recover(): void {
  recoveries.forEach(inBackground);
}

export function registerQueue(): void {
  onWriterChanged(() => {
    for (const prepare of isWriter() ? preparations : []) inTurn(prepare).catch(reportWriterError);
    recover();
  });
}
