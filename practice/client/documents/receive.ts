import { deepClone } from "../../shared/data.ts";
import type { Operation } from "../../shared/protocol.ts";
import { EMBEDDED, parseUuid, uuidOf } from "../../shared/store.ts";
import { Hooks } from "../core/hooks.ts";
import { game, table } from "../core/state.ts";
import type { Document } from "./document.ts";
import { resolveUuid } from "./uuid.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** Brings the top-level documents that an operation touched into step with the store. */
function refresh(operation: Operation): void {
  const { type, parentUuid, pack, entries } = operation;
  const root = parentUuid ? parseUuid(parentUuid).steps[0] : undefined;
  const collection = pack ? game.packs.get(pack) : game.collections.get(root?.type ?? type);
  for (const id of root ? [root.id] : entries.map(({ _id }) => _id)) {
    if (pack && type === "Folder") game.packs.get(pack)?.refreshFolder(id);
    else collection?.refresh(id);
    if (pack || !["Actor", "Scene"].includes(root?.type ?? type)) continue;
    for (const scene of game.scenes) scene.tokens.forEach((token) => token._refreshActor(root?.type !== "Scene"));
  }
}

function guarded(action: () => void): void {
  try {
    action();
  } catch (error) {
    console.error(error);
  }
}

/** The receiving half of a write: `_onCreate` and its kin, and then the hook, run on every client. */
export function receiveOperation(operation: Operation, userId: string): void {
  const { action, type, parentUuid, pack, entries } = operation;
  const find = (): (Document | null)[] => entries.map(({ _id }) => resolveUuid(uuidOf(operation, _id)));
  const doomed = action === "delete" ? find() : undefined;
  table.store.apply(operation);
  refresh(operation);
  const documents = doomed ?? find();
  const parent = resolveUuid(parentUuid);
  const options = { ...operation.options, action, parent, pack };

  documents.forEach((document, index) => {
    if (!document) return;
    const data = deepClone(entries[index] ?? {});
    guarded(() => {
      if (action === "delete") document._onDelete(options, userId);
      else document[`_on${VERBS[action]}`](data, options, userId);
    });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  });

  const field = parent && EMBEDDED[parent.documentName]?.[type];
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  if (parent && field) {
    guarded(() => parent[`_on${VERBS[action]}DescendantDocuments`](parent, field, documents, data, options, userId));
    if (operation.options.render !== false)
      parent.render(false, { renderContext: `${action}${field}`, renderData: data });
  }
  if (pack) Hooks.callAll("updateCompendium", game.packs.get(pack), documents, options, userId);
  const rootType = parentUuid ? (parseUuid(parentUuid).steps[0]?.type ?? "") : type;
  if (pack) game.packs.get(pack)?.render();
  else if (operation.options.render !== false)
    game.collections.get(rootType)?.render(false, { renderContext: `${action}${type}`, renderData: data });
}
