// A script's particles, in full or calm.
import { gap } from "../../../surfaces/canvas/drawing/pen.ts";
import type { Cue, Script } from "../script/cues.ts";
import { lookOf, missileLookOf } from "../weapons.ts";
import { drawBeams, lineOfFire } from "./beams.ts";
import { Brush, FLAME } from "./brush.ts";
import { drawMissiles } from "./missiles.ts";
import type { Particle } from "./particles.ts";
import type { Scenery } from "./scenery.ts";
import { drawGlide, drawHit, drawShipCue, JUMP, SAND, SCREEN } from "./ships.ts";

/** Beyond so many cues, each gets fewer sparks. */
const CROWD = 40;
const LEAST_DETAIL = 0.15;
/** Slow and faint enough that nothing flashes. */
const CALM = { lasts: 1.8, rise: 0.35, fall: 0.45, strength: 0.55 };

function drawInFull(brush: Brush, cue: Cue): void {
  if (cue.kind === "glide") drawGlide(brush, cue);
  else if (cue.kind === "beam") drawBeams(brush, cue);
  else if (cue.kind === "missiles") drawMissiles(brush, cue);
  else if (cue.kind === "hit") drawHit(brush, cue);
  else if (cue.kind !== "caption") drawShipCue(brush, cue);
}

/** Lines and rings that stand still, and only fade in and out. */
function drawCalmly(brush: Brush, cue: Cue): void {
  const { lattice } = brush.scenery;
  const still = { ...CALM, at: cue.at };
  const line = { ...still, shape: "line", width: brush.unit * 0.2, strength: 1 } as const;
  if (cue.kind === "beam") {
    const { from, to } = lineOfFire(brush, cue, cue.shots.includes("hit") ? "hit" : (cue.shots[0] ?? "miss"), 0);
    brush.stretch(from, to, { ...line, color: lookOf(cue.weapon).color });
  } else if (cue.kind === "missiles") {
    const [from, to] = [lattice.center(cue.from), lattice.center(cue.to)];
    if (gap(from, to) > 0) brush.stretch(from, to, { ...line, color: missileLookOf(cue.missile).color });
  } else if (cue.kind !== "glide" && cue.kind !== "caption" && cue.kind !== "launch") {
    const isHeld = cue.kind === "hit" && cue.screened && cue.harms === 0;
    const color = isHeld
      ? SCREEN
      : cue.kind === "sand"
        ? SAND
        : cue.kind === "jump" || cue.kind === "charge"
          ? JUMP
          : FLAME;
    const length = brush.scenery.sizeOf(cue.ship, cue.cell) * (cue.kind === "hit" ? 1.7 : 2.6);
    brush.add({ ...still, shape: "ring", color, from: brush.scenery.berthOf(cue.ship, cue.cell).at, length });
  }
}

export function particlesOf({ cues, after }: Script, scenery: Scenery, isCalm: boolean): Particle[] {
  const brush = new Brush(scenery, Math.max(LEAST_DETAIL, Math.min(1, CROWD / cues.length)), after.turn + cues.length);
  for (const cue of cues) (isCalm ? drawCalmly : drawInFull)(brush, cue);
  return brush.particles;
}
