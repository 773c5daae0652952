import type { Refusal } from "../../../rules/words.ts";
import { idOf } from "../casts.ts";
import type { RollMode } from "../compat.ts";

export interface Socket {
  emit(packet: unknown, recipients: string[]): void;
}

export interface Clock {
  /** Returns the function that cancels it. */
  after(ms: number, run: () => void): () => void;
}

/** All that one tab's relay takes from outside. Of a user it reads only `id`, `isGM`, `active` and `isActiveGM`. */
export interface RelayHost {
  /** Tells this browser tab from any other of the same user. */
  readonly tab: string;
  readonly socket: Socket;
  readonly clock: Clock;
  /** The world setting that names the writer, as `userId/tab`. */
  readonly writerSetting: { get(): string; set(value: string): Promise<void> };
  /** The user of this tab. */
  user(): User.Implementation;
  users(): readonly User.Implementation[];
  /** Sixteen letters and digits, fit to be a document's id. */
  newId(): string;
  rollMode(): RollMode;
  isDoubleClick(): boolean;
  showRefusal(reason: Refusal): void;
  /** For an error on the writer that is no refusal. */
  showError(error: unknown): void;
}

export function onlineGms(host: RelayHost): string[] {
  return host
    .users()
    .filter((user) => user.isGM && user.active)
    .map(idOf);
}
