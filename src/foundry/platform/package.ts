import { MIGRATIONS } from "../documents/format/list.ts";
import { formatAfter } from "../documents/format/migration.ts";

export const SYSTEM_ID = "vector-broadside";

/** The version of everything that the system stores in a world. */
export const FORMAT = formatAfter(MIGRATIONS);

/** `name` is a path under templates/, without its ending. */
export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

export function assetPath(file: string): string {
  return `systems/${SYSTEM_ID}/assets/${file}`;
}
