// Which GM tab is the writer. A world setting names it, so when two tabs take over at once, all agree on which won.
import { idOf } from "../casts.ts";
import { register, type Definition } from "../definition.ts";
import { onlineGms, type RelayHost } from "./host.ts";
import type { Signals } from "./signals.ts";

const PING_TIMEOUT_MS = 1500;

/** Stops the work of a tab once another has become the writer. The new writer finishes whatever was stored. */
export class NoLongerWriter extends Error {}

export interface Election extends Definition {
  writerTab(): string;
  isWriter(): boolean;
  assertWriter(): void;
  /** Whether any GM is online. One of their tabs is the writer, or will take over when asked. */
  isWriterOnline(): boolean;
  takeOver(): Promise<void>;
  /** A GM's newest tab takes over from their older one, which makes a reload quick, but not from another GM's. */
  join(): void;
  /** When the writer's user has gone, the GM whom Foundry calls active takes over. */
  usersChanged(): void;
  /** A writer whose tab is closing tells the other GM tabs, which take over at once. */
  leave(): void;
  /** Foundry reports users, not tabs, so a silent writer is pinged. If it does not reply, this tab takes over. */
  pingWriter(): void;
  cancelPing(): void;
}

export function createElection(host: RelayHost, { defineGmSignal }: Signals): Election {
  let cancelTimeout: (() => void) | undefined;

  const pong = defineGmSignal<null>("pong", cancelPing);
  const ping = defineGmSignal<null>("ping", () => {
    if (isWriter()) pong(onlineGms(host), null);
  });
  const farewell = defineGmSignal<string>("farewell", (tab) => {
    if (tab !== host.tab && tab === writer().tab) void takeOver();
  });

  function writer(): { userId: string; tab: string } {
    const [userId = "", tab = ""] = host.writerSetting.get().split("/");
    return { userId, tab };
  }

  function isWriter(): boolean {
    return host.user().isGM && writer().tab === host.tab;
  }

  function isVacant(): boolean {
    return !onlineGms(host).includes(writer().userId);
  }

  async function takeOver(): Promise<void> {
    if (host.user().isGM && !isWriter()) await host.writerSetting.set(`${idOf(host.user())}/${host.tab}`);
  }

  function pingWriter(): void {
    if (!host.user().isGM || isWriter() || cancelTimeout) return;
    cancelTimeout = host.clock.after(PING_TIMEOUT_MS, () => {
      cancelPing();
      void takeOver();
    });
    ping(onlineGms(host), null);
  }

  function cancelPing(): void {
    cancelTimeout?.();
    cancelTimeout = undefined;
  }

  return {
    isWriter,
    takeOver,
    pingWriter,
    cancelPing,
    register: () => register(ping, pong, farewell),
    writerTab: () => writer().tab,
    isWriterOnline: () => onlineGms(host).length > 0,
    assertWriter() {
      if (!isWriter()) throw new NoLongerWriter();
    },
    join() {
      if (isVacant() || writer().userId === host.user().id) void takeOver();
    },
    usersChanged() {
      if (isVacant() && host.user().isActiveGM) void takeOver();
    },
    leave() {
      if (isWriter()) farewell(onlineGms(host), host.tab);
    },
  };
}
