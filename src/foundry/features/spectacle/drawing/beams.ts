import type { Point } from "../../../documents/scenes/lattice.ts";
import { bearing, gap, toward } from "../../../surfaces/canvas/drawing/pen.ts";
import { endOf, type BeamFire, type ShotEnd } from "../script/cues.ts";
import { lookOf, type BeamLook } from "../weapons.ts";
import { TURN, type Brush } from "./brush.ts";
import { between } from "./particles.ts";
import { SAND, screenRadius } from "./ships.ts";

interface Shot {
  readonly look: BeamLook;
  readonly from: Point;
  readonly to: Point;
  readonly at: number;
  /** Until it reaches the target, or passes it. */
  readonly flight: number;
  /** How many times as far as the target it goes. */
  readonly overshoot: number;
  /** Less for each of several shots, whose light would add up to plain white. */
  readonly strength: number;
}

const BURN_SECONDS = 0.62;
const SHOT_GAP = 0.07;
const PULSES = 4;
const PULSE_GAP = 0.1;

function steady(shape: "ray" | "helix" | "lightning") {
  return (brush: Brush, { look: { color, width }, from, to, at, overshoot, strength }: Shot): void => {
    const peters = overshoot > 1;
    brush.stretch(from, to, {
      shape,
      at,
      lasts: BURN_SECONDS,
      color,
      width: width * brush.unit,
      fall: 0.4,
      peters,
      strength,
    });
    brush.flash(from, at, brush.unit * 0.9, color, BURN_SECONDS);
    if (!peters) brush.flash(to, at + 0.1, brush.unit * 1.1, color, BURN_SECONDS);
  };
}

function pulses(brush: Brush, { look: { color, width }, from, to, at, flight, overshoot }: Shot): void {
  const { unit } = brush;
  const length = Math.min(1.3 * unit, gap(from, to) / 2);
  const angle = bearing(from, to);
  const path = { from: toward(from, angle, length / 2), to: toward(to, angle, -length / 3), angle };
  for (let pulse = 0; pulse < PULSES; pulse++) {
    const leaves = at + pulse * PULSE_GAP;
    const fall = overshoot > 1 ? 0.4 : 0.02;
    brush.add({
      shape: "comet",
      at: leaves,
      lasts: flight * overshoot,
      color,
      ...path,
      length,
      width: width * unit,
      fall,
      strength: 1.4,
    });
    brush.flash(from, leaves, unit * 0.7, color, PULSE_GAP * 1.3);
    if (overshoot === 1) brush.flash(to, leaves + flight, unit * 0.9, color, PULSE_GAP * 1.6);
  }
}

function bolt(brush: Brush, { look: { color, width }, from, to, at, flight, overshoot, strength }: Shot): void {
  const size = width * brush.unit;
  const [angle, lasts] = [bearing(from, to), flight * overshoot];
  const flying = { at, lasts, color, angle, strength, rise: 0.12, fall: overshoot > 1 ? 0.4 : 0.02 };
  const behind = (point: Point): Point => toward(point, angle, -size);
  brush.flash(from, at, size * 2.4, color);
  brush.sparks(from, at, color, { count: 5, reach: size * 1.8, lasts: 0.35, angle, spread: 0.7 });
  brush.trail((part) => between(from, to, part), at, lasts, {
    color,
    width: size * 0.5,
    lasts: 0.45,
    strength: 0.6 / overshoot ** 2,
  });
  brush.add({ shape: "comet", ...flying, from: behind(from), to: behind(to), length: size * 2.8, width: size });
  brush.add({ shape: "glow", ...flying, from, to, length: size * 1.5 });
  if (overshoot > 1) return;
  brush.flash(to, at + flight, size * 3, color, 0.4);
  brush.ring(to, at + flight, size * 2.6, color, 0.5);
  brush.sparks(to, at + flight, color, { count: 9, reach: size * 2.2, lasts: 0.55 });
}

