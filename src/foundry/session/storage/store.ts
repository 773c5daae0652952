// The store of a shared state, bound to Foundry's documents.
import { FORMAT } from "../../../exchange/foundry-data/format.ts";
import { postCard } from "../../documents/cards/post.ts";
import { listOf, text, whole, type Schema } from "../../documents/models/fields.ts";
import { updateTokens } from "../../documents/scenes/token-updates.ts";
import { applyWrites, byWriter, refuseNewer } from "../../documents/writes/apply.ts";
import { createDocument, updateDocument } from "../../platform/casts.ts";
import { assertWriter } from "../../platform/relay/this-tab.ts";
import { yieldToBrowser } from "../../platform/slices.ts";
import { keyForSeal } from "./keyring.ts";
import { writeRecord } from "./record.ts";
import { StateStore, type StoreHost } from "./state-store.ts";

const FOUNDRY: StoreHost = {
  combats: () => game.combats.contents,
  createCombat: (data) => createDocument(Combat.implementation, data, { ...byWriter(), keepId: true }),
  updateCombat: (combat, changes) => updateDocument(combat, changes, byWriter()),
  assertWriter,
  yieldToBrowser,
  keyForSeal,
  refuseNewer,
  applyWrites,
  writeRecord,
  updateTokens,
  postCard,
  async activateScene(id) {
    const scene = game.scenes.get(id);
    if (scene && !scene.active) await scene.activate();
  },
};

export class Store<State> extends StateStore<State> {
  constructor(type: string, withDefaults?: (stored: State) => State) {
    super(FOUNDRY, type, withDefaults);
  }
}

export function storeSchema(): Schema {
  const counter = (): Schema[string] => whole(0, 0, Number.MAX_SAFE_INTEGER);
  return {
    format: whole(FORMAT, 1, 1000),
    revision: counter(),
    settled: counter(),
    // The UUIDs of the actors that take part.
    cast: listOf(text()),
    data: text(),
  };
}
