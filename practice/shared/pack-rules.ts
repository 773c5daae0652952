import type { Source } from "./data.ts";
import type { PackInfo } from "./protocol.ts";

/** One less than in a world (types: `CompendiumCollection#maxFolderDepth`, `CONST.FOLDER_MAX_DEPTH`). */
export const MAX_PACK_FOLDER_DEPTH = 3;

function depthOf(folder: Source, folders: Source[]): number {
  let depth = 0;
  for (let at: Source | undefined = folder; at && depth <= MAX_PACK_FOLDER_DEPTH; depth++) {
    const above: unknown = at.folder;
    at = folders.find(({ _id }) => _id === above);
  }
  return depth;
}

/** Why a compendium with these folders cannot hold a top-level document, or nothing if it can. */
export function packRefusal(pack: PackInfo, folders: Source[], type: string, source: Source): string | undefined {
  const named = `${type} "${String(source.name)}"`;
  if ((type === "Folder" ? source.type : type) !== pack.type) {
    return `${named} does not belong in ${pack.id}, which holds ${pack.type} documents.`;
  }
  if (source.folder && !folders.some(({ _id }) => _id === source.folder)) {
    return `${named} names a folder that is not in ${pack.id}.`;
  }
  if (type === "Folder" && depthOf(source, folders) > MAX_PACK_FOLDER_DEPTH) {
    return `${named} is too deep: folders in a compendium nest at most ${MAX_PACK_FOLDER_DEPTH} deep.`;
  }
  return undefined;
}
