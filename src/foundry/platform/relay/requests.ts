// Any tab asks; the writer queues the request, carries it out once, and answers.
import * as v from "valibot";
import { malformedValues } from "../../../battle/malformed.ts";
import { Refused } from "../../../battle/refused.ts";
import { refusal, type Refusal } from "../../../rules/words.ts";
import { idOf } from "../casts.ts";
import { currentRollMode, ROLL_MODES, type RollMode } from "../compat.ts";
import { register, type Definition } from "../definition.ts";
import { refusalWithRange } from "../words/typed-numbers.ts";
import { notify } from "../words/words.ts";
import { isDoubleClick } from "./double-click.ts";
import { isWriterOnline, NoLongerWriter, onWriterChanged, pingWriter, writerTab } from "./election.ts";
import { enqueue, reportWriterError } from "./queue.ts";
import { defineGmSignal, defineSignal, onlineGms, TAB } from "./socket.ts";

/** In characters of JSON. Starting a battle of the most ships allowed takes about a third of it. */
export const MAX_REQUEST_SIZE = 500_000;
const RESEND_MS = 1500;
const RESENDS = 20;
const ANSWERS_KEPT = 500;

export type Answer<Result = unknown> =
  { readonly ok: true; readonly result?: Result } | { readonly ok: false; readonly refusal: Refusal };

export interface Sender {
  /** As the server names them. */
  readonly user: User.Implementation;
  readonly rollMode: RollMode;
  /** The same in every resend, and fit to be a document's id. */
  readonly requestId: string;
}

const REQUEST = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  /** The tab that the sender takes for the writer. No other acts on it. */
  to: v.string(),
  again: v.boolean(),
  rollMode: v.picklist(ROLL_MODES),
  name: v.string(),
  json: v.string(),
});
type Request = v.InferOutput<typeof REQUEST>;

interface Waiting {
  resendsLeft: number;
  resend(): void;
  finish(answer: Answer): void;
}

const handlers = new Map<string, (body: unknown, sender: Sender) => Promise<unknown>>();
/** On the writer. `null` while the request is in the queue. */
const answers = new Map<string, Answer | null>();
const waiting = new Map<string, Waiting>();
const inFlight = new Map<string, Promise<Answer>>();
let latest: { key: string; answer: Promise<Answer> } | undefined;

function refused(reason: Refusal): Answer<never> {
  return { ok: false, refusal: reason };
}

/** Tells this user why not. */
export function showRefusal(reason: Refusal): Answer<never> {
  notify("warn", refusalWithRange(reason));
  return refused(reason);
}

const reply = defineGmSignal<{ id: string; answer: Answer | null }>("answer", ({ id, answer }) => {
  const asked = waiting.get(id);
  if (answer) asked?.finish(answer);
  else if (asked) asked.resendsLeft = RESENDS;
});

function bodyOf(json: string): unknown {
  if (json.length > MAX_REQUEST_SIZE) throw new Refused(refusal("tooLarge", { most: MAX_REQUEST_SIZE }));
  try {
    return JSON.parse(json);
  } catch {
    throw new Refused(refusal("malformedCommand", { field: "json" }));
  }
}

/** `null` when this tab has lost the pen: the sender will ask its successor. */
async function carryOut({ id, name, json, rollMode }: Request, user: User.Implementation): Promise<Answer | null> {
  try {
    const handle = handlers.get(name);
    if (!handle) return refused(refusal("unknownCommand", { type: name.slice(0, 40) }));
    const body = bodyOf(json);
    return { ok: true, result: await enqueue(() => handle(body, { user, rollMode, requestId: id })) };
  } catch (error) {
    if (error instanceof Refused) return refused(error.refusal);
    reportWriterError(error);
    return error instanceof NoLongerWriter ? null : refused(refusal("writerFault", { reason: String(error) }));
  }
}

