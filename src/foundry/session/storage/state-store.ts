// A shared state is a Combat subtype. Foundry has no transactions, so one update stores the state together with all the
// writes that must follow from it. Those pending writes are then made in a way that any later writer can safely repeat.
import { refuse } from "../../../battle/state/refused.ts";
import type { CardPost } from "../../documents/cards/post.ts";
import type { TokenUpdate } from "../../documents/scenes/token-updates.ts";
import type { Write } from "../../documents/writes/write.ts";
import { idOf, systemOf, type Data } from "../../platform/casts.ts";
import type { Sender } from "../../platform/relay/requests.ts";
import { decodeStored, encodeStored, sealingOf, type KeyForSeal, type Sealing } from "./codec.ts";
import type { RecordEntry } from "./record.ts";

const REQUESTS_KEPT = 40;

export interface PendingWrites {
  readonly writes?: readonly Write[];
  readonly tokens?: readonly TokenUpdate[];
  readonly cards?: readonly CardPost[];
  readonly record?: RecordEntry;
  /** The id of the scene to which everybody is brought. */
  readonly scene?: string;
}

/** What anyone may read from the Combat. */
interface StoreSummary {
  readonly revision: number;
  /** The UUIDs of the actors that take part at present. */
  readonly actors: readonly string[];
}

interface Stored {
  readonly revision: number;
  /** The summary's `actors`, under the key that stored worlds have. */
  readonly cast: readonly string[];
  /** The last revision whose pending writes have been made. */
  readonly settled: number;
  readonly data: string;
}

interface Envelope<State> {
  readonly state: State;
  /** The pending writes of this revision, under the key that stored worlds have. */
  readonly chores: PendingWrites;
  /** The latest requests that were committed, so that a resend to the next writer does nothing. */
  readonly requests: readonly string[];
}

export interface Commit<State> {
  readonly state: State;
  readonly pendingWrites?: PendingWrites;
  /** The UUIDs of the actors that take part from now on. */
  readonly actors: readonly string[];
  /** Core's own fields, such as `round`. */
  readonly core?: Data;
  /** Encrypts the state, its pending writes and its record. */
  readonly sealing?: Sealing;
}

/** All that a store takes from outside. The writes that follow a commit must each be safe to repeat. */
export interface StoreHost {
  combats(): readonly Combat.Implementation[];
  createCombat(data: Data): Promise<void>;
  updateCombat(combat: Combat.Implementation, changes: Data): Promise<void>;
  assertWriter(): void;
  yieldToBrowser(): Promise<void>;
  readonly keyForSeal: KeyForSeal;
  /** Refuses writes to a document that a newer release has stored. */
  refuseNewer(writes: readonly Write[]): void;
  applyWrites(writes: readonly Write[]): Promise<void>;
  writeRecord(combatId: string, entry: RecordEntry, seal?: string): Promise<void>;
  updateTokens(updates: readonly TokenUpdate[]): Promise<void>;
  postCard(card: CardPost): Promise<void>;
  activateScene(id: string): Promise<void>;
}

export class StateStore<State> {
  readonly type: string;
  readonly #opened = new WeakMap<Combat.Implementation, { data: string; envelope: Envelope<State> }>();
  readonly #host: StoreHost;
  readonly #withDefaults: (stored: State) => State;

  /** `withDefaults` gives a stored state the fields that were added after it was written. */
  constructor(host: StoreHost, type: string, withDefaults = (stored: State) => stored) {
    this.#host = host;
    this.type = type;
    this.#withDefaults = withDefaults;
  }

  holds(combat: unknown): boolean {
    return systemOf(combat, this.type) !== null;
  }

  all(): Combat.Implementation[] {
    return this.#host.combats().filter((combat) => this.holds(combat));
  }

  find(id: string): Combat.Implementation | undefined {
    return this.all().find((combat) => combat.id === id);
  }

  summary(combat: Combat.Implementation): StoreSummary {
    const { revision, cast } = this.#stored(combat);
    return { revision, actors: cast };
  }

  /** Whether the last commit's pending writes have been made. */
  isSettled(combat: Combat.Implementation): boolean {
    const { revision, settled } = this.#stored(combat);
    return settled === revision;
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
    await this.#host.createCombat(data);
    this.#host.assertWriter();
  }

  async commit(combat: Combat.Implementation, sender: Sender, commit: Commit<State>): Promise<void> {
    await this.overwrite(combat, commit, [...this.#open(combat).requests, sender.requestId].slice(-REQUESTS_KEPT));
  }

  /** A commit that does not read what was there. */
  async overwrite(combat: Combat.Implementation, commit: Commit<State>, requests: string[]): Promise<void> {
    const revision = this.#stored(combat).revision + 1;
    await this.#host.updateCombat(combat, { ...commit.core, system: this.#system(commit, revision, requests) });
    this.#host.assertWriter();
    // A module's hook can veto an update, and Foundry then says nothing.
    if (this.#stored(combat).revision !== revision) refuse("notStored");
  }

  /** Makes the last commit's pending writes, if still due. `publish` runs once the documents agree with the state. */
  async settle(combat: Combat.Implementation, publish?: () => void): Promise<void> {
    if (this.isSettled(combat)) return publish?.();
    const { revision } = this.#stored(combat);
    const { writes = [], tokens = [], cards = [], record, scene } = this.#open(combat).chores;
    const seal = this.sealing(combat)?.seal;
    await this.#pause();
    const failures: unknown[] = [];
    // One write that Foundry rejects must not hold up the others, nor every later command.
    const attempt = (write: Promise<void>): Promise<unknown> => write.catch((error: unknown) => failures.push(error));
    await Promise.all([
      attempt(this.#host.applyWrites(writes)),
      record && attempt(this.#host.writeRecord(idOf(combat), record, seal)),
    ]);
    await this.#pause();
    publish?.();
    await this.#pause();
    await Promise.all([
      attempt(this.#host.updateTokens(tokens)),
      ...cards.map((card) => attempt(this.#host.postCard(card))),
    ]);
    // Only now, when the tokens that nobody may see are hidden.
    if (scene) await attempt(this.#host.activateScene(scene));
    this.#host.assertWriter();
    if (this.find(idOf(combat))) await this.#host.updateCombat(combat, { "system.settled": revision });
    if (failures.length > 0) throw failures[0];
  }

  /** With a fleet, each stage of settling is long enough to be a task of its own. */
  async #pause(): Promise<void> {
    await this.#host.yieldToBrowser();
    this.#host.assertWriter();
  }

  #system({ state, pendingWrites = {}, actors, sealing }: Commit<State>, revision: number, requests: string[]): Data {
    this.#host.refuseNewer(pendingWrites.writes ?? []);
    const envelope: Envelope<State> = { state, chores: pendingWrites, requests };
    return { revision, cast: actors, data: encodeStored(envelope, this.#host.keyForSeal, sealing) };
  }

  #stored(combat: Combat.Implementation): Stored {
    return systemOf(combat, this.type) as Stored;
  }

  #open(combat: Combat.Implementation): Envelope<State> {
    const { data } = this.#stored(combat);
    const known = this.#opened.get(combat);
    if (known?.data === data) return known.envelope;
    const stored = decodeStored<Envelope<State>>(data, this.type, this.#host.keyForSeal);
    const envelope = { ...stored, state: this.#withDefaults(stored.state) };
    this.#opened.set(combat, { data, envelope });
    return envelope;
  }
}
