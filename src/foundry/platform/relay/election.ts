// Which GM tab writes. A world setting names it, so the server puts rival claims in one order for everybody.
import { callHook, idOf, onHook } from "../casts.ts";
import { register } from "../definition.ts";
import { defineSetting } from "../settings.ts";
import { defineGmSignal, onlineGms, TAB } from "./socket.ts";

const WRITER_CHANGED = "vectorBroadside.writerChanged";
const PING_PATIENCE_MS = 1500;

const writer = defineSetting<string>("writer", {
  scope: "world",
  default: "",
  hidden: true,
  onChange: () => callHook(WRITER_CHANGED),
});

/** Stops the work of a tab that has lost the pen. Its successor finishes whatever was stored. */
export class NoLongerWriter extends Error {}

export function writerTab(): { userId: string; tab: string } {
  const [userId = "", tab = ""] = writer.get().split("/");
  return { userId, tab };
}

export function isWriter(): boolean {
  return game.user.isGM && writerTab().tab === TAB;
}

export function assertWriter(): void {
  if (!isWriter()) throw new NoLongerWriter();
}

export function isWriterOnline(): boolean {
  return onlineGms().length > 0;
}

export function onWriterChanged(listener: () => void): void {
  onHook(WRITER_CHANGED, listener);
}

export async function takeOver(): Promise<void> {
  if (game.user.isGM && !isWriter()) await writer.set(`${idOf(game.user)}/${TAB}`);
}

let doubt: ReturnType<typeof setTimeout> | undefined;

function endDoubt(): void {
  clearTimeout(doubt);
  doubt = undefined;
}

const pong = defineGmSignal<null>("pong", endDoubt);
const ping = defineGmSignal<null>("ping", () => {
  if (isWriter()) pong(onlineGms(), null);
});
const farewell = defineGmSignal<string>("farewell", (tab) => {
  if (tab !== TAB && tab === writerTab().tab) void takeOver();
});

/** Foundry tells of users, not tabs, so a writer that has gone quiet is asked whether it is still there. */
export function pingWriter(): void {
  if (!game.user.isGM || isWriter() || doubt !== undefined) return;
  doubt = setTimeout(() => {
    endDoubt();
    void takeOver();
  }, PING_PATIENCE_MS);
  ping(onlineGms(), null);
}

export function registerElection(): void {
  register(writer, ping, pong, farewell);
}

function isVacant(): boolean {
  return !onlineGms().includes(writerTab().userId);
}

/** A GM's newest tab takes the pen from their older one, which makes a reload quick. Another GM's is left alone. */
export function joinElection(): void {
  if (!game.user.isGM) return;
  onWriterChanged(endDoubt);
  onHook("userConnected", () => {
    if (isVacant() && game.user.isActiveGM) void takeOver();
  });
  window.addEventListener("pagehide", () => {
    if (isWriter()) farewell(onlineGms(), TAB);
  });
  if (isVacant() || writerTab().userId === game.user.id) void takeOver();
}