async function serve(request: Request, user: User.Implementation): Promise<void> {
  const { id } = request;
  const key = `${idOf(user)}/${id}`;
  let answer = answers.get(key);
  if (answer === undefined) {
    answers.set(key, null);
    answer = await carryOut(request, user);
    if (!answer) return void answers.delete(key);
    answers.set(key, answer);
    const [oldest] = answers.keys();
    if (oldest && answers.size > ANSWERS_KEPT) answers.delete(oldest);
  }
  reply([idOf(user)], { id, answer });
}

const ask = defineSignal("request", REQUEST, (request, user) => {
  if (request.to === TAB) void serve(request, user);
  else if (request.again) pingWriter();
});

/** Asks until a writer answers, so that a request outlives the GM's reload. */
function askWriter(name: string, json: string): Promise<Answer> {
  if (json.length > MAX_REQUEST_SIZE) return Promise.resolve(refused(refusal("tooLarge", { most: MAX_REQUEST_SIZE })));
  if (!isWriterOnline()) return Promise.resolve(refused(refusal("noGm")));
  const request = { id: foundry.utils.randomID(), rollMode: currentRollMode(), name, json };
  const post = (again: boolean): void => ask(onlineGms(), { ...request, to: writerTab().tab, again });
  return new Promise((resolve) => {
    const timer = setInterval(
      () => (asked.resendsLeft-- > 0 ? post(true) : asked.finish(refused(refusal("noAnswer")))),
      RESEND_MS,
    );
    const asked: Waiting = {
      resendsLeft: RESENDS,
      resend: () => post(false),
      finish(answer) {
        clearInterval(timer);
        waiting.delete(request.id);
        resolve(answer);
      },
    };
    waiting.set(request.id, asked);
    post(false);
  });
}

function askOnce(name: string, json: string, clickKey: string, quiet: boolean): Promise<Answer> {
  if (quiet) return askWriter(name, json);
  const key = `${name} ${clickKey}`;
  const same = inFlight.get(key) ?? (latest?.key === key && isDoubleClick() ? latest.answer : undefined);
  if (same) return same;
  const answer = askWriter(name, json).then((given) => {
    inFlight.delete(key);
    return given.ok ? given : showRefusal(given.refusal);
  });
  inFlight.set(key, answer);
  latest = { key, answer };
  return answer;
}

interface RequestOptions<Body> {
  /** Not a user's act: a refusal is not shown. */
  readonly quiet?: boolean;
  /** The part of the body by which a second click is known. By default, all of it. */
  readonly gist?: (body: Body) => unknown;
}

/**
 * `handle` runs on the writer and may call `refuse`; it must check the sender's
 * authority, and know a `requestId` that an earlier writer has stored. Returns the function with which any tab asks.
 */
export function defineRequest<Body, Result = void>(
  name: string,
  schema: v.GenericSchema<unknown, Body>,
  handle: (body: Body, sender: Sender) => Promise<Result>,
  { quiet = false, gist = (body) => body }: RequestOptions<Body> = {},
): Definition & ((body: Body) => Promise<Answer<Result>>) {
  const register = (): void =>
    void handlers.set(name, (body, sender) => {
      const parsed = v.safeParse(schema, body, { abortEarly: true });
      if (parsed.success) return handle(parsed.output, sender);
      const values = malformedValues(schema, parsed.issues[0]);
      throw new Refused(refusal("malformedCommand", { ...values, field: values.field || name }));
    });
  const send = (body: Body): Promise<Answer<Result>> =>
    askOnce(name, JSON.stringify(body), JSON.stringify(gist(body)), quiet) as Promise<Answer<Result>>;
  return Object.assign(send, { register });
}

/** The sender of what the writer does unasked. */
export function writerItself(): Sender {
  return { user: game.user, rollMode: "public", requestId: foundry.utils.randomID() };
}

export function requireGm({ user }: Sender): void {
  if (!user.isGM) throw new Refused(refusal("gmOnly"));
}

export function registerRequests(): void {
  register(ask, reply);
  onWriterChanged(() => waiting.forEach((asked) => asked.resend()));
}
