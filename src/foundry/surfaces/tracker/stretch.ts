// The part of a long list that is worth drawing.

/** Lines are drawn in blocks, so that a little scrolling needs no redraw. */
const BLOCK = 4;

export interface Stretch {
  readonly from: number;
  /** The first that is left out. */
  readonly to: number;
}

/** The lines that show, with at least a block on either side. `top` and `height` are in lines. */
export function stretchOf(count: number, top: number, height: number): Stretch {
  // A list that has grown shorter is still scrolled as before, until it is drawn.
  const first = Math.min(top, Math.max(0, count - height));
  const from = Math.max(0, (Math.floor(first / BLOCK) - 1) * BLOCK);
  return { from, to: Math.min(count, (Math.ceil((first + height) / BLOCK) + 1) * BLOCK) };
}
