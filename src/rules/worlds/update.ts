import { hexOf, SUBSECTOR_SIZE } from "./hex.ts";
import type { World } from "./world.ts";

function subsectorOf({ hex }: World): string {
  const { column, row } = hexOf(hex);
  return `${Math.ceil(column / SUBSECTOR_SIZE.columns)},${Math.ceil(row / SUBSECTOR_SIZE.rows)}`;
}

/** A sector may come in several files, so a subsector in which the new one has no world stays as it was. */
export function updatedWorlds(old: readonly World[], fresh: readonly World[]): World[] {
  const covered = new Set(fresh.map(subsectorOf));
  return [...old.filter((world) => !covered.has(subsectorOf(world))), ...fresh];
}
