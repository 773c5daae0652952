import { keysOf } from "../../../rules/numbers.ts";
import { enqueue, isWriter } from "../../platform/relay/this-tab.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import { CORE_PROBES } from "./core.ts";
import { DOCUMENT_PROBES } from "./documents.ts";
import { MAP_PROBES, PLAY_PROBES } from "./map.ts";
import { MESSAGE_PROBES } from "./messages.ts";
import { insist, MARK, Skipped, type Fixtures, type Probe, type ProbeId } from "./probe.ts";
import { VOYAGE_PROBES } from "./voyage.ts";

const TIME_LIMIT_MS = 90_000;

export interface Finding {
  readonly id: string;
  readonly verdict: "passed" | "failed" | "skipped";
  /** Why it failed or was skipped, and whatever went to the console meanwhile. */
  readonly notes: readonly string[];
}

function isMarked({ name }: { name: string | null }): boolean {
  return !!name?.includes(MARK);
}

export function isTemporary({ _source }: Combat.Implementation): boolean {
  return JSON.stringify(_source.system).includes(MARK);
}

/** In the order of deletion. A battle goes first, or it would react to the loss of its scene and ships. */
const LEFTOVERS: readonly (() => { delete(): Promise<unknown> }[])[] = [
  () => BATTLES.all().filter(isTemporary),
  () => game.messages.filter(({ speaker }) => isMarked({ name: speaker.alias ?? null })),
  () => game.scenes.filter(isMarked),
  () => game.actors.filter(isMarked),
  () => game.journal.filter(isMarked),
  () => game.packs.filter(({ title }) => title === MARK).map((pack) => ({ delete: () => pack.deleteCompendium() })),
];

async function cleanUp({ home }: Fixtures): Promise<void> {
  const attempts: Promise<unknown>[] = [];
  // One deletion that fails must not keep the others from being tried.
  const attempt = (work: Promise<unknown> | undefined): Promise<unknown> => {
    attempts.push(Promise.resolve(work));
    return Promise.allSettled(attempts);
  };
  if (home && !home.isView) await attempt(home.view());
  for (const find of LEFTOVERS) {
    if (isWriter()) await attempt(enqueue(async () => undefined));
    for (const leftover of find()) await attempt(leftover.delete());
  }
  await Promise.all(attempts);
  insist(
    LEFTOVERS.every((find) => find().length === 0),
    `nothing named ${MARK} to be left`,
  );
}

const PROBES: Readonly<Record<ProbeId, Probe>> = {
  ...DOCUMENT_PROBES,
  ...MESSAGE_PROBES,
  ...MAP_PROBES,
  ...CORE_PROBES,
  ...PLAY_PROBES,
  ...VOYAGE_PROBES,
  cleanUp,
};
export const PROBE_IDS = keysOf(PROBES);

function describe(fault: unknown): string {
  return String(fault instanceof Error ? fault.message : fault).slice(0, 300);
}

/** Foundry logs most faults and carries on, so the console is part of every verdict. Returns the way to stop. */
function watchConsole(hear: (level: "error" | "warn", text: string) => void): () => void {
  const { error, warn } = console;
  const stop = new AbortController();
  for (const [level, log] of [
    ["error", error],
    ["warn", warn],
  ] as const) {
    console[level] = (...parts: unknown[]): void => {
      hear(level, parts.map(describe).join(" "));
      log.apply(console, parts);
    };
  }
  addEventListener("error", ({ message }) => hear("error", message), { signal: stop.signal });
  addEventListener("unhandledrejection", ({ reason }) => hear("error", describe(reason)), { signal: stop.signal });
  return () => {
    Object.assign(console, { error, warn });
    stop.abort();
  };
}

async function examine(id: string, probe: () => Promise<void>): Promise<Finding> {
  const { instances } = foundry.applications;
  const open = new Set(instances.values());
  const notes = new Set<string>();
  let verdict: Finding["verdict"] = "passed";
  const stopWatching = watchConsole((level, text) => {
    notes.add(`${level}: ${text}`);
    if (level === "error") verdict = "failed";
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((_, reject) => (timer = setTimeout(reject, TIME_LIMIT_MS, "no end in sight")));
  try {
    await Promise.race([probe(), late]);
  } catch (fault) {
    notes.add(describe(fault));
    if (verdict === "passed") verdict = fault instanceof Skipped ? "skipped" : "failed";
  }
  clearTimeout(timer);
  const opened = [...instances.values()].filter((window) => window.hasFrame && !open.has(window));
  await Promise.allSettled(opened.map((window) => window.close({ animate: false })));
  stopWatching();
  return { id, verdict, notes: [...notes] };
}

/** Tries every probe, whatever became of those before it. The last one clears away what the others made. */
export async function* selfCheck(): AsyncGenerator<Finding> {
  const fixtures: Fixtures = { home: game.scenes.viewed };
  for (const id of PROBE_IDS) yield await examine(id, () => PROBES[id](fixtures));
}
