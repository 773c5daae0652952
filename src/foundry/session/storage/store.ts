// A shared state is a Combat subtype. Foundry has no transactions, so one update stores the state together with all that
// must follow from it, and those chores are then done in a way that any later writer can safely repeat.
import { refuse } from "../../../battle/refused.ts";
import { postCard, type CardPost } from "../../documents/cards/post.ts";
import { listOf, text, whole, type Schema } from "../../documents/models/fields.ts";
import { updateTokens, type TokenUpdate } from "../../documents/scenes/token-updates.ts";
import { applyWrites, byWriter, refuseNewer } from "../../documents/writes/apply.ts";
import type { Write } from "../../documents/writes/ship-writes.ts";
import { createDocument, idOf, systemOf, updateDocument, type Data } from "../../platform/casts.ts";
import { FORMAT } from "../../platform/package.ts";
import { assertWriter } from "../../platform/relay/election.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { decodeStored, encodeStored, sealingOf, type Sealing } from "./codec.ts";
import { writeRecord, type RecordEntry } from "./record.ts";

const REQUESTS_KEPT = 40;

export interface PendingWrites {
  readonly writes?: readonly Write[];
  readonly tokens?: readonly TokenUpdate[];
  readonly cards?: readonly CardPost[];
  readonly record?: RecordEntry;
}

/** What anyone may read from the Combat. */
interface Label {
  readonly revision: number;
  /** The UUIDs of the actors that it holds at present. */
  readonly cast: readonly string[];
}

interface Stored extends Label {
  /** The last revision whose chores are done. */
  readonly settled: number;
  readonly data: string;
}

interface Envelope<State> {
  readonly state: State;
  readonly chores: PendingWrites;
  /** The latest requests that it has taken in, so that a resend to the next writer does nothing. */
  readonly requests: readonly string[];
}

export interface Commit<State> {
  readonly state: State;
  readonly chores?: PendingWrites;
  readonly cast: readonly string[];
  /** Core's own fields, such as `round`. */
  readonly core?: Data;
  /** Encrypts the state, its chores and its record. */
  readonly sealing?: Sealing;
}

export function storeSchema(): Schema {
  const counter = (): Schema[string] => whole(0, 0, Number.MAX_SAFE_INTEGER);
  return {
    format: whole(FORMAT, 1, 1000),
    revision: counter(),
    settled: counter(),
    cast: listOf(text()),
    data: text(),
  };
}

export class Store<State> {
  readonly type: string;
  readonly #opened = new WeakMap<Combat.Implementation, { data: string; envelope: Envelope<State> }>();

  readonly #withDefaults: (stored: State) => State;

  /** `withDefaults` gives a stored state the fields that were added after it was written. */
  constructor(type: string, withDefaults = (stored: State) => stored) {
    this.type = type;
    this.#withDefaults = withDefaults;
  }

  holds(combat: unknown): boolean {
    return systemOf(combat, this.type) !== null;
  }

  all(): Combat.Implementation[] {
    return game.combats.filter((combat) => this.holds(combat));
  }

  find(id: string): Combat.Implementation | undefined {
    return this.all().find((combat) => combat.id === id);
  }

  label(combat: Combat.Implementation): Label {
    return this.#stored(combat);
  }

  /** For the writer only. Everyone else is sent a view. */
  read(combat: Combat.Implementation): State {
    return this.#open(combat).state;
  }

  sealing(combat: Combat.Implementation): Sealing | undefined {
    return sealingOf(this.#stored(combat).data);
  }

  hasTakenIn(combat: Combat.Implementation, { requestId }: Sender): boolean {
    return this.#open(combat).requests.includes(requestId);
  }

  /** Its id is the request's. A scene's deletion would take a linked Combat along, so it has no scene. */
  async create(sender: Sender, commit: Commit<State>): Promise<void> {
    const system = this.#system(commit, 1, [sender.requestId]);
    const data = { ...commit.core, _id: sender.requestId, type: this.type, scene: null, system };
    await createDocument(Combat.implementation, data, { ...byWriter(), keepId: true });
    assertWriter();
  }

  async commit(combat: Combat.Implementation, sender: Sender, commit: Commit<State>): Promise<void> {
    await this.overwrite(combat, commit, [...this.#open(combat).requests, sender.requestId].slice(-REQUESTS_KEPT));
  }

  /** A commit that does not read what was there. */
  async overwrite(combat: Combat.Implementation, commit: Commit<State>, requests: string[]): Promise<void> {
    const revision = this.#stored(combat).revision + 1;
    await updateDocument(combat, { ...commit.core, system: this.#system(commit, revision, requests) }, byWriter());
    assertWriter();
    // A module's hook can veto an update, and Foundry then says nothing.
    if (this.#stored(combat).revision !== revision) refuse("notStored");
  }

  /** Does the chores of the last commit, unless they are done. `publish` runs once the documents agree with the state. */
  async settle(combat: Combat.Implementation, publish?: () => void): Promise<void> {
    const { revision, settled } = this.#stored(combat);
    if (settled === revision) return publish?.();
    const { writes = [], tokens = [], cards = [], record } = this.#open(combat).chores;
    const seal = this.sealing(combat)?.seal;
    const failures: unknown[] = [];
    // One chore that Foundry rejects must not hold up the others, nor every later command.
    const attempt = (chore: Promise<void>): Promise<unknown> => chore.catch((error: unknown) => failures.push(error));
    await Promise.all([attempt(applyWrites(writes)), record && attempt(writeRecord(idOf(combat), record, seal))]);
    assertWriter();
    publish?.();
    await Promise.all([attempt(updateTokens(tokens)), ...cards.map((card) => attempt(postCard(card)))]);
    assertWriter();
    if (this.find(idOf(combat))) await updateDocument(combat, { "system.settled": revision }, byWriter());
    if (failures.length > 0) throw failures[0];
  }

  #system({ state, chores = {}, cast, sealing }: Commit<State>, revision: number, requests: string[]): Data {
    refuseNewer(chores.writes ?? []);
    return { revision, cast, data: encodeStored({ state, chores, requests } satisfies Envelope<State>, sealing) };
  }

  #stored(combat: Combat.Implementation): Stored {
    return systemOf(combat, this.type) as Stored;
  }

  #open(combat: Combat.Implementation): Envelope<State> {
    const { data } = this.#stored(combat);
    const known = this.#opened.get(combat);
    if (known?.data === data) return known.envelope;
    const stored = decodeStored<Envelope<State>>(data, this.type);
    const envelope = { ...stored, state: this.#withDefaults(stored.state) };
    this.#opened.set(combat, { data, envelope });
    return envelope;
  }
}
