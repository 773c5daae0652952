import type { Generation } from "./protocol.ts";

/** The build of Foundry that each profile stands in for. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 366 };

export function coreVersionOf(generation: Generation): string {
  return `${generation}.${BUILDS[generation]}`;
}

export function isNewerVersion(a: string | number, b: string | number): boolean {
  return String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
}
