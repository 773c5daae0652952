// A scene and its tokens in the battle's terms. Only documents are read, so the scene need not be the viewed one.
import { minus, plus, type Cell } from "../../../rules/flight/cell.ts";
import { Lattice, type GridLayout, type Point } from "./lattice.ts";

/** By Foundry's grid type; 0 is gridless. */
const LAYOUTS: readonly (GridLayout | null)[] = [null, "square", "hexRows", "hexRows", "hexColumns", "hexColumns"];

/** An even-sized token's middle lies on a corner. Looking a little up and left of it picks one cell, always the same. */
const OFF_CORNER: Point = { x: -2, y: -3 };

/** `null` for no scene, or a gridless one. */
export function latticeOf(scene: Scene.Implementation | null | undefined): Lattice | null {
  const layout = scene && LAYOUTS[scene.grid.type];
  if (!layout) return null;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const origin = scene.grid.getCenterPoint(plus({ x: x + width / 2, y: y + height / 2 }, OFF_CORNER));
  return new Lattice(layout, scene.grid.size, { x: origin.x, y: origin.y }, { x, y, width, height });
}

/** From a token's `x` and `y` to its middle, whatever its size. */
function toMiddle(token: TokenDocument.Implementation): Point {
  return minus(token.getCenterPoint(), token);
}

/** Where a token is stored to be. Its own `x` and `y` lag behind while it glides there. */
export function storedPlace({
  _source: { x, y, rotation },
}: TokenDocument.Implementation): Point & { rotation: number } {
  return { x, y, rotation: rotation ?? 0 };
}

/** The cell that a token is in, or would be in with its corner at `place`. */
export function cellOfToken(
  lattice: Lattice,
  token: TokenDocument.Implementation,
  place: Point = storedPlace(token),
): Cell {
  return lattice.cellAt(plus(plus(place, toMiddle(token)), OFF_CORNER));
}

export function facingOfToken(lattice: Lattice, token: TokenDocument.Implementation): number {
  return lattice.facingOf(storedPlace(token).rotation);
}

/** The `x` and `y` that center a token on a cell. */
export function tokenPlace(lattice: Lattice, token: TokenDocument.Implementation, cell: Cell): Point {
  const { x, y } = minus(lattice.center(cell), toMiddle(token));
  return { x: Math.round(x), y: Math.round(y) };
}
