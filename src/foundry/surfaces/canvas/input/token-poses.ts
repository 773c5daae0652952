// Fits tokens to the chart, in this browser only: a ship's to its place in a shared cell, and a world's to its globe.
// No document changes, and Foundry's own clicks, drags and keys find each ship where it is drawn.
import { minus } from "../../../../rules/flight/cell.ts";
import type { Point } from "../../../documents/scenes/lattice.ts";
import { onHook } from "../../../platform/casts.ts";
import { tokenOf, type TableBattle } from "../../../session/battle/client.ts";
import { globeRadius, shrinkOf, type Chart } from "../drawing/chart.ts";
import { names } from "../overlays/names.ts";
import { isShown } from "../toggles.ts";

interface Pose {
  /** From where Foundry puts the picture, in canvas pixels. */
  readonly shift: Point;
  readonly scale: number;
  /** The radius within which it takes the pointer, in canvas pixels. With none, that is left to Foundry. */
  readonly reach?: number;
  /** Behind every ship, and dimmed so that they show against it. */
  readonly isWorld?: boolean;
}

const AS_IT_IS: Pose = { shift: { x: 0, y: 0 }, scale: 1 };
/** Our worlds fill this much of their pictures. */
const GLOBE_IN_PICTURE = 0.9;
const WORLD_ALPHA = 0.62;
/** Among the scene's art: above tiles and drawings, below tokens. */
const WORLD_SORT_LAYER = 650;

let poses = new Map<TokenDocument.Implementation, Pose>();
/** The UUIDs of the tokens whose names the map writes. */
let named = new Set<string | null | undefined>();
const changed = new WeakMap<object, Map<PropertyKey, { readonly theirs: unknown; readonly ours: unknown }>>();

/** Foundry sets a property afresh in some refreshes and not in others. A change always starts from its last value. */
function adjust<Holder extends object, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  change: (theirs: Holder[Key]) => Holder[Key],
): void {
  const known = changed.get(holder) ?? new Map<PropertyKey, { theirs: unknown; ours: unknown }>();
  const last = known.get(key);
  const theirs = last && last.ours === holder[key] ? (last.theirs as Holder[Key]) : holder[key];
  holder[key] = change(theirs);
  changed.set(holder, known.set(key, { theirs, ours: holder[key] }));
}

function pose(token: Token.Implementation, { shift, scale, reach, isWorld }: Pose): void {
  const { mesh } = token;
  if (!mesh || token.destroyed) return;
  for (const axis of ["x", "y"] as const) {
    adjust(mesh.position, axis, (place) => place + shift[axis]);
    adjust(mesh.scale, axis, (size) => size * scale);
  }
  adjust(token, "hitArea", (area) =>
    reach ? new PIXI.Circle(token.w / 2 + shift.x, token.h / 2 + shift.y, reach) : area,
  );
  adjust(token, "zIndex", (index) => (isWorld ? -1 : index));
  adjust(mesh, "sortLayer", (layer) => (isWorld ? WORLD_SORT_LAYER : layer));
  adjust(mesh, "alpha", (alpha) => (isWorld ? alpha * WORLD_ALPHA : alpha));
}

function isSamePose(a: Pose, b: Pose): boolean {
  return a.shift.x === b.shift.x && a.shift.y === b.shift.y && a.scale === b.scale && a.reach === b.reach;
}

function posesOf({ view, ships, lattice, cellPixels }: Chart, battle: TableBattle): typeof poses {
  const wanted: typeof poses = new Map();
  for (const ship of ships) {
    const { vessel, fanned, bare, at, radius } = ship;
    const token = fanned && !bare && tokenOf(vessel.id, battle);
    if (!token) continue;
    wanted.set(token, {
      shift: minus(at, lattice.center(vessel.cell)),
      scale: shrinkOf(ship, cellPixels, Math.max(token.width, token.height)),
      reach: (radius * lattice.size) / cellPixels,
    });
  }
  for (const planet of view.map.planets) {
    const token = canvas?.scene?.tokens.get(planet.id);
    if (!token || token.hidden) continue;
    const cells = Math.min(token.width, token.height) * Math.abs(token.texture.scaleX) * GLOBE_IN_PICTURE;
    // One that the GM has made larger stays so.
    const scale = Math.max(1, (2 * globeRadius(planet, cellPixels)) / (cells * cellPixels));
    wanted.set(token, { ...AS_IT_IS, scale, isWorld: true });
  }
  return wanted;
}

/** With no chart, every token is as Foundry has it. */
export function poseTokens(chart: Chart | null, battle: TableBattle | undefined): void {
  const before = poses;
  named = new Set(
    chart && isShown(names) ? chart.ships.map(({ vessel }) => battle?.stage.ships[vessel.id]?.token) : [],
  );
  poses = chart && battle ? posesOf(chart, battle) : new Map<TokenDocument.Implementation, Pose>();
  for (const token of new Set([...before.keys(), ...poses.keys()])) {
    const [was, wanted] = [before.get(token), poses.get(token) ?? AS_IT_IS];
    if (!(was && isSamePose(was, wanted)) && token.object) pose(token.object, wanted);
  }
}

/** The size of a token's picture now, against the size that Foundry gives it. */
export function posedScale(token: TokenDocument.Implementation): number {
  return poses.get(token)?.scale ?? 1;
}

export function holdPoses(): void {
  onHook("refreshToken", (token: Token.Implementation) => {
    const held = poses.get(token.document);
    if (held) pose(token, held);
    // Foundry's own name would lie across ours.
    if (token.nameplate) adjust(token.nameplate, "renderable", (shows) => shows && !named.has(token.document.uuid));
  });
}
