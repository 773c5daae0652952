// Puts one tab's relay together. It reads no global, so a test can run several side by side.
import type * as v from "valibot";
import type { Result } from "../../../rules/words.ts";
import { register, type Definition } from "../definition.ts";
import { createResponder, type Handler } from "./answering.ts";
import { createRequester } from "./asking.ts";
import { createElection, type Election } from "./election.ts";
import type { RelayHost } from "./host.ts";
import { createQueue, type Queue } from "./queue.ts";
import { REQUEST, catchRefusal, type AnswerMessage, type RequestMessage } from "./requests.ts";
import { createSignals, type Signal, type Signals } from "./signals.ts";

interface RequestOptions<Body> {
  /** Not a user's act: a refusal is not shown. */
  readonly quiet?: boolean;
  /** The part of the body by which a second click is known. By default, all of it. */
  readonly gist?: (body: Body) => unknown;
}

export interface Relay extends Definition {
  readonly signals: Signals;
  readonly election: Election;
  readonly queue: Queue;
  /**
   * `handle` runs on the writer and may call `refuse`. It must check the sender's authority, and know a `requestId`
   * that an earlier writer has stored. Returns the function with which any tab asks.
   */
  defineRequest<Body, Success = void>(
    name: string,
    schema: v.GenericSchema<unknown, Body>,
    handle: Handler<Body, Success>,
    options?: RequestOptions<Body>,
  ): Definition & ((body: Body) => Promise<Result<Success>>);
  /** To be called in every tab when the writer setting changes. */
  writerChanged(): void;
}

export function createRelay(host: RelayHost): Relay {
  const signals = createSignals(host);
  const election = createElection(host, signals);
  const queue = createQueue(host, election);
  const sendRequest: Signal<RequestMessage> = signals.defineSignal("request", REQUEST, (request, user) => {
    if (request.to === host.tab) void responder.receiveRequest(request, user);
    else if (request.again) election.pingWriter();
  });
  const requester = createRequester(host, election, sendRequest);
  const sendAnswer = signals.defineGmSignal<AnswerMessage>("answer", requester.receiveAnswer);
  const responder = createResponder(host, queue, sendAnswer);

  function defineRequest<Body, Success>(
    name: string,
    schema: v.GenericSchema<unknown, Body>,
    handle: Handler<Body, Success>,
    { quiet = false, gist = (body) => body }: RequestOptions<Body> = {},
  ): Definition & ((body: Body) => Promise<Result<Success>>) {
    const send = (body: Body): Promise<Result<Success>> => {
      const json = JSON.stringify(body);
      const key = `${name} ${JSON.stringify(gist(body))}`;
      return catchRefusal((quiet ? requester.ask(name, json) : requester.askOnce(name, json, key)) as Promise<Success>);
    };
    return Object.assign(send, { register: () => responder.addHandler(name, schema, handle) });
  }

  return {
    signals,
    election,
    queue,
    defineRequest,
    register: () => register(election, sendRequest, sendAnswer),
    writerChanged() {
      election.cancelPing();
      queue.writerChanged();
      requester.writerChanged();
    },
  };
}
