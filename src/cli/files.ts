import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file at or under a path, sorted; none if it does not exist. */
export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}