/** Nothing shows on the way, and then light falls in on the target. */
function implosion(brush: Brush, { look: { color, width }, from, to, at, flight, overshoot }: Shot): void {
  const size = width * brush.unit;
  const point = between(from, to, 1 / overshoot);
  const falling = { color, ease: "quickening", rise: 0.6, fall: 0.05 } as const;
  brush.ring(from, at, size * 1.4, color, 0.4);
  brush.add({
    shape: "ring",
    at,
    lasts: flight,
    ...falling,
    from: point,
    length: size * 3,
    grows: 0.05,
    strength: 0.7,
  });
  for (let mote = brush.some(12); mote > 0; mote--) {
    const start = toward(point, brush.random(0, TURN), size * brush.random(1, 2));
    const late = flight * brush.random(0, 0.4);
    brush.add({
      shape: "comet",
      at: at + late,
      lasts: flight - late,
      ...falling,
      from: start,
      to: point,
      length: size * 0.5,
      width: size * 0.11,
    });
  }
  brush.flash(point, at + flight, size * 2.2, color, 0.45);
}

const FORMS: Readonly<Record<BeamLook["form"], (brush: Brush, shot: Shot) => void>> = {
  ray: steady("ray"),
  helix: steady("helix"),
  lightning: steady("lightning"),
  pulses,
  bolt,
  implosion,
};

/** Where a shot ends: on the hull, on the screen, in the sand, or far beyond the target and well to one side. */
export function lineOfFire(
  brush: Brush,
  cue: BeamFire,
  fate: ShotEnd,
  index: number,
): Pick<Shot, "from" | "to" | "overshoot"> {
  const { scenery } = brush;
  const [firer, target] = [scenery.berthOf(cue.ship, cue.cell).at, scenery.berthOf(cue.target, cue.to).at];
  const [own, size, range] = [
    scenery.sizeOf(cue.ship, cue.cell),
    scenery.sizeOf(cue.target, cue.to),
    gap(firer, target),
  ];
  const angle = range > 0 ? bearing(firer, target) : brush.random(0, TURN);
  const aside = angle + (index % 2 ? TURN : -TURN) / 4;
  const across = cue.shots.length > 1 ? 0.1 + 0.11 * Math.floor(index / 2) : 0;
  // Ships that are drawn at one point are really far apart, so such a shot comes from the cell's edge.
  const from = toward(toward(firer, angle, range > 0 ? own * 0.2 : -size), aside, own * across);
  if (fate === "miss") {
    const wide = toward(target, aside, size * brush.random(0.7, 1.15));
    const overshoot = 1 + (4.5 * brush.unit) / Math.max(gap(from, wide), 3 * brush.unit);
    return { from, to: between(from, wide, overshoot), overshoot };
  }
  const isScreened = cue.screened && lookOf(cue.weapon).form !== "implosion";
  const short = fate === "stopped" ? size * 0.95 : isScreened ? screenRadius(size) : size * 0.12;
  return {
    from,
    to: toward(toward(target, angle, -Math.min(short, gap(from, target) * 0.7)), aside, size * across * 0.7),
    overshoot: 1,
  };
}

export function drawBeams(brush: Brush, cue: BeamFire): void {
  const look = lookOf(cue.weapon);
  const strength = cue.shots.length ** -0.4;
  cue.shots.slice(0, Math.max(2, brush.some(cue.shots.length))).forEach((fate, index) => {
    const line = lineOfFire(brush, cue, fate, index);
    FORMS[look.form](brush, { look, ...line, at: cue.at + index * SHOT_GAP, flight: cue.lasts, strength });
    if (fate !== "stopped") return;
    const at = endOf(cue) + index * SHOT_GAP;
    brush.add({
      shape: "dust",
      at,
      lasts: 0.9,
      color: SAND,
      from: line.to,
      ease: "slowing",
      length: brush.unit * 0.8,
      grows: 2,
    });
    brush.sparks(line.to, at, look.color, {
      count: 8,
      reach: brush.unit,
      lasts: 0.5,
      angle: bearing(line.to, line.from),
      spread: 2,
    });
  });
}
