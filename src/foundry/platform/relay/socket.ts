import * as v from "valibot";
import { idOf, systemSocket } from "../casts.ts";
import type { Definition } from "../definition.ts";
import { SYSTEM_ID } from "../package.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;

/** Tells this browser tab from any other of the same user. */
export const TAB = foundry.utils.randomID();

const PACKET = v.object({ kind: v.string(), tab: v.string(), to: v.array(v.string()), body: v.unknown() });

type Receiver<Body> = (body: Body, from: User.Implementation) => void;
/** Sends to every tab of these users, this tab included, and to nobody else. */
export interface Signal<Body> extends Definition {
  (userIds: readonly string[], body: Body): void;
}

const receivers = new Map<string, Receiver<unknown>>();

/** A message that anyone may send. One that does not fit the schema is dropped. */
export function defineSignal<Body>(
  kind: string,
  schema: v.GenericSchema<unknown, Body>,
  receive: Receiver<Body>,
): Signal<Body> {
  const register = (): void =>
    void receivers.set(kind, (body, from) => {
      const parsed = v.safeParse(schema, body, { abortEarly: true });
      if (parsed.success) receive(parsed.output, from);
    });
  const send = (userIds: readonly string[], body: Body): void => {
    if (userIds.length === 0) return;
    systemSocket().emit(CHANNEL, { kind, tab: TAB, to: userIds, body }, { recipients: [...userIds] });
    if (!userIds.includes(idOf(game.user))) return;
    // The same copy as the wire would make, so that a GM's own commands behave like anyone's.
    const copy: unknown = JSON.parse(JSON.stringify(body));
    queueMicrotask(() => receivers.get(kind)?.(copy, game.user));
  };
  return Object.assign(send, { register });
}

/** A message that counts only when it comes from a GM, and is then trusted. */
export function defineGmSignal<Body>(kind: string, receive: (body: Body) => void): Signal<Body> {
  const trusted = v.custom<Body>(() => true);
  return defineSignal(kind, trusted, (body, from) => {
    if (from.isGM) receive(body);
  });
}

export function onlineGms(): string[] {
  return game.users.filter((user) => user.isGM && user.active).map(idOf);
}

export function listen(): void {
  // The server names the sender. Nothing in the packet is believed about who sent it.
  systemSocket().on(CHANNEL, (packet, senderId) => {
    const from = game.users.get(senderId);
    if (!from || !v.is(PACKET, packet)) return;
    // `recipients` is undocumented, so a packet is dropped here too if it is an echo or meant for somebody else.
    if (packet.tab !== TAB && packet.to.includes(idOf(game.user))) receivers.get(packet.kind)?.(packet.body, from);
  });
}
