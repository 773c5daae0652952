import type { Point } from "../../../documents/scenes/lattice.ts";
import { bearing, gap, toward } from "../../../surfaces/canvas/drawing/pen.ts";
import type { MissileFlight } from "../script/cues.ts";
import { missileLookOf } from "../weapons.ts";
import { TURN, type Brush } from "./brush.ts";
import { along, between, smooth } from "./particles.ts";

const DEFENSE = 0x7ff0ff;
const SMOKE = 0x8fa6c8;
/** Parts of the flight's time. */
const LAUNCH_GAP = 0.045;
export const INTERCEPTS = { first: 0.68, last: 0.88 };

function drawMissile(brush: Brush, cue: MissileFlight, fate: MissileFlight["fates"][number], index: number): void {
  const { unit, scenery } = brush;
  const { color, size, blast } = missileLookOf(cue.missile);
  const from = scenery.lattice.center(cue.from);
  const goal = cue.target === null ? scenery.lattice.center(cue.to) : scenery.berthOf(cue.target, cue.to).at;
  const aside = bearing(from, goal) + (index % 2 ? TURN : -TURN) / 4;
  const range = Math.max(gap(from, goal), unit);
  const bow = Math.min(range * 0.3, 2 * unit) * (0.45 + 0.4 * Math.floor(index / 2) + brush.random(0, 0.25));
  const bend = toward(between(from, goal, 0.35), aside, bow);
  const isAstray = cue.target !== null && (fate === "miss" || fate === "lost");
  const aim = isAstray
    ? between(bend, toward(goal, aside, unit * brush.random(0.9, 1.5)), 1 + unit / range)
    : toward(brush.near(goal, unit * 0.15), aside, cue.target === null ? 0 : unit * 0.14 * Math.ceil(index / 2));
  // One that is shot down flies the first part of the same curve, and ends short of the target's hull.
  const share = fate === "stopped" ? Math.max(0.45, 1 - (unit * brush.random(1.3, 2.6)) / range / 1.3) : 1;
  const [via, to] = [between(from, bend, share), along(from, bend, aim, share)];
  const at = cue.at + cue.lasts * LAUNCH_GAP * index;
  // Warheads that burst together would add up to one white disc.
  const late = cue.target === null ? 0 : LAUNCH_GAP * 1.5 * index;
  const ends = cue.at + cue.lasts * (fate === "stopped" ? brush.random(INTERCEPTS.first, INTERCEPTS.last) : 1 + late);
  const flying = {
    at,
    lasts: ends - at,
    color,
    from,
    via,
    to,
    ease: fate === "flies" ? "gliding" : "quickening",
    rise: 0.1,
    fall: 0.03,
  } as const;
  const path = (part: number): Point => along(from, via, to, fate === "flies" ? smooth(part) : part * part);

  if (!brush.isCrowded)
    brush.trail(path, at, ends - at, { color: SMOKE, width: unit * 0.24 * size, lasts: 1.1, strength: 0.4 });
  brush.trail(path, at, ends - at, { color, width: unit * 0.15 * size, lasts: 0.3, strength: 1.2 });
  if (!brush.isCrowded) brush.add({ shape: "glow", ...flying, length: unit * 0.6 * size, strength: 0.45 });
  brush.add({
    shape: "comet",
    ...flying,
    color: 0xdfeaf5,
    length: unit * 0.5 * size,
    width: unit * 0.15 * size,
    strength: 1.5,
  });

  if (cue.opposed && (fate === "stopped" || index < 2)) {
    // A laser that misses fires as the missile passes the same mark.
    const mark = fate === "stopped" ? to : brush.near(path(INTERCEPTS.first), unit * 0.6);
    const fires = fate === "stopped" ? ends - 0.1 : at + (ends - at) * INTERCEPTS.first - 0.1;
    const ray = { shape: "ray", at: fires, lasts: 0.26, color: DEFENSE, width: unit * 0.24, fall: 0.4 } as const;
    brush.stretch(goal, mark, { ...ray, peters: fate !== "stopped" });
  }
  if (fate === "flies") return;
  const burst = unit * (fate === "hit" ? blast : fate === "stopped" ? 0.6 : 0.35);
  const isFirstHit = index === cue.fates.indexOf("hit");
  brush.flash(to, ends, burst * (fate === "hit" && !isFirstHit ? 1.2 : 2.2), color, 0.2 + 0.25 * (burst / unit));
  brush.sparks(to, ends, color, {
    count: 9,
    reach: burst * 1.6,
    lasts: 0.6,
    angle: fate === "hit" ? undefined : bearing(via, to),
    spread: 1.6,
  });
  if (fate === "hit" || fate === "stopped") brush.fireball(to, ends, burst * 1.4, 0.7);
  if (isFirstHit) brush.ring(to, ends, burst * 2.8, color, 0.7, 0.45);
}

export function drawMissiles(brush: Brush, cue: MissileFlight): void {
  cue.fates
    .slice(0, Math.max(1, brush.some(cue.fates.length)))
    .forEach((fate, index) => drawMissile(brush, cue, fate, index));
}
