// Changing a sector one subsector at a time.
import { hexOf, hexText, SUBSECTOR_SIZE, type Hex } from "./hex.ts";
import type { World } from "./world.ts";

/** How far its subsector lies from the sector's first. */
function offsetOf(hex: string): Hex {
  const { column, row } = hexOf(hex);
  return {
    column: column - 1 - ((column - 1) % SUBSECTOR_SIZE.columns),
    row: row - 1 - ((row - 1) % SUBSECTOR_SIZE.rows),
  };
}

function subsectorOf(hex: string): string {
  return hexText(offsetOf(hex));
}

export function inSameSubsector(a: string, b: string): boolean {
  return subsectorOf(a) === subsectorOf(b);
}

/** Takes worlds from the first subsector to the one that holds `hex`. */
export function movedToSubsector(worlds: readonly World[], hex: string): World[] {
  const offset = offsetOf(hex);
  return worlds.map((world) => {
    const { column, row } = hexOf(world.hex);
    return { ...world, hex: hexText({ column: column + offset.column, row: row + offset.row }) };
  });
}

/** A sector may come in several files, so a subsector in which the new one has no world stays as it was. */
export function updatedWorlds(old: readonly World[], fresh: readonly World[]): World[] {
  const covered = new Set(fresh.map(({ hex }) => subsectorOf(hex)));
  return [...old.filter(({ hex }) => !covered.has(subsectorOf(hex))), ...fresh];
}
