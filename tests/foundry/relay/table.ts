// Several tabs around a server in memory. Nothing moves until a test lets the clock run.
import { setImmediate } from "node:timers/promises";
import type { Clock, RelayHost } from "../../../src/foundry/platform/relay/host.ts";
import { createRelay, type Relay } from "../../../src/foundry/platform/relay/relay.ts";
import type { Refusal } from "../../../src/rules/words.ts";

export interface Packet {
  readonly kind: string;
  readonly tab: string;
  readonly to: readonly string[];
  readonly body: unknown;
}

class FakeClock implements Clock {
  #now = 0;
  readonly #timers = new Set<{ at: number; run(): void }>();

  after(ms: number, run: () => void): () => void {
    const timer = { at: this.#now + ms, run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** Runs the timers that fall due, in order, and lets every promise run on between them. */
  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      await setImmediate();
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = next.at;
      next.run();
    }
    this.#now = end;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }
}

export class Tab {
  readonly id: string;
  readonly relay: Relay;
  readonly refusalsShown: Refusal[] = [];
  readonly errorsShown: unknown[] = [];
  /** This tab's copy of the writer setting. */
  writer: string;
  isDoubleClick = false;
  /** Neither sends nor receives, as when it has crashed. */
  isSilent = false;

  constructor(
    table: Table,
    readonly userId: string,
  ) {
    this.id = table.newId();
    this.writer = table.writer;
    const host: RelayHost = {
      tab: this.id,
      socket: { emit: (packet, recipients) => this.isSilent || table.emit(userId, packet as Packet, recipients) },
      clock: { after: (ms, run) => table.clock.after(ms, () => this.isSilent || run()) },
      writerSetting: { get: () => this.writer, set: (value) => table.setWriter(value) },
      user: () => table.users().find(({ id }) => id === userId)!,
      users: () => table.users(),
      newId: () => table.newId(),
      rollMode: () => "blind",
      isDoubleClick: () => this.isDoubleClick,
      showRefusal: (reason) => this.refusalsShown.push(reason),
      showError: (error) => this.errorsShown.push(error),
    };
    this.relay = createRelay(host);
    this.relay.register();
  }
}

/** The users are `gm`, `gm2`, `ann` and `bob`. */
export class Table {
  readonly clock = new FakeClock();
  readonly sent: Packet[] = [];
  tabs: Tab[] = [];
  writer = "";
  loses: (packet: Packet) => boolean = () => false;
  ignoresRecipients = false;
  #ids = 0;

  newId(): string {
    return `id${String(++this.#ids).padStart(14, "0")}`;
  }

  users(): User.Implementation[] {
    const users = ["gm", "gm2", "ann", "bob"].map((id) => ({
      id,
      isGM: id.startsWith("gm"),
      active: this.tabs.some(({ userId }) => userId === id),
    }));
    const activeGm = users.find(({ isGM, active }) => isGM && active);
    return users.map((user) => ({ ...user, isActiveGM: user === activeGm }) as User.Implementation);
  }

  /** The tabs that are running and take themselves for the writer. */
  writers(): string[] {
    return this.tabs.filter((tab) => !tab.isSilent && tab.relay.election.isWriter()).map(({ id }) => id);
  }

  sentOf(kind: string): Packet[] {
    return this.sent.filter((packet) => packet.kind === kind);
  }

  open(userId: string): Tab {
    const tab = new Tab(this, userId);
    this.#setTabs([...this.tabs, tab]);
    tab.relay.election.join();
    return tab;
  }

  close(tab: Tab): void {
    tab.relay.election.leave();
    this.crash(tab);
  }

  crash(tab: Tab): void {
    tab.isSilent = true;
    this.#setTabs(this.tabs.filter((each) => each !== tab));
  }

  emit(senderId: string, packet: Packet, recipients: readonly string[] = packet.to): void {
    this.sent.push(packet);
    if (this.loses(packet)) return;
    const json = JSON.stringify(packet);
    this.#broadcast(({ userId, relay }) => {
      if (this.ignoresRecipients || recipients.includes(userId))
        relay.signals.receivePacket(JSON.parse(json), senderId);
    });
  }

  async setWriter(value: string): Promise<void> {
    await this.clock.sleep(0);
    if (value === this.writer) return;
    this.writer = value;
    this.#broadcast((tab) => {
      tab.writer = value;
      tab.relay.writerChanged();
    });
  }

  /** Like Foundry, it reports a user's first tab and their last, and no other. */
  #setTabs(tabs: Tab[]): void {
    const online = () => new Set(this.tabs.map(({ userId }) => userId)).size;
    const before = online();
    this.tabs = tabs;
    if (online() !== before) this.#broadcast(({ relay }) => relay.election.usersChanged());
  }

  #broadcast(deliver: (tab: Tab) => void): void {
    this.clock.after(0, () => this.tabs.filter(({ isSilent }) => !isSilent).forEach(deliver));
  }
}

/** Opens a tab for each user in turn, and waits until the writer is ready for work. */
export async function tableOf(...userIds: string[]): Promise<[Table, ...Tab[]]> {
  const table = new Table();
  for (const userId of userIds) {
    table.open(userId);
    await table.clock.advance(1000);
  }
  return [table, ...table.tabs];
}

/** What a promise has given so far, so that a test fails where it would otherwise hang. */
export function watch<Value>(promise: Promise<Value>): { value?: Value; error?: unknown } {
  const seen: { value?: Value; error?: unknown } = {};
  promise.then(
    (value) => (seen.value = value),
    (error: unknown) => (seen.error = error),
  );
  return seen;
}
