import type { Point } from "../../../documents/scenes/lattice.ts";
import { toward } from "./pen.ts";

// The map is dark in both of Foundry's themes.
export const COLORS = {
  void: 0x050a12,
  text: 0xdfeaf5,
  dim: 0x9bb1c7,
  helm: 0x56d0f0,
  good: 0x6fe0a2,
  warn: 0xffc45e,
  bad: 0xff7468,
  gravity: 0x9d8cff,
  sun: 0xffe08a,
  air: 0xa8d4ff,
  area: 0xe6a0d8,
} as const;

/** How a side's ships are marked. Each side has a shape as well as a color, for those who cannot tell colors apart. */
export interface SideMarking {
  readonly color: number;
  /** Of the frame around a ship of radius 1. With none it is a circle. */
  readonly corners: readonly Point[];
}

function marking(color: number, count: number, tilt: number): SideMarking {
  const reach = count === 3 ? 1.35 : 1.18;
  const corner = (_: unknown, index: number): Point =>
    toward({ x: 0, y: 0 }, tilt + (index * 2 * Math.PI) / count, reach);
  return { color, corners: Array.from({ length: count }, corner) };
}

const UP = -Math.PI / 2;
const FIRST: SideMarking = marking(0x5cc8ff, 0, 0);
const MARKINGS: readonly SideMarking[] = [
  FIRST,
  marking(0xff8a5c, 4, UP),
  marking(0x8fe388, 4, Math.PI / 4),
  marking(0xf29bea, 6, 0),
  marking(0xf5e663, 3, UP),
  marking(0xc9d4e0, 5, UP),
  marking(0x5fe3d0, 3, -UP),
];

export const BYSTANDER_MARKING: SideMarking = marking(COLORS.dim, 8, Math.PI / 8);

/** By the side's place in the battle. */
export function markingAt(side: number): SideMarking {
  return MARKINGS[side % MARKINGS.length] ?? FIRST;
}
