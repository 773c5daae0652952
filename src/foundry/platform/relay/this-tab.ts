// The relay of this browser tab, bound to Foundry. The rest of the system calls the relay through here.
import { SYSTEM_ID } from "../../../exchange/system-id.ts";
import type { Refusal } from "../../../rules/words.ts";
import { callHook, onHook, systemSocket } from "../casts.ts";
import { currentRollMode } from "../compat.ts";
import { register } from "../definition.ts";
import { defineSetting } from "../settings.ts";
import { refusalWithRange } from "../words/typed-numbers.ts";
import { notify, t } from "../words/words.ts";
import { isDoubleClick, watchClicks } from "./double-click.ts";
import { createRelay } from "./relay.ts";
import type { Sender } from "./requests.ts";

const WRITER_CHANGED = "vectorBroadside.writerChanged";
export const CHANNEL = `system.${SYSTEM_ID}`;
export const TAB = foundry.utils.randomID();

const writerSetting = defineSetting<string>("writer", {
  scope: "world",
  default: "",
  hidden: true,
  onChange: () => callHook(WRITER_CHANGED),
});

const relay = createRelay({
  tab: TAB,
  socket: { emit: (packet, recipients) => systemSocket().emit(CHANNEL, packet, { recipients }) },
  clock: {
    after(ms, run) {
      const timer = setTimeout(run, ms);
      return () => clearTimeout(timer);
    },
  },
  writerSetting,
  user: () => game.user,
  users: () => game.users.contents,
  newId: () => foundry.utils.randomID(),
  rollMode: currentRollMode,
  isDoubleClick,
  showRefusal,
  showError(error) {
    console.error(error);
    notify("error", t("refusal.writerFault", { reason: error instanceof Error ? error.message : String(error) }));
  },
});

export const { defineRequest } = relay;
export const { defineSignal, defineGmSignal } = relay.signals;
export const { isWriter, assertWriter, isWriterOnline, takeOver } = relay.election;
export const { enqueue, inBackground, guardWork, beforeAnyWork, onTakeover, recover } = relay.queue;

/** Shows the refusal to this user as a notification, and returns it. */
export function showRefusal(reason: Refusal): Refusal {
  notify("warn", refusalWithRange(reason));
  return reason;
}

/** The `Sender` for work that the writer begins itself, with no request. */
export function writerItself(): Sender {
  return { user: game.user, rollMode: "public", requestId: foundry.utils.randomID() };
}

export function onWriterChanged(listener: () => void): void {
  onHook(WRITER_CHANGED, listener);
}

export function registerRelay(): void {
  register(writerSetting, relay);
  onWriterChanged(relay.writerChanged);
  Hooks.once("ready", () => {
    systemSocket().on(CHANNEL, relay.signals.receivePacket);
    watchClicks();
  });
}

export function joinElection(): void {
  if (!game.user.isGM) return;
  onHook("userConnected", relay.election.usersChanged);
  window.addEventListener("pagehide", relay.election.leave);
  relay.election.join();
}
