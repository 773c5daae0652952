// The sender's half of a request. It is sent again until a writer answers, so that it outlives a GM's reload.
import { refuse, Refused } from "../../../battle/state/refused.ts";
import { refusal } from "../../../rules/words.ts";
import type { Election } from "./election.ts";
import { onlineGms, type RelayHost } from "./host.ts";
import { requireSmallEnough, type AnswerMessage, type RequestMessage } from "./requests.ts";
import type { Signal } from "./signals.ts";

const RESEND_MS = 1500;
const RESENDS = 20;

interface Unanswered {
  readonly request: Omit<RequestMessage, "to" | "again">;
  resendsLeft: number;
  cancelResend?: () => void;
  resolve(result: unknown): void;
  reject(refused: Refused): void;
}

interface Requester {
  /** Gives the handler's result, or is rejected with `Refused`. */
  ask(name: string, json: string): Promise<unknown>;
  /** For a user's act: it shows a refusal, and a second click with the same `key` shares the first one's outcome. */
  askOnce(name: string, json: string, key: string): Promise<unknown>;
  receiveAnswer(message: AnswerMessage): void;
  /** A new writer is asked at once. */
  writerChanged(): void;
}

export function createRequester(host: RelayHost, election: Election, sendRequest: Signal<RequestMessage>): Requester {
  const unanswered = new Map<string, Unanswered>();
  const outcomesByKey = new Map<string, Promise<unknown>>();
  let latest: { key: string; outcome: Promise<unknown> } | undefined;

  function send({ request }: Unanswered, again: boolean): void {
    sendRequest(onlineGms(host), { ...request, to: election.writerTab(), again });
  }

  function resendLater(asked: Unanswered): void {
    asked.cancelResend = host.clock.after(RESEND_MS, () => {
      if (asked.resendsLeft-- > 0) {
        resendLater(asked);
        send(asked, true);
      } else {
        forget(asked);
        asked.reject(new Refused(refusal("noAnswer")));
      }
    });
  }

  function forget({ request, cancelResend }: Unanswered): void {
    cancelResend?.();
    unanswered.delete(request.id);
  }

  async function ask(name: string, json: string): Promise<unknown> {
    requireSmallEnough(json);
    if (!election.isWriterOnline()) refuse("noGm");
    const request = { id: host.newId(), rollMode: host.rollMode(), name, json };
    return new Promise((resolve, reject) => {
      const asked = { request, resendsLeft: RESENDS, resolve, reject };
      unanswered.set(request.id, asked);
      resendLater(asked);
      send(asked, false);
    });
  }

  function askOnce(name: string, json: string, key: string): Promise<unknown> {
    const earlier = outcomesByKey.get(key) ?? (latest?.key === key && host.isDoubleClick() && latest.outcome);
    if (earlier) return earlier;
    const outcome = ask(name, json)
      .catch((error: unknown) => {
        if (error instanceof Refused) host.showRefusal(error.refusal);
        throw error;
      })
      .finally(() => outcomesByKey.delete(key));
    outcomesByKey.set(key, outcome);
    latest = { key, outcome };
    return outcome;
  }

  function receiveAnswer({ id, answer }: AnswerMessage): void {
    const asked = unanswered.get(id);
    if (!asked) return;
    // The writer has it in its queue, so the time allowed starts again.
    if (!answer) return void (asked.resendsLeft = RESENDS);
    forget(asked);
    if (answer.ok) asked.resolve(answer.result);
    else asked.reject(new Refused(answer.refusal));
  }

  return { ask, askOnce, receiveAnswer, writerChanged: () => unanswered.forEach((asked) => send(asked, false)) };
}
