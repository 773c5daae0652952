// One-way messages between tabs. Nothing is sent again, and nothing is answered.
import * as v from "valibot";
import { idOf } from "../casts.ts";
import { deflated, inflated } from "../compression.ts";
import type { Definition } from "../definition.ts";
import type { RelayHost } from "./host.ts";

const PACKET = v.object({
  kind: v.string(),
  tab: v.string(),
  to: v.array(v.string()),
  body: v.optional(v.unknown()),
  /** In place of a long body. Only a GM's is read, since a short text can inflate to a huge one. */
  deflated: v.optional(v.string()),
});

type Receiver<Body> = (body: Body, from: User.Implementation) => void;

/** Sends to every tab of these users, this tab included, and to nobody else. */
export interface Signal<Body> extends Definition {
  (userIds: readonly string[], body: Body): void;
}

export interface Signals {
  /** A message that anyone may send. One that does not fit the schema is dropped. */
  defineSignal<Body>(kind: string, schema: v.GenericSchema<unknown, Body>, receive: Receiver<Body>): Signal<Body>;
  /** A message that counts only when it comes from a GM, and is then trusted. */
  defineGmSignal<Body>(kind: string, receive: (body: Body) => void): Signal<Body>;
  /** The server gives `senderId`. Nothing in the packet is believed about who sent it. */
  receivePacket(packet: unknown, senderId: string): void;
}

export function createSignals(host: RelayHost): Signals {
  const receivers = new Map<string, Receiver<unknown>>();

  function send(kind: string, userIds: readonly string[], body: unknown): void {
    if (userIds.length === 0) return;
    const json = JSON.stringify(body);
    const short = host.user().isGM && deflated(json);
    host.socket.emit({ kind, tab: host.tab, to: userIds, ...(short ? { deflated: short } : { body }) }, [...userIds]);
    if (!userIds.includes(idOf(host.user()))) return;
    // The same copy as the socket would make, so that a GM's own commands behave like anyone's.
    const copy: unknown = JSON.parse(json);
    queueMicrotask(() => receivers.get(kind)?.(copy, host.user()));
  }

  const defineSignal: Signals["defineSignal"] = (kind, schema, receive) => {
    const register = (): void =>
      void receivers.set(kind, (body, from) => {
        const parsed = v.safeParse(schema, body, { abortEarly: true });
        if (parsed.success) receive(parsed.output, from);
      });
    return Object.assign((userIds: readonly string[], body: unknown) => send(kind, userIds, body), { register });
  };

  function defineGmSignal<Body>(kind: string, receive: (body: Body) => void): Signal<Body> {
    const trusted = v.custom<Body>(() => true);
    return defineSignal(kind, trusted, (body, from) => {
      if (from.isGM) receive(body);
    });
  }

  function receivePacket(packet: unknown, senderId: string): void {
    const from = host.users().find(({ id }) => id === senderId);
    if (!from || !v.is(PACKET, packet)) return;
    // Foundry's `recipients` is undocumented, so this tab's own packets and other users' are dropped here too.
    if (packet.tab === host.tab || !packet.to.includes(idOf(host.user()))) return;
    receivers.get(packet.kind)?.(packet.deflated && from.isGM ? inflated(packet.deflated) : packet.body, from);
  }

  return { defineSignal, defineGmSignal, receivePacket };
}
