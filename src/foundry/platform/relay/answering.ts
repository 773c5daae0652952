// The writer's half of a request. It is checked, queued and carried out once, and a resend gets the same answer.
import * as v from "valibot";
import { refuse, Refused } from "../../../battle/state/refused.ts";
import { malformedValues } from "../../../battle/turn/malformed.ts";
import { idOf } from "../casts.ts";
import { NoLongerWriter } from "./election.ts";
import type { RelayHost } from "./host.ts";
import type { Queue } from "./queue.ts";
import {
  answerOf,
  requireSmallEnough,
  catchRefusal,
  type AnswerMessage,
  type RequestMessage,
  type Sender,
} from "./requests.ts";
import type { Signal } from "./signals.ts";

const ANSWERS_KEPT = 500;

export type Handler<Body, Result = unknown> = (body: Body, sender: Sender) => Promise<Result>;

interface Responder {
  addHandler<Body>(name: string, schema: v.GenericSchema<unknown, Body>, handle: Handler<Body>): void;
  receiveRequest(request: RequestMessage, user: User.Implementation): Promise<void>;
}

function parseJson(json: string): unknown {
  requireSmallEnough(json);
  try {
    return JSON.parse(json);
  } catch {
    refuse("malformedCommand", { field: "json" });
  }
}

function checked<Body>(name: string, schema: v.GenericSchema<unknown, Body>, body: unknown): Body {
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const values = malformedValues(schema, parsed.issues[0]);
  refuse("malformedCommand", { ...values, field: values.field || name });
}

export function createResponder(host: RelayHost, queue: Queue, sendAnswer: Signal<AnswerMessage>): Responder {
  const handlers = new Map<string, Handler<unknown>>();
  /** By user and request, so that nobody is given the answer to another's. */
  const answers = new Map<string, AnswerMessage>();

  async function carryOut({ id, name, json, rollMode }: RequestMessage, user: User.Implementation): Promise<unknown> {
    const handle = handlers.get(name) ?? refuse("unknownCommand", { type: name.slice(0, 40) });
    const body = parseJson(json);
    try {
      return await queue.enqueue(() => handle(body, { user, rollMode, requestId: id }));
    } catch (error) {
      if (error instanceof Refused || error instanceof NoLongerWriter) throw error;
      host.showError(error);
      refuse("writerFault", { reason: String(error) });
    }
  }

  async function receiveRequest(request: RequestMessage, user: User.Implementation): Promise<void> {
    const { id } = request;
    const key = `${idOf(user)}/${id}`;
    let message = answers.get(key);
    if (!message) {
      answers.set(key, { id, answer: null });
      try {
        message = { id, answer: answerOf(await catchRefusal(carryOut(request, user))) };
      } catch (error) {
        answers.delete(key);
        // Another tab has become the writer. The sender will ask that one, so no answer is due from here.
        if (error instanceof NoLongerWriter) return;
        throw error;
      }
      answers.set(key, message);
      const [oldest] = answers.keys();
      if (oldest && answers.size > ANSWERS_KEPT) answers.delete(oldest);
    }
    sendAnswer([idOf(user)], message);
  }

  return {
    receiveRequest,
    addHandler: (name, schema, handle) =>
      void handlers.set(name, (body, sender) => handle(checked(name, schema, body), sender)),
  };
}
