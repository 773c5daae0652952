// A token whose ship is gliding keeps its place and still takes clicks. Only its picture is not drawn.
import type { ShipId } from "../../../battle/state/state.ts";
import { tokenOf, type TableBattle } from "../../session/battle/client.ts";
import { posedScale } from "../../surfaces/canvas/input/token-poses.ts";
import type { Art } from "./drawing/hull.ts";

let hidden = new Set<Token.Implementation>();

/** The token that this user sees for a ship, if any. */
export function shownToken(battle: TableBattle, ship: ShipId): Token.Implementation | null {
  const token = battle.isReplay ? null : tokenOf(ship, battle);
  return token && !token.hidden ? token.object : null;
}

export function artOf(token: Token.Implementation | null | undefined): Art | null {
  const mesh = token?.mesh;
  if (!token || !mesh?.texture?.valid) return null;
  const whole = (size: number): number => Math.abs(size) / posedScale(token.document);
  return { texture: mesh.texture, width: whole(mesh.width), height: whole(mesh.height), tint: mesh.tint };
}

/** Its width in cells, or 0 for no token. */
export function cellsOf(token: Token.Implementation | null | undefined): number {
  return token ? Math.max(token.document.width, token.document.height) : 0;
}

/** Foundry moves a token by changing its document, and leaves the place that it is bound for in the source. */
export function hasArrived({ document, destroyed }: Token.Implementation): boolean {
  return destroyed || (document.x === document._source.x && document.y === document._source.y);
}

/** Hides the pictures of these tokens, and shows those of the others again. */
export function hidePictures(tokens: Iterable<Token.Implementation | null>): void {
  const now = new Set([...tokens].filter((token) => token !== null));
  for (const token of hidden) if (token.mesh && !now.has(token)) token.mesh.renderable = true;
  hidden = now;
  keepPicturesHidden();
}

/** For every frame, since Foundry or a module may draw a token afresh at any time. */
export function keepPicturesHidden(): void {
  for (const { mesh } of hidden) if (mesh) mesh.renderable = false;
}
